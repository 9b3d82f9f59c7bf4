/* A grid that stores only a window answers as a whole one does that is rock outside it. */
#include "support/grids.h"
#include "support/test.h"

enum { WIDTH = 150, HEIGHT = 90, TWINS = 2 };

struct twins {
    gr_rng rng;
    gr_rect window;
    gr_grid *whole, *windowed;
};

static gr_point cell_in_window(struct twins *twins)
{
    return (gr_point){twins->window.x + gr_rng_between(&twins->rng, 0, twins->window.w - 1),
                      twins->window.y + gr_rng_between(&twins->rng, 0, twins->window.h - 1)};
}

static void edit_both(struct twins *twins, int32_t edits, uint8_t cost)
{
    for (; edits > 0; edits--) {
        const gr_point cell = cell_in_window(twins);
        gr_grid_set(twins->whole, cell, cost, cost > 0);
        ck_assert_int_eq(gr_grid_set(twins->windowed, cell, cost, cost > 0), GR_OK);
    }
}

/* The floor runs right up to the window's edges. */
static struct twins make_twins(int seed)
{
    struct twins twins = {.rng = gr_rng_seed(seed, 0)};
    const gr_moves moves = seed % MOVE_RULES;

    twins.window = (gr_rect){gr_rng_between(&twins.rng, 0, 70), gr_rng_between(&twins.rng, 0, 50),
                             WIDTH - 70, HEIGHT - 50};
    twins.whole = gr_grid_new(WIDTH, HEIGHT, moves);
    gr_grid_fill(twins.whole, twins.window, 1, true);
    twins.windowed = gr_grid_new_window(WIDTH, HEIGHT, moves, twins.window);
    gr_grid_fill(twins.windowed, twins.window, 1, true);
    edit_both(&twins, 100 * seed, 0);
    edit_both(&twins, seed % 3 * 80, 4);
    return twins;
}

static void free_twins(const struct twins *twins)
{
    gr_grid_free(twins->whole);
    gr_grid_free(twins->windowed);
}

TEST_EACH(routes_and_fields_are_the_same_in_a_window, 3 * MOVE_RULES)
{
    struct twins twins = make_twins(_i);
    gr_path *paths[] = {gr_path_new(twins.whole), gr_path_new(twins.windowed)};
    gr_wave *waves[] = {gr_wave_new(twins.whole), gr_wave_new(twins.windowed)};

    for (int query = 0; query < 60; query++) {
        const gr_point from = cell_in_window(&twins), to = cell_in_window(&twins);
        const gr_point anywhere = random_cell(&twins.rng, twins.whole);

        ck_assert_int_eq(gr_path_find(paths[0], from, to), gr_path_find(paths[1], from, to));
        assert_same_route(paths[0], paths[1]);
        ck_assert_int_eq(gr_path_find_straight(paths[0], from, to),
                         gr_path_find_straight(paths[1], from, to));
        assert_same_route(paths[0], paths[1]);
        ck_assert_int_eq(gr_wave_flood(waves[0], &from, 1, 0),
                         gr_wave_flood(waves[1], &from, 1, 0));
        ck_assert_int_eq(gr_wave_distance(waves[0], anywhere),
                         gr_wave_distance(waves[1], anywhere));
        edit_both(&twins, 2, query % 2);
    }
    for (size_t i = 0; i < TWINS; i++) {
        gr_path_free(paths[i]);
        gr_wave_free(waves[i]);
    }
    free_twins(&twins);
}

TEST_EACH(light_is_the_same_in_a_window, 2 * MOVE_RULES)
{
    struct twins twins = make_twins(_i);
    gr_light *whole = gr_light_new(twins.whole), *windowed = gr_light_new(twins.windowed);
    gr_lamp lamps[40];

    for (size_t i = 0; i < ROWS(lamps); i++)
        lamps[i] = (gr_lamp){cell_in_window(&twins), 1 + 3 * (int32_t)i, {5, 3, 1}};
    ck_assert_int_eq(gr_light_cast(whole, lamps, ROWS(lamps)), GR_OK);
    ck_assert_int_eq(gr_light_cast(windowed, lamps, ROWS(lamps)), GR_OK);
    for (int i = 0; i < 1000; i++) {
        const gr_point cell = cell_in_window(&twins);
        require(gr_light_at(whole, cell).r == gr_light_at(windowed, cell).r, "%d,%d differs",
                cell.x, cell.y);
    }
    gr_light_free(whole);
    gr_light_free(windowed);
    free_twins(&twins);
}

