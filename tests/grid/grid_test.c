/* Grids keep what is put in them, and obey their move rules. */
#include <stdlib.h>

#include "grid/grid.h"
#include "grid/islands.h"
#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

static void assert_holds(const gr_grid *grid, const uint8_t *costs, const bool *transparent)
{
    const gr_rect bounds = gr_grid_bounds(grid);

    for (int32_t i = 0; i < bounds.w * bounds.h; i++) {
        const gr_point cell = {i % bounds.w, i / bounds.w};
        require(gr_grid_cost(grid, cell) == costs[i] &&
                    gr_grid_transparent(grid, cell) == transparent[i],
                "%d,%d has changed", cell.x, cell.y);
        for (int direction = 0; direction < GR_DIRECTIONS; direction++)
            require(gr_grid_can_step(grid, cell, direction) ==
                        reference_can_step(grid, cell, direction),
                    "step %d from %d,%d", direction, cell.x, cell.y);
    }
}

TEST_EACH(loads_and_edits_read_back_and_steps_follow_the_rule, 4 * MOVE_RULES)
{
    enum { MAX_SIDE = 70 };
    gr_rng rng = gr_rng_seed(_i, 0);
    const int32_t width = gr_rng_between(&rng, 1, MAX_SIDE),
                  height = gr_rng_between(&rng, 1, MAX_SIDE);
    gr_grid *grid = gr_grid_new(width, height, _i % MOVE_RULES);
    uint8_t costs[MAX_SIDE * MAX_SIDE] = {0};
    bool transparent[MAX_SIDE * MAX_SIDE] = {0};

    assert_holds(grid, costs, transparent);
    for (int round = 0; round < 4; round++) {
        for (int32_t i = 0; i < width * height; i++) {
            costs[i] = (uint8_t[]){0, 1, 128, 255}[gr_rng_below(&rng, 4)];
            transparent[i] = round == 2 ? costs[i] : gr_rng_below(&rng, 2);
            if (round % 2)
                gr_grid_set(grid, (gr_point){i % width, i / width}, costs[i], transparent[i]);
        }
        if (round % 2 == 0)
            ck_assert_int_eq(gr_grid_load(grid, costs, round == 2 ? NULL : transparent), GR_OK);
        assert_holds(grid, costs, transparent);
    }
    gr_grid_free(grid);
}

/* The routes read what the calls above cannot: the bitmaps' columns, and the counts of cells. */
static void assert_routes_alike(gr_rng *rng, const gr_grid *a, const gr_grid *b)
{
    gr_path *in_a = gr_path_new(a), *in_b = gr_path_new(b);

    for (int query = 0; query < 20; query++) {
        const gr_point from = random_cell(rng, a), to = random_cell(rng, a);
        ck_assert_int_eq(gr_path_find(in_a, from, to), gr_path_find(in_b, from, to));
        assert_same_route(in_a, in_b);
    }
    gr_path_free(in_a);
    gr_path_free(in_b);
}

TEST_EACH(a_fill_is_the_same_as_setting_each_cell, 4 * MOVE_RULES)
{
    enum { WIDTH = 75, HEIGHT = 43 };
    gr_rng rng = gr_rng_seed(_i, 1);
    gr_grid *filled = gr_grid_new(WIDTH, HEIGHT, _i % MOVE_RULES);
    gr_grid *loaded = gr_grid_new(WIDTH, HEIGHT, _i % MOVE_RULES);
    uint8_t costs[WIDTH * HEIGHT] = {0};
    bool transparent[WIDTH * HEIGHT] = {0};

    gr_grid_set_step_costs(filled, 2, 3);
    gr_grid_set_step_costs(loaded, 2, 3);
    for (int round = 0; round < 12; round++) {
        const gr_point corner = round ? random_cell(&rng, filled) : (gr_point){0, 0};
        const int32_t width = round ? gr_rng_between(&rng, 0, WIDTH - corner.x) : WIDTH;
        const int32_t height = round ? gr_rng_between(&rng, 0, HEIGHT - corner.y) : HEIGHT;
        const gr_rect area = {corner.x, corner.y, width, height};
        const uint8_t cost = (uint8_t[]){1, 0, 1, 7}[round % 4];
        const bool clear = gr_rng_below(&rng, 2);

        ck_assert_int_eq(gr_grid_fill(filled, area, cost, clear), GR_OK);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
            if (gr_rect_contains(area, (gr_point){i % WIDTH, i / WIDTH}))
                costs[i] = cost, transparent[i] = clear;
        gr_grid_load(loaded, costs, transparent);
        assert_holds(filled, costs, transparent);
        ck_assert_int_eq(filled->islands, loaded->islands);
        assert_routes_alike(&rng, filled, loaded);
    }
    gr_grid_free(filled);
    gr_grid_free(loaded);
}

