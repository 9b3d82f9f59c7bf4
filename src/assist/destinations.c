/* Lists the known exits and items. */
#include "assist/destinations.h"

/* A prize is avoided on the careful layer, so a cell is measured by its neighbours if need be. */
static int32_t turns_to(struct navigator *navigator, const gr_wave *wave, gr_point cell)
{
    int32_t least = gr_wave_distance(wave, cell);

    if (least != GR_UNREACHED)
        return least;
    DIRECTIONS_EACH (side) {
        const int32_t beside = gr_wave_distance(wave, gr_neighbour(cell, side));
        if (beside != GR_UNREACHED && (least == GR_UNREACHED || beside + 1 < least) &&
            layer_can_step(known_grids(navigator), LAYER_WALK, cell, side))
            least = beside + 1;
    }
    return least;
}

static int64_t rank_of(const struct destination *place)
{
    const int64_t turns = place->turns == GR_UNREACHED ? INT32_MAX : place->turns;

    return place->exit ? turns : turns + INT32_MAX + 1;
}

static int compare(const void *left, const void *right)
{
    const struct destination *a = left, *b = right;

    if (rank_of(a) != rank_of(b))
        return rank_of(a) < rank_of(b) ? -1 : 1;
    return a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x;
}

destination_list list_destinations(struct navigator *navigator)
{
    const struct game *game = navigator->game;
    gr_wave *wave = layer_wave(known_grids(navigator), LAYER_CAREFUL, WAVE_SCRATCH);
    destination_list places = {0};

    GR_LIST_EACH (at, game->map.exits) {
        const struct terrain_kind *exit = known_terrain(game, *at);
        GR_LIST_ADD(places, (struct destination){*at, &exit->info, exit, .count = 1});
    }
    GR_LIST_EACH (pile, game->piles)
        if (pile->seen && pile->stack.count > 0)
            GR_LIST_ADD(places, (struct destination){pile->at, &pile->stack.kind->info,
                                                     .count = pile->stack.count});
    if (places.count == 0)
        return places;

    gr_check_memory(gr_wave_flood(wave, &game->player.at, 1, 0));
    GR_LIST_EACH (place, places)
        place->turns = turns_to(navigator, wave, place->at);
    qsort(places.at, places.count, sizeof *places.at, compare);
    return places;
}
