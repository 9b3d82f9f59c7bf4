/* Routes are legal, and as cheap as the plain reference says that they can be. */
#include <stdlib.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

typedef gr_status finder(gr_path *path, gr_point from, gr_point to);
static finder *const finders[] = {gr_path_find, gr_path_find_straight};

static void assert_route(const gr_path *path, const gr_grid *grid, gr_point from, gr_point to,
                         int32_t least)
{
    size_t count;
    const gr_point *points = gr_path_points(path, &count);

    require(gr_path_cost(path) == least, "%d,%d to %d,%d costs %d, not %d", from.x, from.y, to.x,
            to.y, gr_path_cost(path), least);
    require((count == 0) == (least == GR_UNREACHED), "%zu points for a cost of %d", count, least);
    if (count == 0)
        return;
    require(gr_point_equal(points[0], from) && gr_point_equal(points[count - 1], to), "wrong ends");
    require(cost_of_route(grid, points, count) == least, "the steps do not cost %d", least);
}

static void find_at_random(gr_rng *rng, gr_path *path, const gr_grid *grid)
{
    const gr_point from = random_open_cell(rng, grid);
    int32_t *reference = reference_distances(grid, &(gr_source){from, 0}, 1);

    for (int query = 0; query < 24; query++) {
        const gr_point to = random_open_cell(rng, grid);
        const int32_t least = reference[to.y * gr_grid_bounds(grid).w + to.x];
        const gr_status status = finders[query % 4 == 0](path, from, to);

        require(status == (least == GR_UNREACHED ? GR_NO_PATH : GR_OK), "%s",
                gr_status_text(status));
        assert_route(path, grid, from, to, least);
    }
    free(reference);
}

TEST_EACH(routes_agree_with_the_reference_as_the_grid_is_edited, 4 * MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 0);

    for (int round = 0; round < 20; round++) {
        gr_grid *grid = any_grid(&rng, _i % MOVE_RULES);
        gr_path *path = gr_path_new(grid);
        for (int edit = 0; edit < 3; edit++) {
            if (edit != 1)
                choose_step_costs(&rng, grid);
            find_at_random(&rng, path, grid);
            edit_at_random(&rng, grid);
        }
        gr_path_free(path);
        gr_grid_free(grid);
    }
}

/* Halls both narrower and wider than one load of bits make the longest jumps. */
TEST_EACH(routes_among_halls_agree_with_the_reference, 4 * MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 3);
    gr_grid *grid = gr_grid_new(150, 150, _i % MOVE_RULES);
    gr_path *path = gr_path_new(grid);

    choose_step_costs(&rng, grid);
    for (int hall = 0; hall < 20; hall++) {
        const gr_point corner = {gr_rng_between(&rng, 0, 120), gr_rng_between(&rng, 0, 120)};
        const gr_point size = {gr_rng_between(&rng, 1, 90), gr_rng_between(&rng, 1, 90)};
        for (int32_t i = 0; i < size.x * size.y; i++)
            gr_grid_set(grid, (gr_point){corner.x + i % size.x, corner.y + i / size.x},
                        hall % 3 != 2, true);
        if (hall % 3 != 2)
            find_at_random(&rng, path, grid);
    }
    gr_path_free(path);
    gr_grid_free(grid);
}

/* These have runs that are longer than any one edge of the jump graph. */
TEST_EACH(routes_over_wide_open_ground_agree_with_the_reference, 2 * MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 4);
    gr_grid *grid =
        open_grid(_i < MOVE_RULES ? 500 : 70, _i < MOVE_RULES ? 70 : 500, _i % MOVE_RULES);
    gr_path *path = gr_path_new(grid);

    for (int round = 0; round < 3; round++) {
        const gr_point corner = random_cell(&rng, grid);
        gr_grid_fill(grid,
                     _i < MOVE_RULES ? (gr_rect){corner.x, round % 2 * 9, 1, 61}
                                     : (gr_rect){round % 2 * 9, corner.y, 61, 1},
                     0, false);
        choose_step_costs(&rng, grid);
        find_at_random(&rng, path, grid);
    }
    gr_path_free(path);
    gr_grid_free(grid);
}

TEST(step_costs_outside_their_range_are_refused_and_only_diagonals_cost_as_such)
{
    static const int32_t refused[][2] = {{0, 0}, {-1, -1},     {3, 2},
                                         {2, 5}, {4096, 4097}, {INT32_MAX, INT32_MAX}};
    static const int32_t costs[MOVE_RULES] = {
        [GR_MOVES_4] = 8, [GR_MOVES_8] = 6, [GR_MOVES_8_CUT] = 6, [GR_MOVES_HEX] = 4};

    for (int moves = 0; moves < MOVE_RULES; moves++) {
        gr_grid *grid = open_grid(3, 3, moves);
        gr_path *path = gr_path_new(grid);

        ck_assert_int_eq(gr_grid_set_step_costs(grid, 2, 3), GR_OK);
        for (size_t i = 0; i < ROWS(refused); i++)
            ck_assert_int_eq(gr_grid_set_step_costs(grid, refused[i][0], refused[i][1]),
                             GR_INVALID);
        ck_assert_int_eq(gr_path_find(path, (gr_point){0, 2}, (gr_point){2, 0}), GR_OK);
        ck_assert_int_eq(gr_path_cost(path), costs[moves]);
        gr_path_free(path);
        gr_grid_free(grid);
    }
}