/* Here a rim of rock keeps all that is seen within the window. */
TEST_EACH(an_explorer_takes_the_same_steps_in_a_window, MOVE_RULES)
{
    const gr_rect window = {10, 20, 70, 70}, room = {25, 35, 40, 40};
    gr_grid *grids[] = {gr_grid_new(WIDTH, WIDTH, _i),
                        gr_grid_new_window(WIDTH, WIDTH, _i, window)};
    gr_point trails[TWINS][200] = {{{30, 40}}, {{30, 40}}};

    for (size_t i = 0; i < TWINS; i++) {
        gr_sight *sight = gr_sight_new(grids[i]);
        gr_explorer *explorer = gr_explorer_new(grids[i], 3);

        gr_grid_fill(grids[i], room, 1, true);
        for (gr_point *at = trails[i]; at + 1 < trails[i] + ROWS(trails[i]); at++) {
            size_t count;
            gr_sight_cast(sight, *at, 3);
            const gr_point *seen = gr_sight_cells(sight, &count);
            gr_explorer_reveal(explorer, seen, count);
            ck_assert_int_eq(gr_explorer_step(explorer, *at, at + 1), GR_OK);
        }
        gr_explorer_free(explorer);
        gr_sight_free(sight);
        gr_grid_free(grids[i]);
    }
    ck_assert_mem_eq(trails[0], trails[1], sizeof trails[0]);
}

TEST(the_walker_and_the_regions_keep_the_coordinates_of_the_whole_grid)
{
    const gr_rect window = {100, 200, 3, 1};
    gr_grid *grid = gr_grid_new_window(300, 300, GR_MOVES_4, window);
    gr_walker *walker = gr_walker_new(grid);
    gr_regions *regions = gr_regions_new(grid);

    gr_grid_fill(grid, window, 1, true);
    gr_walker_start(walker, (gr_point){100, 200}, (gr_point){102, 200});
    ck_assert_int_eq(gr_walker_finish(walker), GR_OK);
    ck_assert(gr_walker_visited(walker, (gr_point){101, 200}));
    ck_assert(!gr_walker_visited(walker, (gr_point){1, 0}));
    gr_regions_label(regions);
    ck_assert_uint_eq(gr_regions_at(regions, (gr_point){101, 200}), 1);
    ck_assert_uint_eq(gr_regions_at(regions, (gr_point){1, 0}), 0);
    gr_regions_free(regions);
    gr_walker_free(walker);
    gr_grid_free(grid);
}

TEST(cells_beyond_the_window_cannot_be_edited_lit_or_explored)
{
    static const uint8_t costs[9 * 9] = {0};
    const gr_point beyond = {2, 4};
    gr_grid *grid = gr_grid_new_window(9, 9, GR_MOVES_8, (gr_rect){3, 3, 3, 3});
    gr_light *light = gr_light_new(grid);
    gr_explorer *explorer = gr_explorer_new(grid, 0);
    gr_rng rng = gr_rng_seed(0, 0);

    ck_assert_int_eq(gr_grid_set(grid, beyond, 1, true), GR_OUTSIDE);
    ck_assert_int_eq(gr_grid_fill(grid, (gr_rect){3, 3, 4, 3}, 1, true), GR_OUTSIDE);
    ck_assert_int_eq(gr_grid_load(grid, costs, NULL), GR_OUTSIDE);
    ck_assert_int_eq(gr_generate_caves(grid, &rng), GR_OUTSIDE);
    ck_assert_int_eq(gr_light_cast(light, &(gr_lamp){beyond, 1, {1, 1, 1}}, 1), GR_OUTSIDE);
    ck_assert_int_eq(gr_explorer_reveal(explorer, &beyond, 1), GR_OUTSIDE);
    gr_explorer_free(explorer);
    gr_light_free(light);
    gr_grid_free(grid);
}

TEST(a_window_must_have_cells_and_lie_on_its_grid)
{
    static const gr_rect windows[] = {
        {0, 0, 0, 1}, {-1, 0, 2, 2}, {8, 8, 2, 1}, {INT32_MAX, 0, INT32_MAX, 1}};

    for (size_t i = 0; i < ROWS(windows); i++)
        ck_assert_ptr_null(gr_grid_new_window(9, 9, GR_MOVES_4, windows[i]));
}
