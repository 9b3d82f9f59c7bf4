/* What a route finder remembers never changes a route, and stays within its bounds. */
#include "grid/path/path.h"
#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

/* Makes rooms, caves, a maze, or walls that are scattered thinly or thickly. */
static gr_grid *random_map(gr_rng *rng, gr_moves moves, int kind)
{
    gr_grid *grid = random_grid(rng, 120, 70, moves, kind == 3 ? 1 : 20, 0);

    if (kind == 0)
        gr_generate_rooms(grid, rng, NULL, NULL);
    if (kind == 1)
        gr_generate_caves(grid, rng);
    if (kind == 2)
        gr_generate_maze(grid, rng);
    return grid;
}

/* Most edits are on or next to the last route, where they spoil the lists that it used. */
static void edit_near_route(gr_rng *rng, gr_grid *grid, const gr_path *path)
{
    size_t count;
    const gr_point *points = gr_path_points(path, &count);
    const gr_point near =
        count > 0 ? points[gr_rng_below(rng, (uint32_t)count)] : random_cell(rng, grid);
    const gr_point cell = gr_neighbour(near, gr_rng_below(rng, GR_DIRECTIONS));

    gr_grid_set(grid, cell, gr_rng_below(rng, 100) ? !gr_grid_cost(grid, cell) : 3, true);
}

/* These maps are too large for the plain reference, so a wave stands in for it. */
static void assert_best(const gr_path *path, gr_wave *wave, const gr_grid *grid, gr_point from,
                        gr_point to)
{
    size_t count;
    const gr_point *points = gr_path_points(path, &count);

    gr_wave_reach(wave, from, to, 0);
    require(gr_path_cost(path) == gr_wave_distance(wave, to), "it costs %d, not %d",
            gr_path_cost(path), gr_wave_distance(wave, to));
    require(count == 0 ||
                (gr_point_equal(points[0], from) && gr_point_equal(points[count - 1], to) &&
                 cost_of_route(grid, points, count) == gr_path_cost(path)),
            "the points are not that route");
}

/* The second workspace is asked only now and then, so it sometimes falls behind the grid's log. */
TEST_EACH(warm_edited_and_cold_workspaces_agree_point_for_point, 5 * MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 0);
    gr_grid *grid = random_map(&rng, _i % MOVE_RULES, _i / MOVE_RULES);
    gr_path *warm = gr_path_new(grid), *idle = gr_path_new(grid);
    gr_wave *wave = gr_wave_new(grid);

    for (int query = 0; query < 400; query++) {
        const gr_point from = random_open_cell(&rng, grid), to = random_open_cell(&rng, grid);
        if (query % 200 == 100)
            choose_step_costs(&rng, grid);

        gr_path *cold = gr_path_new(grid);
        ck_assert_int_eq(gr_path_find(warm, from, to), gr_path_find(cold, from, to));
        assert_same_route(warm, cold);
        assert_best(warm, wave, grid, from, to);
        if (query % 90 < 3) {
            gr_path_find_with(idle, from, to, (gr_path_options){0});
            assert_same_route(idle, cold);
        }
        gr_path_free(cold);
        for (int32_t edits = query < 50 ? 0 : gr_rng_between(&rng, 0, 6); edits > 0; edits--)
            edit_near_route(&rng, grid, warm);
    }
    gr_path_free(warm);
    gr_path_free(idle);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

/* The warm workspace scans bends afresh that a cold one keeps. */
TEST_EACH(a_graph_too_large_to_keep_bends_gives_the_same_routes, MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 6);
    gr_grid *grid = gr_grid_new(1401, 1401, _i);
    gr_path *warm = gr_path_new(grid);
    gr_wave *wave = gr_wave_new(grid);

    gr_generate_maze(grid, &rng);
    for (int query = 0; query < 6; query++) {
        const gr_point from = random_open_cell(&rng, grid), to = random_open_cell(&rng, grid);
        gr_path *cold = gr_path_new(grid);
        ck_assert_int_eq(gr_path_find(warm, from, to), gr_path_find(cold, from, to));
        assert_same_route(warm, cold);
        assert_best(warm, wave, grid, from, to);
        gr_path_free(cold);
    }
    ck_assert_uint_gt(warm->graph.node_count, MAX_NODES_WITH_BENDS);
    gr_path_free(warm);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