/* The corridor winds through 33 rows, and each cell of it costs 4096 times its own cost. */
TEST_EACH(a_route_that_costs_more_than_32_bits_hold_overflows, 4)
{
    const uint8_t cost = _i % 2 ? UINT8_MAX : 1;
    const int32_t most_steps = (INT32_MAX - 1) / (4096 * cost);
    gr_grid *grid = winding_corridor(GR_MAX_SIDE, 65, cost);
    gr_path *path = gr_path_new(grid);
    const gr_point from = {0, 0};
    const gr_point last = {most_steps % (GR_MAX_SIDE + 1), most_steps / (GR_MAX_SIDE + 1) * 2};
    const bool westward = last.y % 4 == 2;
    const gr_point fits = {westward ? GR_MAX_SIDE - 1 - last.x : last.x, last.y};

    gr_grid_set_step_costs(grid, 4096, 4096);
    const gr_path_options options = {&(gr_obstacle){{0, 64}, 0}, _i / 2, false};
    ck_assert_int_eq(gr_path_find_with(path, from, fits, options), GR_OK);
    ck_assert_int_eq(gr_path_cost(path), (int64_t)most_steps * 4096 * cost);
    ck_assert_int_eq(
        gr_path_find_with(path, from, gr_neighbour(fits, westward ? GR_WEST : GR_EAST), options),
        GR_OVERFLOW);
    ck_assert_int_eq(gr_path_cost(path), GR_UNREACHED);
    ck_assert_int_eq(gr_path_find_with(path, from, (gr_point){999, 64}, (gr_path_options){0}),
                     GR_OVERFLOW);
    gr_path_free(path);
    gr_grid_free(grid);
}

TEST_EACH(a_route_that_fits_32_bits_is_found_though_the_way_back_does_not, ROWS(finders))
{
    const int32_t step = 4096, costly_steps = (INT32_MAX - 1) / (step * UINT8_MAX);
    const gr_point from = {0, 0}, to = {costly_steps + 1, 0};
    gr_grid *grid = winding_corridor(to.x + 1, 1, UINT8_MAX);
    gr_path *path = gr_path_new(grid);

    gr_grid_set_step_costs(grid, step, step);
    gr_grid_set(grid, to, 1, true);
    ck_assert_int_eq(finders[_i](path, to, from), GR_OVERFLOW);
    ck_assert_int_eq(finders[_i](path, from, to), GR_OK);
    ck_assert_int_eq(gr_path_cost(path), (int64_t)step * (costly_steps * UINT8_MAX + 1));

    size_t count;
    const gr_point *points = gr_path_points(path, &count);
    require(count == (size_t)to.x + 1 && gr_point_equal(points[0], from), "the wrong route");
    gr_path_free(path);
    gr_grid_free(grid);
}

/* The bit-parallel search has code for each length of line, and is not used where walls are few. */
TEST_EACH(routes_that_cut_corners_agree_with_the_reference_on_broad_grids, 12)
{
    static const uint32_t walls[] = {2, 30, 50, 57};
    gr_rng rng = gr_rng_seed(_i, 2);
    const int32_t breadth = 64 * _i + gr_rng_between(&rng, 63, 66);

    for (size_t i = 0; i < ROWS(walls); i++) {
        const int32_t length = gr_rng_between(&rng, 200, 500);
        gr_grid *grid = random_grid(&rng, i % 2 ? breadth : length, i % 2 ? length : breadth,
                                    GR_MOVES_8_CUT, walls[i], 0);
        gr_path *path = gr_path_new(grid);
        find_at_random(&rng, path, grid);
        gr_path_free(path);
        gr_grid_free(grid);
    }
}

/*
 * The bit-parallel search reads lines of 257 cells as three pairs of words, and reads the line
 * after the last. A build with the address sanitizer sees whether it keeps within the bitmap.
 */
TEST_EACH(a_route_to_the_far_corner_reads_only_the_grid, 4)
{
    gr_rng rng = gr_rng_seed(_i, 5);
    const gr_point from = {0, 0}, to = {_i % 2 ? 256 : 299, _i % 2 ? 299 : 256};
    gr_grid *grid =
        random_grid(&rng, to.x + 1, to.y + 1, _i / 2 ? GR_MOVES_8_CUT : GR_MOVES_8, 15, 0);
    gr_path *path = gr_path_new(grid);

    gr_grid_fill(grid, (gr_rect){0, 0, 4, 4}, 1, true);
    gr_grid_fill(grid, (gr_rect){to.x - 3, to.y - 3, 4, 4}, 1, true);
    int32_t *reference = reference_distances(grid, &(gr_source){from, 0}, 1);
    ck_assert_int_eq(gr_path_find(path, from, to), GR_OK);
    assert_route(path, grid, from, to, reference[to.y * (to.x + 1) + to.x]);
    free(reference);
    gr_path_free(path);
    gr_grid_free(grid);
}

