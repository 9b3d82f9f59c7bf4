/* Rumours depend only on the seed and the floor, so they are the same after a save. */
#include "rules/rumours.h"

#include "rules/player_map.h"

gr_rect rumour_area(const struct game *game, gr_point middle)
{
    return square_around(middle, RUMOUR_BLUR, floor_bounds(game->floor));
}

static void add_rumour(struct game *game, const struct kind_info *what, bool is_exit, gr_point cell)
{
    const gr_rect around = rumour_area(game, cell);
    gr_rng rng = gr_rng_seed(
        game->seed, gr_hash_step((uint64_t)game->level_number, floor_index(game->floor, cell)));
    gr_point near = {around.x, around.y};

    near.x += gr_rng_between(&rng, 0, around.w - 1);
    near.y += gr_rng_between(&rng, 0, around.h - 1);
    if (game->rumours.count < MOST_RUMOURS)
        GR_LIST_ADD(game->rumours, (struct rumour){what, is_exit, near, cell});
}

void rumours_rebuild(struct game *game)
{
    game->rumours.count = 0;
    game->rumours_stale = false;
    if (!game_level(game)->rumours || game->monsters_aside || is_sandbox(game))
        return;

    for (gr_point cell = {0, 0}; cell.y < game->floor->height; cell.y++)
        for (cell.x = 0; cell.x < game->floor->width; cell.x++)
            if (terrain_is_exit(floor_terrain(game->floor, cell)))
                add_rumour(game, &floor_terrain(game->floor, cell)->info, true, cell);
    GR_LIST_EACH (pile, game->piles)
        if (pile->stack.kind->rumoured)
            add_rumour(game, &pile->stack.kind->info, false, pile->at);
}

bool rumour_is_open(const struct game *game, const struct rumour *rumour)
{
    return !player_has_seen(game, rumour->truth);
}

gr_point rumour_sign_cell(const struct game *game, const struct rumour *rumour)
{
    int32_t least = INT32_MAX;
    gr_point nearest = NOWHERE;

    GR_RECT_EACH (cell, rumour_area(game, rumour->near)) {
        const int32_t squared = squared_distance(game->floor, cell, rumour->near);
        if (squared < least && !player_has_seen(game, cell)) {
            least = squared;
            nearest = cell;
        }
    }
    return nearest;
}