/* The widths give the bit-parallel search lines of each number of words that it has code for. */
TEST_EACH(routes_among_pillars_are_the_best, 2 * 6)
{
    gr_rng rng = gr_rng_seed(_i, 7);
    const int32_t side = 70 + _i / 2 * 110;
    gr_grid *grid = random_grid(&rng, side, side, _i % 2 ? GR_MOVES_8_CUT : GR_MOVES_8, 14, 0);
    gr_path *path = gr_path_new(grid);
    gr_wave *wave = gr_wave_new(grid);

    for (int query = 0; query < 60; query++) {
        const gr_point from = random_open_cell(&rng, grid), to = random_open_cell(&rng, grid);
        gr_path_find(path, from, to);
        assert_best(path, wave, grid, from, to);
    }
    ck_assert_ptr_nonnull(path->planes);
    gr_path_free(path);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

static size_t bytes_remembered(const gr_path *path)
{
    return jump_graph_size(&path->graph) * sizeof(uint32_t);
}

/* Each new start adds lists of its own, and each edit replaces some. */
TEST_EACH(what_is_remembered_is_bounded_and_reclaimed, 2)
{
    enum { SIDE = 100, WALLS = 3, LIMIT = 128 * (SIDE + 2) * (SIDE + 2), ONE_SEARCH = LIMIT / 10 };
    gr_rng rng = gr_rng_seed(_i, 1);
    gr_grid *grid = random_grid(&rng, SIDE, SIDE, GR_MOVES_8, WALLS, 0);
    gr_path *path = gr_path_new(grid);
    size_t before = 0;
    bool reclaimed = false;

    gr_grid_set_step_costs(grid, 70, 99);
    for (int query = 0; query < 5000; query++) {
        const gr_point from = random_open_cell(&rng, grid);
        gr_path_find_with(path, from, random_cell(&rng, grid), (gr_path_options){.beside = true});
        require(bytes_remembered(path) < LIMIT + ONE_SEARCH, "%zu bytes", bytes_remembered(path));
        reclaimed |= bytes_remembered(path) < before / 2;
        before = bytes_remembered(path);
        if (_i)
            gr_grid_set(grid, random_cell(&rng, grid), gr_rng_below(&rng, 100) >= WALLS, true);
    }
    ck_assert(reclaimed);
    gr_path_free(path);
    gr_grid_free(grid);
}

/* The searches in this maze are long enough to take shortcuts, and to follow them back. */
TEST(a_long_search_survives_each_allocation_failing_in_turn)
{
    gr_rng rng = gr_rng_seed(0, 4);
    gr_grid *grid = random_map(&rng, GR_MOVES_8, 2);
    gr_path *whole = gr_path_new(grid);
    const gr_point from = random_open_cell(&rng, grid), to = random_open_cell(&rng, grid);
    bool failed = true;

    ck_assert_int_eq(gr_path_find(whole, from, to), GR_OK);
    ck_assert_uint_gt(whole->graph.slots[SHORTCUTS].count, 0);
    for (long successes = 0; failed; successes++) {
        gr_path *path = gr_path_new(grid);
        fail_allocation_after(successes);
        const gr_status status = gr_path_find(path, from, to);
        failed = allocation_failed();

        ck_assert_int_eq(status, failed ? GR_NO_MEMORY : GR_OK);
        ck_assert_int_eq(gr_path_find(path, from, to), GR_OK);
        assert_same_route(path, whole);
        gr_path_free(path);
    }
    gr_path_free(whole);
    gr_grid_free(grid);
}

TEST(a_route_is_the_same_after_the_counters_wrap_round)
{
    gr_rng rng = gr_rng_seed(0, 2);
    gr_grid *grid = random_map(&rng, GR_MOVES_8, 1);
    gr_path *old = gr_path_new(grid);

    for (int query = 0; query < 40; query++) {
        const gr_point from = random_open_cell(&rng, grid), to = random_open_cell(&rng, grid);
        gr_path *young = gr_path_new(grid);

        ck_assert_int_eq(gr_path_find(old, from, to), gr_path_find(young, from, to));
        assert_same_route(old, young);
        gr_path_free(young);
        edit_near_route(&rng, grid, old);
        if (query == 10) {
            old->stamp = -9U * DIRECTION_SETS;
            old->graph.now = INT16_MAX - 9;
        }
    }
    gr_path_free(old);
    gr_grid_free(grid);
}

static size_t count_nodes_touched(const gr_path *path)
{
    size_t count = 0;

    for (uint32_t i = 0; i < path->grid->size; i++)
        count += path->nodes[i].stamp != 0;
    return count;
}

/* The goal's room is shut by walls, or else by creatures. There is one grid for each search. */
TEST_EACH(a_search_for_a_walled_in_goal_leaves_most_of_the_map_alone, 2 * 3)
{
    enum { SIDE = 300 };
    gr_rng rng = gr_rng_seed(_i, 3);
    gr_grid *grid = random_grid(&rng, SIDE, SIDE, _i / 2 == 1 ? GR_MOVES_8_CUT : GR_MOVES_8, 10,
                                _i / 2 == 2 ? 30 : 0);
    gr_path *path = gr_path_new(grid);
    const gr_point from = {10, 10}, to = {252, 252};
    gr_obstacle creatures[16];
    size_t count = 0;

    gr_grid_fill(grid, (gr_rect){5, 5, 10, 10}, 1, true);
    gr_grid_fill(grid, (gr_rect){250, 250, 5, 5}, _i % 2, true);
    gr_grid_fill(grid, (gr_rect){251, 251, 3, 3}, 1, true);
    for (int32_t i = 0; _i % 2 && i < 25; i++)
        if (i % 5 % 4 == 0 || i / 5 % 4 == 0)
            creatures[count++] = (gr_obstacle){{250 + i % 5, 250 + i / 5}, 0};

    ck_assert_int_eq(gr_path_find_with(path, from, to, (gr_path_options){creatures, count, false}),
                     GR_NO_PATH);
    ck_assert_uint_lt(count_nodes_touched(path), SIDE * SIDE / 50);
    gr_path_free(path);
    gr_grid_free(grid);
}