/* A wall with one gap divides the ends. Some detours only just fit the bit-parallel strip. */
TEST_EACH(a_route_goes_round_a_wall_of_any_length, 2)
{
    for (int32_t gap = 0; gap < 60; gap++) {
        gr_grid *grid = open_grid(_i ? 3 : 60, _i ? 60 : 3, GR_MOVES_8_CUT);
        gr_path *path = gr_path_new(grid);
        const gr_point from = {_i ? 0 : 30, _i ? 30 : 0}, to = {_i ? 2 : 30, _i ? 30 : 2};

        for (int32_t i = 0; i < 60; i++)
            gr_grid_set(grid, (gr_point){_i ? 1 : i, _i ? i : 1}, i == gap, true);
        ck_assert_int_eq(gr_path_find(path, from, to), GR_OK);
        assert_route(path, grid, from, to, gap == 30 ? 2 : 2 * abs(gap - 30));
        gr_path_free(path);
        gr_grid_free(grid);
    }
}

TEST_EACH(routes_reach_the_ends_of_the_longest_grids, 4 * MOVE_RULES)
{
    const bool wide = _i / MOVE_RULES % 2;
    gr_rng rng = gr_rng_seed(_i, 3);
    gr_grid *grid = random_grid(&rng, wide ? GR_MAX_SIDE : 3, wide ? 3 : GR_MAX_SIDE,
                                _i % MOVE_RULES, 0, _i < 2 * MOVE_RULES ? 0 : 30);
    gr_path *path = gr_path_new(grid);
    const gr_rect bounds = gr_grid_bounds(grid);
    const gr_point first = {0, 0}, last = {bounds.w - 1, bounds.h - 1};
    int32_t *reference = reference_distances(grid, &(gr_source){last, 0}, 1);

    ck_assert_int_eq(gr_path_find(path, last, first), GR_OK);
    assert_route(path, grid, last, first, reference[0]);
    ck_assert_int_eq(gr_path_find(path, first, last), GR_OK);
    assert_route(path, grid, first, last,
                 reference[0] - gr_grid_cost(grid, first) + gr_grid_cost(grid, last));
    free(reference);
    gr_path_free(path);
    gr_grid_free(grid);
}

TEST_EACH(no_route_a_solid_cell_and_outside_are_told_apart, ROWS(finders))
{
    gr_grid *grid = drawn_grid(GR_MOVES_8, "5#.", "#..");
    gr_path *path = gr_path_new(grid);
    const gr_point sealed = {0, 0}, wall = {1, 0}, beyond = {2, 0};

    ck_assert_int_eq(finders[_i](path, sealed, sealed), GR_OK);
    assert_route(path, grid, sealed, sealed, 0);
    ck_assert_int_eq(finders[_i](path, sealed, wall), GR_SOLID);
    assert_route(path, grid, sealed, wall, GR_UNREACHED);
    ck_assert_int_eq(finders[_i](path, wall, (gr_point){3, 0}), GR_OUTSIDE);
    ck_assert_int_eq(finders[_i](path, sealed, beyond), GR_NO_PATH);
    ck_assert_int_eq(finders[_i](path, beyond, sealed), GR_NO_PATH);

    gr_grid_set(grid, wall, 3, true);
    ck_assert_int_eq(finders[_i](path, sealed, beyond), GR_OK);
    assert_route(path, grid, sealed, beyond, 4);
    gr_path_free(path);
    gr_grid_free(grid);
}

TEST_EACH(a_route_finder_survives_each_allocation_failing_in_turn, 6 * ROWS(finders))
{
    /* There is a search for costs, one for cut corners, and one for all else. */
    const int search = _i / 2 % 3;
    gr_grid *grid = drawn_grid(search == 1 ? GR_MOVES_8_CUT : GR_MOVES_8, "@...#....#.",
                               search == 0 ? ".#3.9.#..#." : ".#....#..#.", "...#...#.#.");
    const bool sealed = _i % 2;
    const gr_point from = {0, 0}, to = {sealed ? 10 : 8, 2};
    const gr_status answer = sealed ? GR_NO_PATH : GR_OK;
    bool failed = true;

    for (long successes = 0; failed; successes++) {
        fail_allocation_after(successes);
        gr_path *path = gr_path_new(grid);
        const gr_status status = path ? finders[_i / 6](path, from, to) : GR_NO_MEMORY;
        failed = allocation_failed();

        ck_assert_int_eq(status, failed ? GR_NO_MEMORY : answer);
        if (path && failed) {
            assert_route(path, grid, from, to, GR_UNREACHED);
            ck_assert_int_eq(finders[_i / 6](path, from, to), answer);
        }
        gr_path_free(path);
    }
    gr_grid_free(grid);
}
