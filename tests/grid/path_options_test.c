/* Routes among obstacles, and routes that end beside their goal. */
#include <stdlib.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

enum { WIDTH = 40, HEIGHT = 16, CELLS = WIDTH * HEIGHT, MAX_OBSTACLES = 60 };

struct question {
    const gr_grid *grid;
    gr_point from, to;
    gr_path_options options;
};

/* Returns the cost of entering a cell among the obstacles, or 0 if that cannot be done. */
static int32_t cost_among(const struct question *question, gr_point cell)
{
    int32_t extra = 0;

    for (size_t i = 0; i < question->options.count; i++) {
        const gr_obstacle obstacle = question->options.obstacles[i];
        if (!gr_point_equal(obstacle.cell, cell) || gr_point_equal(cell, question->from) ||
            gr_point_equal(cell, question->to))
            continue;
        if (obstacle.extra == 0)
            return 0;
        extra = obstacle.extra > extra ? obstacle.extra : extra;
    }
    const int32_t cost = gr_grid_cost(question->grid, cell) + extra;
    return cost < UINT8_MAX ? cost : UINT8_MAX;
}

static bool is_end(const struct question *question, gr_point cell)
{
    gr_direction direction;

    if (!question->options.beside)
        return gr_point_equal(cell, question->to);
    return gr_direction_between(cell, question->to, &direction) &&
           gr_grid_reaches(question->grid, cell, direction);
}

/* This is Dijkstra's algorithm, with a scan of all cells for its queue. */
static int32_t reference_cost(const struct question *question)
{
    int32_t distances[CELLS];
    bool done[CELLS] = {false};

    for (int32_t i = 0; i < CELLS; i++)
        distances[i] = i == question->from.y * WIDTH + question->from.x ? 0 : GR_UNREACHED;
    for (;;) {
        int32_t least = GR_UNREACHED, nearest = 0;
        for (int32_t i = 0; i < CELLS; i++)
            if (!done[i] && distances[i] < least)
                least = distances[nearest = i];
        const gr_point cell = {nearest % WIDTH, nearest / WIDTH};
        if (least == GR_UNREACHED || is_end(question, cell))
            return least;

        done[nearest] = true;
        for (int direction = 0; direction < GR_DIRECTIONS; direction++) {
            const gr_point to = gr_neighbour(cell, direction);
            const int32_t cost =
                reference_step_cost(question->grid, cell, to) * cost_among(question, to);
            if (reference_can_step(question->grid, cell, direction) && cost > 0 &&
                least + cost < distances[to.y * WIDTH + to.x])
                distances[to.y * WIDTH + to.x] = least + cost;
        }
    }
}

static void assert_answered(gr_path *path, const struct question *question)
{
    const int32_t least = reference_cost(question);
    const gr_status status =
        gr_path_find_with(path, question->from, question->to, question->options);
    size_t count;
    const gr_point *points = gr_path_points(path, &count);
    int32_t cost = 0;

    require(status == (least == GR_UNREACHED ? GR_NO_PATH : GR_OK), "%s", gr_status_text(status));
    require(gr_path_cost(path) == least, "it costs %d, not %d", gr_path_cost(path), least);
    if (status != GR_OK)
        return;
    require(gr_point_equal(points[0], question->from) && is_end(question, points[count - 1]),
            "wrong ends");
    cost_of_route(question->grid, points, count);
    for (size_t i = 1; i < count; i++) {
        require(cost_among(question, points[i]) > 0, "step %zu is blocked", i);
        cost += reference_step_cost(question->grid, points[i - 1], points[i]) *
                cost_among(question, points[i]);
    }
    require(cost == least, "the steps cost %d, not %d", cost, least);
}

/* Many obstacles crowd round the goal, so some share a cell, are on an end or are off the grid. */
static gr_obstacle random_obstacle(gr_rng *rng, const struct question *question)
{
    const uint8_t extra = (uint8_t[]){0, 0, 1, 2, 9, UINT8_MAX}[gr_rng_below(rng, 6)];
    const int32_t x = question->to.x + gr_rng_between(rng, -2, 2);
    const gr_point near = {x, question->to.y + gr_rng_between(rng, -2, 2)};

    return (gr_obstacle){gr_rng_below(rng, 2) ? near : random_cell(rng, question->grid), extra};
}

