/* Straight routes go from corner to corner, and straight steps do not swing back to the line. */
#include <stdlib.h>
#include <string.h>

#include "support/grids.h"
#include "support/test.h"

enum { WIDTH = 48, HEIGHT = 24, CELLS = WIDTH * HEIGHT };

struct route {
    gr_point cells[CELLS];
    size_t count;
};

typedef struct route router(const gr_grid *grid, gr_point from, gr_point to);

/* The route is empty if there is none. */
static struct route find_with(gr_path *path, gr_point from, gr_point to)
{
    struct route route = {.count = 0};

    if (gr_path_find_straight(path, from, to) == GR_OK) {
        const gr_point *points = gr_path_points(path, &route.count);
        memcpy(route.cells, points, route.count * sizeof *points);
    }
    return route;
}

static struct route by_path(const gr_grid *grid, gr_point from, gr_point to)
{
    gr_path *path = gr_path_new(grid);
    const struct route route = find_with(path, from, to);

    gr_path_free(path);
    return route;
}

static struct route by_steps(const gr_grid *grid, gr_point from, gr_point to)
{
    gr_wave *wave = gr_wave_new(grid);
    struct route route = {{from}, 1};

    require(gr_wave_flood(wave, &to, 1, 0) == GR_OK, "no flood");
    for (gr_point at = from; gr_wave_step_straight(wave, at, from, to, &at) == GR_OK;)
        route.cells[route.count++] = at;
    gr_wave_free(wave);
    return route;
}

static router *const routers[] = {by_path, by_steps};

/* Whether every cell from `first` to `last` is within `cells` of the line between those two. */
static bool keeps_within(const gr_point *first, const gr_point *last, int64_t cells)
{
    const int64_t dx = last->x - first->x, dy = last->y - first->y;

    for (const gr_point *cell = first; cell < last; cell++) {
        const int64_t area = (cell->x - first->x) * dy - (cell->y - first->y) * dx;
        if (area * area > cells * cells * (dx * dx + dy * dy))
            return false;
    }
    return true;
}

static void fill_solid(gr_grid *grid, gr_rect block)
{
    for (int32_t i = 0; i < block.w * block.h; i++)
        gr_grid_set(grid, (gr_point){block.x + i % block.w, block.y + i / block.w}, 0, false);
}

TEST_EACH(across_an_empty_room_a_route_keeps_within_a_cell_of_the_line, ROWS(routers) * MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 1);
    gr_grid *grid = open_grid(60, 40, _i % MOVE_RULES);

    for (int query = 0; query < 200; query++) {
        const gr_point from = random_cell(&rng, grid), to = random_cell(&rng, grid);
        choose_step_costs(&rng, grid);
        const struct route route = routers[_i / MOVE_RULES](grid, from, to);

        require(route.count > 0 && gr_point_equal(route.cells[route.count - 1], to), "no route");
        require(keeps_within(route.cells, &route.cells[route.count - 1], 1),
                "%d,%d to %d,%d strays", from.x, from.y, to.x, to.y);
    }
    gr_grid_free(grid);
}

/*
 *      *..#.......#..*
 *      .*.#.......#.*.      The walls' length and the gap between them vary.
 *      ..***********..
 */
TEST_EACH(a_route_round_two_walls_does_not_swing_back_between_them, ROWS(routers) * MOVE_RULES)
{
    for (int32_t length = 1; length <= 6; length++)
        for (int32_t gap = 1; gap <= 60; gap += 3) {
            const int32_t west = length + 1 + gap % 5, east = west + gap + 1;
            gr_grid *grid = open_grid(east + west + 1, length + 3, _i % MOVE_RULES);
            fill_solid(grid, (gr_rect){west, 0, 1, length});
            fill_solid(grid, (gr_rect){east, 0, 1, length});

            const struct route route =
                routers[_i / MOVE_RULES](grid, (gr_point){0, 0}, (gr_point){east + west, 0});
            require(route.count > (size_t)east, "no route");
            for (const gr_point *cell = route.cells; cell < route.cells + route.count; cell++)
                require(cell->x < west || cell->x > east || cell->y == length,
                        "with walls of %d and a gap of %d, it passes %d,%d", length, gap, cell->x,
                        cell->y);
            gr_grid_free(grid);
        }
}

/* The routes round either end of the wall cost the same. The line crosses near its west end. */
TEST_EACH(a_route_goes_round_the_nearer_end_of_a_wall, MOVE_RULES)
{
    gr_grid *grid = open_grid(40, 61, _i);

    fill_solid(grid, (gr_rect){17, 30, 15, 1});
    const struct route route = by_path(grid, (gr_point){0, 0}, (gr_point){39, 60});
    ck_assert_uint_gt(route.count, 60);
    for (size_t i = 0; i < route.count; i++)
        require(route.cells[i].y != 30 || route.cells[i].x < 17, "it goes round the far end");
    gr_grid_free(grid);
}

/* Makes rooms, caves, scattered walls or large blocks. */
static gr_grid *random_map(gr_rng *rng, gr_moves moves, int kind)
{
    gr_grid *grid = random_grid(rng, WIDTH, HEIGHT, moves, kind == 2 ? 4 : 0, 0);

    if (kind == 0)
        gr_generate_rooms(grid, rng, NULL, NULL);
    if (kind == 1)
        gr_generate_caves(grid, rng);
    for (int block = 0; kind == 3 && block < 6; block++) {
        const gr_point corner = random_cell(rng, grid);
        const int32_t width = gr_rng_between(rng, 1, 8);
        fill_solid(grid, (gr_rect){corner.x, corner.y, width, gr_rng_between(rng, 1, 10)});
    }
    return grid;
}