TEST(islands_are_counted_less_the_regions_and_edits_keep_the_count)
{
    gr_grid *grid = drawn_grid(GR_MOVES_8,   //
                               "........#.", //
                               ".#..#...#.", //
                               ".....#..#.", //
                               "........#.");
    gr_rng rng = gr_rng_seed(1, 2);

    ck_assert_int_eq(grid->islands, 2 - 2);
    gr_grid_set(grid, (gr_point){8, 1}, 1, true);
    ck_assert_int_eq(grid->islands, 2 - 1);
    for (int edit = 0; edit < 2000; edit++) {
        gr_grid_set(grid, random_cell(&rng, grid), (uint8_t)gr_rng_below(&rng, 3), true);
        ck_assert_int_eq(grid->islands, gr_islands_by_area(&grid->open, gr_grid_bounds(grid)));
    }
    gr_grid_free(grid);
}

TEST(a_fill_that_leaves_the_grid_changes_nothing)
{
    static const gr_rect outside[] = {
        {-1, 0, 2, 1}, {0, -1, 1, 2}, {1, 0, 2, 1}, {0, 0, 1, 2}, {INT32_MAX, 0, INT32_MAX, 1}};
    gr_grid *grid = drawn_grid(GR_MOVES_8, "..");

    for (size_t i = 0; i < ROWS(outside); i++)
        ck_assert_int_eq(gr_grid_fill(grid, outside[i], 0, false), GR_OUTSIDE);
    ck_assert_int_eq(gr_grid_fill(grid, (gr_rect){1, 0, -1, 1}, 0, false), GR_INVALID);
    assert_holds(grid, (uint8_t[]){1, 1}, (bool[]){true, true});
    gr_grid_free(grid);
}

TEST(reaching_depends_on_corners_but_not_on_the_far_end)
{
    gr_grid *grid = drawn_grid(GR_MOVES_8, "#@.", "..#");
    const gr_point at = {1, 0};

    ck_assert(gr_grid_reaches(grid, at, GR_WEST));
    ck_assert(gr_grid_reaches(grid, at, GR_SOUTH_EAST));
    ck_assert(!gr_grid_reaches(grid, at, GR_SOUTH_WEST));
    gr_grid_free(grid);
}

TEST(what_is_out_of_range_is_refused)
{
    gr_grid *grid = drawn_grid(GR_MOVES_8, "..");
    const gr_point outside = {-1, 0};

    ck_assert_ptr_null(gr_grid_new(0, 1, GR_MOVES_4));
    ck_assert_ptr_null(gr_grid_new(1, GR_MAX_SIDE + 1, GR_MOVES_4));
    ck_assert_int_eq(gr_grid_set(grid, outside, 1, true), GR_OUTSIDE);
    ck_assert_int_eq(gr_grid_load(grid, NULL, NULL), GR_INVALID);
    ck_assert(!gr_grid_cost(grid, outside) && !gr_grid_transparent(grid, outside));
    ck_assert(!gr_grid_can_step(grid, outside, GR_EAST) &&
              !gr_grid_reaches(grid, outside, GR_EAST));
    ck_assert_str_eq(gr_status_text(GR_OUTSIDE), "outside the grid");
    gr_grid_free(grid);
}

TEST_EACH(a_direction_is_found_again_from_its_step, GR_DIRECTIONS)
{
    const gr_point from = {3, -7}, to = gr_neighbour(from, _i);
    gr_direction direction = GR_EAST;

    ck_assert(gr_direction_between(from, to, &direction));
    ck_assert_int_eq(direction, _i);
    ck_assert(!gr_direction_between(from, from, &direction));
    ck_assert(!gr_direction_between(from, gr_neighbour(to, _i), &direction));
}

TEST(a_grid_is_not_made_if_any_allocation_fails)
{
    bool failed = true;

    for (long successes = 0; failed; successes++) {
        fail_allocation_after(successes);
        gr_grid *grid = gr_grid_new(9, 9, GR_MOVES_8);
        failed = allocation_failed();
        ck_assert_int_eq(grid == NULL, failed);
        gr_grid_free(grid);
    }
}

TEST(no_workspace_is_made_without_a_grid)
{
    ck_assert_ptr_null(gr_wave_new(NULL));
    ck_assert_ptr_null(gr_path_new(NULL));
    ck_assert_ptr_null(gr_regions_new(NULL));
    ck_assert_ptr_null(gr_sight_new(NULL));
    ck_assert_ptr_null(gr_walker_new(NULL));
    ck_assert_ptr_null(gr_explorer_new(NULL, 0));
}
