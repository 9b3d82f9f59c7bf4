/* Lists the exits and items that are known or rumoured. */
#include "assist/destinations.h"

#include "assist/known_paths.h"
#include "rules/rumours.h"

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

static struct destination rumoured_place(const struct game *game, const struct rumour *rumour)
{
    return (struct destination){rumour->near,
                                rumour->what,
                                rumour->is_exit ? (const struct terrain_kind *)rumour->what : NULL,
                                .count = 1,
                                .turns = steps_between(game->floor, game->player.at, rumour->near),
                                .rumoured = true};
}

destination_list list_destinations(struct navigator *navigator)
{
    const struct game *game = navigator->game;
    destination_list places = {0};

    GR_LIST_EACH (at, game->map.exits) {
        const struct terrain_kind *exit = known_terrain(game, *at);
        GR_LIST_ADD(places, (struct destination){*at, &exit->info, exit, .count = 1});
    }
    GR_LIST_EACH (pile, game->piles)
        if (pile->seen && pile->stack.count > 0)
            GR_LIST_ADD(places, (struct destination){pile->at, &pile->stack.kind->info,
                                                     .count = pile->stack.count});

    const gr_wave *wave = places.count > 0 ? flood_from_player(navigator, LAYER_CAREFUL, 0) : NULL;
    GR_LIST_EACH (place, places)
        place->turns = turns_to(navigator, wave, place->at);
    layers_restore_costs(known_grids(navigator));
    GR_LIST_EACH (rumour, game->rumours)
        if (rumour_is_open(game, rumour))
            GR_LIST_ADD(places, rumoured_place(game, rumour));
    if (places.count > 1)
        qsort(places.at, places.count, sizeof *places.at, compare);
    return places;
}

bool find_way_out(struct navigator *navigator, struct destination *exit)
{
    gr_point cell;

    if (find_exit(navigator, &cell)) {
        const struct terrain_kind *terrain = known_terrain(navigator->game, cell);
        *exit = (struct destination){cell, &terrain->info, terrain, .count = 1};
        return true;
    }

    const destination_list places = list_destinations(navigator);
    const bool found = places.count > 0 && places.at[0].exit;
    if (found)
        *exit = places.at[0];
    free(places.at);
    return found;
}

bool has_choice_of_ways(struct navigator *navigator)
{
    const struct game *game = navigator->game;
    const destination_list places = list_destinations(navigator);
    bool differ = false;

    for (size_t i = 1; i < places.count && places.at[i].exit; i++)
        differ |= exit_destination(game_level(game), places.at[i].exit, game->seed) !=
                  exit_destination(game_level(game), places.at[0].exit, game->seed);
    free(places.at);
    return differ;
}

const struct rumour *find_rumour(const struct game *game, const struct kind_info *what,
                                 gr_point cell)
{
    const struct rumour *nearest = NULL;

    GR_LIST_EACH (rumour, game->rumours)
        if (rumour_is_open(game, rumour) && (!what || rumour->what == what) &&
            gr_rect_contains(rumour_area(game, rumour->near), cell) &&
            (!nearest || squared_distance(game->floor, rumour->near, cell) <
                             squared_distance(game->floor, nearest->near, cell)))
            nearest = rumour;
    return nearest;
}

void find_rumoured_thing(const struct game *game, const struct kind_info *what, gr_point *cell)
{
    const gr_rect area = rumour_area(game, *cell);

    GR_RECT_EACH (each, area) {
        const struct pile *pile = known_pile_at(game, each);
        if (&known_terrain(game, each)->info == what || (pile && &pile->stack.kind->info == what))
            *cell = each;
    }
}