/* Whether all four cells round each point of the line between two cells are open. */
static bool line_is_clear(const gr_grid *grid, gr_point a, gr_point b)
{
    const int32_t parts = 4 * (abs(b.x - a.x) + abs(b.y - a.y));

    for (int32_t part = 0; part < parts; part++) {
        const int32_t x = a.x * parts + (b.x - a.x) * part, y = a.y * parts + (b.y - a.y) * part;
        for (int corner = 0; corner < 4; corner++)
            if (!gr_grid_cost(grid, (gr_point){(x + corner % 2 * (parts - 1)) / parts,
                                               (y + corner / 2 * (parts - 1)) / parts}))
                return false;
    }
    return true;
}

/* The ends and a cell between them may lie on opposite sides of a stretch's line, hence the 2. */
TEST_EACH(a_route_never_bends_between_two_cells_that_a_clear_line_joins, MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 2);

    for (int round = 0; round < 200; round++) {
        gr_grid *grid = random_map(&rng, _i, round % 4);
        const gr_point from = random_open_cell(&rng, grid);
        const struct route route = by_path(grid, from, random_open_cell(&rng, grid));

        for (const gr_point *last = route.cells; last < route.cells + route.count; last++)
            for (const gr_point *first = route.cells; first < last; first++)
                require(keeps_within(first, last, 2) || !line_is_clear(grid, *first, *last),
                        "a needless bend between %d,%d and %d,%d in round %d", first->x, first->y,
                        last->x, last->y, round);
        gr_grid_free(grid);
    }
}

/* One number that orders routes by cost, and then by length on the ground. */
static int64_t step_weight(const gr_grid *grid, gr_point from, gr_point to)
{
    const bool diagonal = from.x != to.x && from.y != to.y && gr_grid_moves(grid) != GR_MOVES_HEX;
    const int64_t cost = (int64_t)reference_step_cost(grid, from, to) * gr_grid_cost(grid, to);
    return cost << 24 | (diagonal ? 14 : 10);
}

/* Finds the least weight of a route to each cell, by the Bellman-Ford algorithm. */
static void reference_weights(const gr_grid *grid, gr_point from, int64_t weights[CELLS])
{
    for (int32_t i = 0; i < CELLS; i++)
        weights[i] = i == from.y * WIDTH + from.x ? 0 : INT64_MAX;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < CELLS; i++)
            for (int direction = 0; weights[i] < INT64_MAX && direction < GR_DIRECTIONS;
                 direction++) {
                const gr_point cell = {i % WIDTH, i / WIDTH}, to = gr_neighbour(cell, direction);
                const int64_t weight = weights[i] + step_weight(grid, cell, to);
                if (reference_can_step(grid, cell, direction) &&
                    weight < weights[to.y * WIDTH + to.x]) {
                    weights[to.y * WIDTH + to.x] = weight;
                    changed = true;
                }
            }
    }
}

TEST_EACH(a_route_is_the_shortest_on_the_ground_of_the_cheapest, MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 3);
    int64_t weights[CELLS];

    for (int round = 0; round < 36; round++) {
        gr_grid *grid = random_grid(&rng, WIDTH, HEIGHT, _i, round % 4 * 7, round % 3 * 15);
        const gr_point from = random_open_cell(&rng, grid);

        choose_step_costs(&rng, grid);
        reference_weights(grid, from, weights);
        for (int query = 0; query < 20; query++) {
            const gr_point to = random_open_cell(&rng, grid);
            const struct route route = by_path(grid, from, to);
            int64_t weight = route.count > 0 ? 0 : INT64_MAX;
            for (size_t i = 1; i < route.count; i++)
                weight += step_weight(grid, route.cells[i - 1], route.cells[i]);
            require(weight == weights[to.y * WIDTH + to.x], "%d,%d to %d,%d is too long", from.x,
                    from.y, to.x, to.y);
        }
        gr_grid_free(grid);
    }
}

TEST_EACH(a_route_does_not_depend_on_earlier_queries, MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 4);
    gr_grid *grid = random_grid(&rng, WIDTH, HEIGHT, _i, 12, 5);
    gr_path *path = gr_path_new(grid);
    const gr_point goals[] = {random_open_cell(&rng, grid), random_open_cell(&rng, grid)};

    for (int query = 0; query < 100; query++) {
        const gr_point from = random_open_cell(&rng, grid), to = goals[query / 5 % 2];
        const struct route again = find_with(path, from, to), fresh = by_path(grid, from, to);
        require(again.count == fresh.count &&
                    memcmp(again.cells, fresh.cells, fresh.count * sizeof *fresh.cells) == 0,
                "query %d differs", query);
    }
    gr_path_free(path);
    gr_grid_free(grid);
}

TEST_EACH(straight_steps_are_legal_and_reach_the_source_at_least_cost, MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 5);

    for (int round = 0; round < 60; round++) {
        gr_grid *grid = random_grid(&rng, WIDTH, HEIGHT, _i, round % 4 * 7, round % 3 * 15);
        const gr_point from = random_open_cell(&rng, grid), to = random_open_cell(&rng, grid);
        int32_t *distances = reference_distances(grid, &(gr_source){from, 0}, 1), cost = 0;
        const struct route route = by_steps(grid, from, to);

        for (size_t i = 1; i < route.count; i++) {
            gr_direction direction;
            require(gr_direction_between(route.cells[i - 1], route.cells[i], &direction) &&
                        reference_can_step(grid, route.cells[i - 1], direction),
                    "step %zu is not legal", i);
            cost += gr_grid_cost(grid, route.cells[i]);
        }
        const bool arrived = gr_point_equal(route.cells[route.count - 1], to);
        require((arrived ? cost : GR_UNREACHED) == distances[to.y * WIDTH + to.x], "it costs %d",
                cost);
        free(distances);
        gr_grid_free(grid);
    }
}