TEST_EACH(routes_with_options_agree_with_the_reference, 2 * MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 0);
    gr_obstacle obstacles[MAX_OBSTACLES];

    for (int round = 0; round < 15; round++) {
        gr_grid *grid = random_grid(&rng, WIDTH, HEIGHT, _i % MOVE_RULES, round % 5 * 8,
                                    (uint32_t[]){0, 1, 30}[round % 3]);
        gr_path *path = gr_path_new(grid);

        choose_step_costs(&rng, grid);
        for (int query = 0; query < 16; query++) {
            struct question question = {.grid = grid, .from = random_open_cell(&rng, grid)};
            question.options = (gr_path_options){
                obstacles, (size_t[]){0, 2, 12, MAX_OBSTACLES}[query % 4], query / 4 % 2};
            question.to =
                question.options.beside ? random_cell(&rng, grid) : random_open_cell(&rng, grid);
            for (size_t i = 0; i < question.options.count; i++)
                obstacles[i] = random_obstacle(&rng, &question);
            assert_answered(path, &question);
        }
        gr_path_free(path);
        gr_grid_free(grid);
    }
}

TEST(a_diagonal_passes_between_two_creatures_but_not_between_two_walls)
{
    gr_grid *grid = drawn_grid(GR_MOVES_8, "@c", "c>");
    gr_path *path = gr_path_new(grid);
    const gr_obstacle creatures[] = {{{1, 0}, 0}, {{0, 1}, 0}, {{0, 0}, 0}, {{1, 1}, 9}};
    const gr_point from = {0, 0}, to = {1, 1};

    ck_assert_int_eq(gr_path_find_with(path, from, to, (gr_path_options){creatures, 4, false}),
                     GR_OK);
    ck_assert_int_eq(gr_path_cost(path), 1);
    gr_grid_set(grid, creatures[0].cell, 0, false);
    ck_assert_int_eq(gr_path_find_with(path, from, to, (gr_path_options){creatures, 4, false}),
                     GR_NO_PATH);
    ck_assert_int_eq(gr_path_find(path, from, to), GR_OK);
    gr_path_free(path);
    gr_grid_free(grid);
}

TEST(a_route_beside_its_goal_may_have_no_steps_or_step_off_the_goal)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "..#");
    gr_path *path = gr_path_new(grid);
    const gr_path_options beside = {.beside = true};
    const gr_point middle = {1, 0}, wall = {2, 0};

    ck_assert_int_eq(gr_path_find_with(path, middle, wall, beside), GR_OK);
    ck_assert_int_eq(gr_path_cost(path), 0);
    ck_assert_int_eq(gr_path_find_with(path, middle, middle, beside), GR_OK);
    ck_assert_int_eq(gr_path_cost(path), 1);
    ck_assert_int_eq(gr_path_find_with(path, wall, middle, beside), GR_SOLID);
    ck_assert_int_eq(gr_path_find_with(path, middle, (gr_point){1, 1}, beside), GR_OUTSIDE);
    ck_assert_int_eq(gr_path_find_with(path, middle, middle, (gr_path_options){.count = 1}),
                     GR_INVALID);
    ck_assert_int_eq(gr_path_cost(path), GR_UNREACHED);
    gr_path_free(path);
    gr_grid_free(grid);
}

TEST(no_obstacle_outlasts_a_search_that_runs_out_of_memory)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "@.c.>", ".###.", ".....");
    const gr_path_options options = {&(gr_obstacle){{2, 0}, 0}, 1, false};
    const gr_path_options elsewhere = {&(gr_obstacle){{2, 2}, 0}, 1, false};
    const gr_point from = {0, 0}, to = {4, 0};
    bool failed = true;

    for (long successes = 0; failed; successes++) {
        gr_path *path = gr_path_new(grid);
        fail_allocation_after(successes);
        const gr_status status = gr_path_find_with(path, from, to, options);
        failed = allocation_failed();

        ck_assert_int_eq(status, failed ? GR_NO_MEMORY : GR_OK);
        ck_assert_int_eq(gr_path_cost(path), failed ? GR_UNREACHED : 8);
        ck_assert_int_eq(gr_path_find_with(path, from, to, elsewhere), GR_OK);
        ck_assert_int_eq(gr_path_cost(path), 4);
        gr_path_free(path);
    }
    gr_grid_free(grid);
}
