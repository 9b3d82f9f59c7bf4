/* Ways over what the player knows, and what stands in the way where there is none. */
#include "assist/known_paths.h"

#include "rules/clouds.h"
#include "rules/conditions.h"
#include "rules/piles.h"
#include "rules/player_map.h"

/* Lets the searches up to the next layers_restore_costs use a cell that the layer would avoid. */
static void allow(struct navigator *navigator, enum layer layer, gr_point cell)
{
    const uint8_t cost =
        layer_cost(known_grids(navigator), LAYER_DOORS_OPEN, known_terrain(navigator->game, cell));
    if (cost > 0 && gr_grid_cost(layer_grid(known_grids(navigator), layer), cell) == 0)
        layer_set_cost(known_grids(navigator), layer, cell, cost);
}

struct known_path find_known_path(struct navigator *navigator, enum layer layer, gr_point goal)
{
    const struct game *game = navigator->game;
    gr_path *path = layer_path(known_grids(navigator), layer);
    allow(navigator, layer, game->player.at);
    allow(navigator, layer, goal);
    gr_check_memory(gr_path_find_straight(path, game->player.at, goal));
    layers_restore_costs(known_grids(navigator));
    struct known_path way;
    way.cells = gr_path_points(path, &way.length);
    return way;
}

const gr_wave *flood_from_player(struct navigator *navigator, enum layer layer, int32_t limit)
{
    const gr_point here = navigator->game->player.at;
    gr_wave *wave = layer_wave(known_grids(navigator), layer, WAVE_SCRATCH);

    allow(navigator, layer, here);
    gr_check_memory(gr_wave_flood(wave, &here, 1, limit));
    return wave;
}

struct search {
    struct navigator *navigator;
    gr_cell_test *test;
    void *context;
    gr_point best;
    int32_t distance;
};

static bool consider(void *context, gr_point cell, int32_t distance)
{
    struct search *search = context;
    const struct floor *floor = search->navigator->game->floor;
    const bool better = distance < search->distance ||
                        (distance == search->distance &&
                         floor_index(floor, cell) < floor_index(floor, search->best));
    if (better && search->test(search->context, cell)) {
        search->best = cell;
        search->distance = distance;
    }
    return true;
}

bool find_nearest_by(struct navigator *navigator, enum layer layer, gr_cell_test *test,
                     void *context, gr_point *found)
{
    /* A short flood comes first, so that what is near is found without flooding a large floor. */
    static const int32_t limits[] = {32, 0};
    struct search search = {navigator, test, context, .distance = GR_UNREACHED};
    for (size_t i = 0; i < GR_COUNT_OF(limits) && search.distance == GR_UNREACHED; i++)
        gr_wave_visit(flood_from_player(navigator, layer, limits[i]), consider, &search);
    layers_restore_costs(known_grids(navigator));
    *found = search.best;
    return search.distance != GR_UNREACHED;
}

struct plain_test {
    struct navigator *navigator;
    cell_test *test;
};

static bool passes_plain_test(void *context, gr_point cell)
{
    const struct plain_test *plain = context;

    return plain->test(plain->navigator, cell);
}

bool find_nearest(struct navigator *navigator, enum layer layer, cell_test *test, gr_point *found)
{
    return find_nearest_by(navigator, layer, passes_plain_test,
                           &(struct plain_test){navigator, test}, found);
}

static bool is_exit(struct navigator *navigator, gr_point cell)
{
    return terrain_is_exit(known_terrain(navigator->game, cell));
}

static bool is_open_exit(struct navigator *navigator, gr_point cell)
{
    const struct game *game = navigator->game;

    return is_exit(navigator, cell) && conditions_hold(game, known_terrain(game, cell)->conditions);
}

