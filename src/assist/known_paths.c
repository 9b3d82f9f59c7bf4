/* Ways over what the player knows, and what stands in the way where there is none. */
#include "assist/known_paths.h"

#include "rules/player_map.h"

/* Lets the searches up to the next layers_restore_costs use a cell that the layer would avoid. */
static void allow(const struct game *game, enum layer layer, gr_point cell)
{
    const uint8_t cost = terrain_cost(floor_terrain(game->map.floor, cell), LAYER_DOORS_OPEN);
    if (cost > 0 && gr_grid_cost(layer_grid(game->map.grids, layer), cell) == 0)
        layer_set_cost(game->map.grids, layer, cell, cost);
}

struct known_path find_known_path(const struct game *game, enum layer layer, gr_point goal)
{
    gr_path *path = layer_path(game->map.grids, layer);
    allow(game, layer, game->player.at);
    allow(game, layer, goal);
    check_memory(gr_path_find_straight(path, game->player.at, goal));
    layers_restore_costs(game->map.grids);
    struct known_path way;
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
    gr_wave *wave = layer_wave(game->map.grids, layer, WAVE_SCRATCH);
    allow(game, layer, game->player.at);
    for (size_t i = 0; i < COUNT_OF(limits) && search.distance == GR_UNREACHED; i++) {
        check_memory(gr_wave_flood(wave, &game->player.at, 1, limits[i]));
        gr_wave_visit(wave, consider, &search);
    }
    layers_restore_costs(game->map.grids);
    *found = search.best;
    return search.distance != GR_UNREACHED;
}

static bool is_exit(const struct game *game, gr_point cell)
{
    return floor_terrain(game->map.floor, cell)->base == TERRAIN_EXIT;
}

bool find_exit(const struct game *game, gr_point *exit)
{
    if (game->map.exits.count == 0)
        return false;
    if (game->map.exits.count == 1 || !find_nearest(game, LAYER_CAREFUL, is_exit, exit))
        *exit = game->map.exits.at[0];
    return true;
}

bool holds_loot(const struct game *game, gr_point cell)
{
    const struct pile *pile = known_pile_at(game, cell);
    return pile && pile->stack.kind->effect != EFFECT_PRIZE;
}

bool is_worth_a_visit(const struct game *game, gr_point cell)
{
    for (gr_direction side = GR_EAST; side <= GR_NORTH; side++) {
        const gr_point beside = gr_neighbour(cell, side);
        if (floor_contains(game->floor, beside) && !player_has_seen(game, beside))
            return true;
    }
    return holds_loot(game, cell);
}

bool find_obstacle(const struct game *game, gr_point goal, gr_point *obstacle)
{
    const struct known_path way = find_known_path(game, LAYER_DOORS_OPEN, goal);
    const gr_grid *careful = layer_grid(game->map.grids, LAYER_CAREFUL);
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
    const gr_status status = gr_explorer_step(game->map.explorer, game->player.at, next);
    layers_restore_costs(game->map.grids);
    return check_memory(status) == GR_OK;
}
