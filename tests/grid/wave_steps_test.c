/* Stepping down waves: chasing and spreading out. */
#include <stdlib.h>

#include "support/grids.h"
#include "support/test.h"

static bool leads_down(const gr_grid *grid, const gr_wave *wave, gr_point from, gr_point to)
{
    return gr_wave_distance(wave, to) ==
           gr_wave_distance(wave, from) -
               reference_step_cost(grid, to, from) * gr_grid_cost(grid, from);
}

static size_t count_steps_down(const gr_grid *grid, const gr_wave *wave, gr_point from)
{
    size_t count = 0;

    for (int direction = 0; direction < GR_DIRECTIONS; direction++)
        count += reference_can_step(grid, from, direction) &&
                 leads_down(grid, wave, from, gr_neighbour(from, direction));
    return count;
}

TEST_EACH(every_hunter_is_offered_all_the_shortest_steps_and_no_others, MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 0);

    for (int round = 0; round < 60; round++) {
        gr_grid *grid = any_grid(&rng, _i);
        gr_wave *wave = gr_wave_new(grid);
        const gr_point source = random_open_cell(&rng, grid);

        choose_step_costs(&rng, grid);
        for (uint32_t hunter = 0; hunter < 20; hunter++) {
            const gr_point at = random_open_cell(&rng, grid);
            const bool reached = gr_wave_reach(wave, source, at, 0) == GR_OK;
            gr_point steps[GR_DIRECTIONS];
            const size_t count = gr_wave_steps(wave, at, hunter, steps);

            require(count == (reached ? count_steps_down(grid, wave, at) : 0), "%zu steps", count);
            require((count > 0) == (reached && !gr_point_equal(at, source)), "stuck");
            for (size_t i = 0; i < count; i++)
                require(leads_down(grid, wave, at, steps[i]), "step %zu is no nearer", i);
        }
        gr_wave_free(wave);
        gr_grid_free(grid);
    }
}

static const struct {
    gr_moves moves;
    gr_point door, target;
    int distinct_routes;
} halls[] = {
    {GR_MOVES_8, {0, 15}, {30, 15}, 4},     {GR_MOVES_8, {30, 15}, {0, 15}, 4},
    {GR_MOVES_8, {15, 0}, {15, 30}, 4},     {GR_MOVES_8, {15, 30}, {15, 0}, 4},
    {GR_MOVES_8_CUT, {0, 12}, {30, 18}, 4}, {GR_MOVES_4, {0, 0}, {30, 30}, 3},
    {GR_MOVES_HEX, {0, 0}, {30, 30}, 3},
};

TEST_EACH(four_hunters_crossing_a_hall_fan_out_and_lose_no_time, ROWS(halls))
{
    gr_grid *grid = open_grid(31, 31, halls[_i].moves);
    gr_wave *wave = gr_wave_new(grid);
    const gr_point door = halls[_i].door, target = halls[_i].target;
    gr_point midway[4];
    int distinct_routes = 0;

    ck_assert_int_eq(gr_wave_reach(wave, target, door, 0), GR_OK);
    for (uint32_t hunter = 0; hunter < ROWS(midway); hunter++) {
        bool is_alone = true;
        midway[hunter] = after_steps(wave, door, hunter, 12);
        for (uint32_t other = 0; other < hunter; other++)
            is_alone &= !gr_point_equal(midway[other], midway[hunter]);
        distinct_routes += is_alone;
        assert_point(after_steps(wave, door, hunter, gr_wave_distance(wave, door)), target.x,
                     target.y);
    }
    ck_assert_int_ge(distinct_routes, halls[_i].distinct_routes);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

TEST_EACH(a_hunter_cuts_across_a_room_instead_of_walking_an_l, 8 * 2)
{
    gr_grid *grid = open_grid(21, 21, GR_MOVES_4);
    gr_wave *wave = gr_wave_new(grid);

    gr_grid_set_step_costs(grid, _i < 8 ? 1 : 4, _i < 8 ? 1 : 4);
    gr_wave_flood(wave, &(gr_point){20, 20}, 1, 0);
    const gr_point midway = after_steps(wave, (gr_point){0, 0}, _i, 20);
    ck_assert_int_le(abs(midway.x - midway.y), 10);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

TEST(no_step_leads_into_or_out_of_a_cell_filled_in_since_the_flood)
{
    gr_grid *grid = drawn_grid(GR_MOVES_8_CUT, "@..", "...");
    gr_wave *wave = gr_wave_new(grid);
    const gr_point filled = {1, 0};
    gr_point steps[GR_DIRECTIONS];

    ck_assert_int_eq(gr_wave_flood(wave, &(gr_point){0, 0}, 1, 0), GR_OK);
    gr_grid_set(grid, filled, 0, false);
    ck_assert_uint_eq(gr_wave_steps(wave, filled, 0, steps), 0);
    ck_assert_uint_eq(gr_wave_steps(wave, (gr_point){2, 0}, 0, steps), 1);
    assert_point(steps[0], 1, 1);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

/* The second source is two steps from the first, which starts at 0. */
TEST_EACH(a_way_ends_at_a_valued_source_only_if_no_other_serves_it_as_well, 3)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "@.@");
    gr_wave *wave = gr_wave_new(grid);
    const gr_source sources[] = {{{0, 0}, 0}, {{2, 0}, 1 + _i}};
    gr_point next;

    ck_assert_int_eq(gr_wave_flood_from(wave, sources, ROWS(sources), 0), GR_OK);
    ck_assert_int_eq(gr_wave_distance(wave, sources[1].cell), _i == 0 ? 1 : 2);
    ck_assert_int_eq(gr_wave_step(wave, sources[1].cell, 0, &next), _i == 0 ? GR_NO_PATH : GR_OK);
    gr_wave_free(wave);
    gr_grid_free(grid);
}
