/* Ways over what the player knows, and what stands in the way where there is none. */
#include "game/wayfinding.h"

#include "game/chart.h"

/* Lets the searches up to the next ground_restore use a cell that the layer would avoid. */
static void allow(const struct game *game, enum layer layer, gr_point cell)
{
    const uint8_t cost = terrain_cost(floor_terrain(game->chart.floor, cell), LAYER_HOPEFUL);
    if (cost > 0 && gr_grid_cost(ground_grid(game->chart.ground, layer), cell) == 0)
        ground_weigh(game->chart.ground, layer, cell, cost);
}

struct way find_way(const struct game *game, enum layer layer, gr_point goal)
{
    gr_path *path = ground_path(game->chart.ground, layer);
    allow(game, layer, game->player.at);
    allow(game, layer, goal);
    must_fit(gr_path_find_straight(path, game->player.at, goal));
    ground_restore(game->chart.ground);
    struct way way;
    way.cells = gr_path_points(path, &way.length);
    return way;
}

struct search {
    const struct game *game;
    cell_test *test;
    gr_point best;
    int32_t distance;
};

static bool consider(void *context, gr_point cell, int32_t distance)
{
    struct search *search = context;
    const struct floor *floor = search->game->floor;
    const bool better = distance < search->distance ||
                        (distance == search->distance &&
                         floor_index(floor, cell) < floor_index(floor, search->best));
    if (better && search->test(search->game, cell)) {
        search->best = cell;
        search->distance = distance;
    }
    return true;
}

bool find_nearest(const struct game *game, enum layer layer, cell_test *test, gr_point *found)
{
    /* A near find is spared the flood of a whole large floor. */
    static const int32_t limits[] = {32, 0};
    struct search search = {game, test, .distance = GR_UNREACHED};
    gr_wave *wave = ground_wave(game->chart.ground, layer, FOR_ERRAND);
    allow(game, layer, game->player.at);
    for (size_t i = 0; i < COUNT_OF(limits) && search.distance == GR_UNREACHED; i++) {
        must_fit(gr_wave_flood(wave, &game->player.at, 1, limits[i]));
        gr_wave_visit(wave, consider, &search);
    }
    ground_restore(game->chart.ground);
    *found = search.best;
    return search.distance != GR_UNREACHED;
}

static bool is_exit(const struct game *game, gr_point cell)
{
    return floor_terrain(game->chart.floor, cell)->base == TERRAIN_EXIT;
}

bool find_exit(const struct game *game, gr_point *exit)
{
    if (game->chart.exits.count == 0)
        return false;
    if (game->chart.exits.count == 1 || !find_nearest(game, LAYER_CAREFUL, is_exit, exit))
        *exit = game->chart.exits.at[0];
    return true;
}

bool holds_loot(const struct game *game, gr_point cell)
{
    const struct pile *pile = chart_pile_at(game, cell);
    return pile && pile->stack.kind->effect != EFFECT_PRIZE;
}

bool is_worth_a_visit(const struct game *game, gr_point cell)
{
    for (gr_direction side = GR_EAST; side <= GR_NORTH; side++) {
        const gr_point beside = gr_neighbour(cell, side);
        if (floor_contains(game->floor, beside) && !chart_has_seen(game, beside))
            return true;
    }
    return holds_loot(game, cell);
}

bool find_obstacle(const struct game *game, gr_point goal, gr_point *obstacle)
{
    const struct way way = find_way(game, LAYER_HOPEFUL, goal);
    const gr_grid *careful = ground_grid(game->chart.ground, LAYER_CAREFUL);
    for (size_t i = 1; i < way.length; i++) {
        const gr_point from = way.cells[i - 1];
        const gr_point to = way.cells[i];
        const gr_point passed[] = {to, {from.x, to.y}, {to.x, from.y}};
        for (size_t k = 0; k < COUNT_OF(passed); k++) {
            *obstacle = passed[k];
            if (gr_grid_cost(careful, *obstacle) == 0 &&
                !gr_point_equal(*obstacle, game->player.at))
                return true;
        }
    }
    return false;
}

bool find_exploring_step(const struct game *game, gr_point *next)
{
    allow(game, LAYER_CAREFUL, game->player.at);
    const gr_status status = gr_explorer_step(game->chart.explorer, game->player.at, next);
    ground_restore(game->chart.ground);
    return must_fit(status) == GR_OK;
}