bool is_way_on(struct navigator *navigator, gr_point cell)
{
    const struct game *game = navigator->game;
    if (!is_open_exit(navigator, cell))
        return false;

    const int32_t number =
        exit_destination(game_level(game), known_terrain(game, cell), game->seed);
    GR_LIST_EACH (kept, game->kept)
        if ((*kept)->level_number == number)
            return false;
    return number != game->level_number;
}

bool find_exit(struct navigator *navigator, gr_point *exit)
{
    static cell_test *const preferences[] = {is_way_on, is_open_exit, is_exit};
    const struct game *game = navigator->game;

    for (size_t i = 0; i < GR_COUNT_OF(preferences); i++) {
        const gr_point *first = NULL;
        size_t count = 0;

        GR_LIST_EACH (cell, game->map.exits)
            if (preferences[i](navigator, *cell) && count++ == 0)
                first = cell;
        if (!first)
            continue;
        if (count == 1 || !find_nearest(navigator, LAYER_CAREFUL, preferences[i], exit))
            *exit = *first;
        return true;
    }
    return false;
}

bool holds_item(struct navigator *navigator, gr_point cell)
{
    const struct pile *pile = known_pile_at(navigator->game, cell);
    return pile && !is_prize(pile);
}

bool is_worth_a_visit(struct navigator *navigator, gr_point cell)
{
    const struct game *game = navigator->game;
    DIRECTIONS_EACH (side) {
        const gr_point beside = gr_neighbour(cell, side);
        if (crosses_side(game->floor, side) && floor_contains(game->floor, beside) &&
            !player_has_seen(game, beside))
            return true;
    }
    return holds_item(navigator, cell);
}

/* Only an event can open what is solid. Sound passes through all of that which can be seen through.
 */
static bool may_have_gates(const struct game *game)
{
    return level_has_events(game_level(game));
}

static bool is_ground_worth_a_visit(struct navigator *navigator, gr_point cell)
{
    return !terrain_is_wall(known_terrain(navigator->game, cell)) &&
           is_worth_a_visit(navigator, cell);
}

bool find_unvisited(struct navigator *navigator, gr_point *found)
{
    return find_nearest(navigator, LAYER_DOORS_OPEN, is_worth_a_visit, found) ||
           (may_have_gates(navigator->game) &&
            find_nearest(navigator, LAYER_SOUND, is_ground_worth_a_visit, found));
}

bool find_obstacle(struct navigator *navigator, gr_point goal, gr_point *obstacle)
{
    const struct floor *floor = navigator->game->floor;
    struct known_path way = find_known_path(navigator, LAYER_DOORS_OPEN, goal);
    if (way.length == 0 && may_have_gates(navigator->game))
        way = find_known_path(navigator, LAYER_SOUND, goal);

    const gr_grid *careful = layer_grid(known_grids(navigator), LAYER_CAREFUL);
    for (size_t i = 1; i < way.length; i++) {
        const gr_point from = way.cells[i - 1];
        const gr_point to = way.cells[i];
        const gr_point passed[] = {to, {from.x, to.y}, {to.x, from.y}};
        for (size_t k = 0; k < (is_hexagonal(floor) ? 1 : GR_COUNT_OF(passed)); k++) {
            *obstacle = passed[k];
            if (gr_grid_cost(careful, *obstacle) == 0 &&
                !gr_point_equal(*obstacle, navigator->game->player.at))
                return true;
        }
    }
    return false;
}

const struct kind_info *known_hindrance(const struct game *game, gr_point cell)
{
    return cloud_harm(game, &game->player, cell) > 0 ? &cloud_kind(cloud_at(game, cell))->info
                                                     : &known_terrain(game, cell)->info;
}

bool find_exploring_step(struct navigator *navigator, gr_point *next)
{
    const struct game *game = navigator->game;
    allow(navigator, LAYER_CAREFUL, game->player.at);
    const gr_status status = gr_explorer_step(navigator_explorer(navigator), game->player.at, next);
    layers_restore_costs(known_grids(navigator));
    return gr_check_memory(status) == GR_OK;
}
