/* Floods agree with the plain reference, however they are asked for. */
#include <stdlib.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

enum { GRIDS = 25, SEEDS = 2 * MOVE_RULES };

struct visit_log {
    const gr_wave *wave;
    int32_t width, count;
    bool *seen;
};

static bool count_once(void *context, gr_point cell, int32_t distance)
{
    struct visit_log *log = context;
    bool *seen = &log->seen[cell.y * log->width + cell.x];

    require(!*seen && distance != GR_UNREACHED && distance == gr_wave_distance(log->wave, cell),
            "bad visit to %d,%d", cell.x, cell.y);
    *seen = true;
    log->count++;
    return true;
}

static void assert_flooded(const gr_wave *wave, const gr_grid *grid, const gr_source *sources,
                           size_t count, int32_t limit)
{
    const int32_t width = gr_grid_bounds(grid).w, size = width * gr_grid_bounds(grid).h;
    int32_t *reference = reference_distances(grid, sources, count), reached = 0;
    struct visit_log log = {wave, width, 0, calloc(size, sizeof(bool))};

    for (int32_t i = 0; i < size; i++) {
        const int32_t wanted = limit && reference[i] > limit ? GR_UNREACHED : reference[i];
        const int32_t found = gr_wave_distance(wave, (gr_point){i % width, i / width});
        require(found == wanted, "%d,%d is at %d, not %d", i % width, i / width, found, wanted);
        reached += wanted != GR_UNREACHED;
    }
    gr_wave_visit(wave, count_once, &log);
    require(log.count == reached, "visited %d cells of %d", log.count, reached);
    free(log.seen);
    free(reference);
}

static int32_t random_limit(gr_rng *rng, const gr_grid *grid, int32_t steps)
{
    return gr_rng_between(rng, 1,
                          steps * reference_step_cost(grid, (gr_point){0, 0}, (gr_point){1, 0}));
}

static void flood_at_random(gr_rng *rng, gr_wave *wave, const gr_grid *grid)
{
    gr_source sources[6];
    gr_point cells[ROWS(sources)];
    const size_t count = 1 + gr_rng_below(rng, ROWS(sources));
    const int32_t spread = (int32_t[]){0, 0, 9, 2000}[gr_rng_below(rng, 4)];
    const int32_t limit = gr_rng_below(rng, 2) ? 0 : random_limit(rng, grid, 20);

    for (size_t i = 0; i < count; i++) {
        cells[i] = random_open_cell(rng, grid);
        sources[i] = (gr_source){cells[i], gr_rng_between(rng, -spread, spread)};
    }
    const gr_status status = spread ? gr_wave_flood_from(wave, sources, count, limit)
                                    : gr_wave_flood(wave, cells, count, limit);
    require(status == GR_OK, "%s", gr_status_text(status));
    assert_flooded(wave, grid, sources, count, limit);
}

TEST_EACH(floods_agree_with_the_reference_as_the_grid_is_edited, SEEDS)
{
    gr_rng rng = gr_rng_seed(_i, 0);

    for (int round = 0; round < GRIDS; round++) {
        gr_grid *grid = any_grid(&rng, _i % MOVE_RULES);
        gr_wave *wave = gr_wave_new(grid);
        for (int flood = 0; flood < 4; flood++) {
            choose_step_costs(&rng, grid);
            flood_at_random(&rng, wave, grid);
            edit_at_random(&rng, grid);
        }
        gr_wave_free(wave);
        gr_grid_free(grid);
    }
}

/* Makes no edit, a few, or more than the grid's log holds. The sources stay open. */
static void edit_round_sources(gr_rng *rng, gr_grid *grid, const gr_point *sources, size_t count)
{
    const bool keep_plain = gr_rng_below(rng, 8);

    for (int edits = (int[]){0, 1, 1, 1, 1, 2, 9, 300}[gr_rng_below(rng, 8)]; edits > 0; edits--) {
        const gr_point cell = random_cell(rng, grid);
        if (keep_plain)
            gr_grid_set(grid, cell, !gr_grid_cost(grid, cell), true);
        else
            edit_at_random(rng, grid);
    }
    for (size_t i = 0; i < count; i++)
        if (!gr_grid_cost(grid, sources[i]))
            gr_grid_set(grid, sources[i], 1, true);
}

TEST_EACH(a_flood_from_the_same_sources_agrees_with_the_reference_after_each_edit, SEEDS)
{
    gr_rng rng = gr_rng_seed(_i, 3);

    for (int round = 0; round < GRIDS; round++) {
        gr_grid *grid = any_grid(&rng, _i % MOVE_RULES);
        gr_wave *wave = gr_wave_new(grid);
        gr_point cells[3];
        gr_source sources[ROWS(cells)];

        if (round % 2)
            choose_step_costs(&rng, grid);
        const int32_t limit = round % 3 ? 0 : random_limit(&rng, grid, 12);
        for (size_t i = 0; i < ROWS(cells); i++)
            sources[i] = (gr_source){cells[i] = random_open_cell(&rng, grid), 0};
        for (int flood = 0; flood < 16; flood++) {
            const size_t count = 1 + (size_t)(round + flood / 6) % ROWS(cells);
            ck_assert_int_eq(gr_wave_flood(wave, cells, count, limit), GR_OK);
            assert_flooded(wave, grid, sources, count, limit);
            edit_round_sources(&rng, grid, cells, ROWS(cells));
        }
        gr_wave_free(wave);
        gr_grid_free(grid);
    }
}

TEST(a_repeated_flood_notices_a_new_limit_new_step_costs_and_a_filled_source)
{
    gr_grid *grid = drawn_grid(GR_MOVES_8, "@....");
    gr_wave *wave = gr_wave_new(grid);
    const gr_source source = {{0, 0}, 0};

    for (int32_t limit = 2; limit >= 0; limit--) {
        ck_assert_int_eq(gr_wave_flood(wave, &source.cell, 1, limit), GR_OK);
        assert_flooded(wave, grid, &source, 1, limit);
    }
    gr_grid_set_step_costs(grid, 2, 3);
    ck_assert_int_eq(gr_wave_flood(wave, &source.cell, 1, 0), GR_OK);
    assert_flooded(wave, grid, &source, 1, 0);
    gr_grid_set(grid, source.cell, 0, false);
    ck_assert_int_eq(gr_wave_flood(wave, &source.cell, 1, 0), GR_SOLID);
    assert_flooded(wave, grid, NULL, 0, 0);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

/* Each step costs about a 2,056th of what 32 bits hold, so the door lets the flood overflow. */
TEST(a_repair_that_would_overflow_says_so)
{
    gr_grid *grid = winding_corridor(2060, 1, UINT8_MAX);
    gr_wave *wave = gr_wave_new(grid);
    const gr_point source = {0, 0}, door = {2050, 0};

    gr_grid_set_step_costs(grid, 4096, 4096);
    gr_grid_set(grid, door, 0, false);
    ck_assert_int_eq(gr_wave_flood(wave, &source, 1, 0), GR_OK);
    gr_grid_set(grid, door, UINT8_MAX, true);
    ck_assert_int_eq(gr_wave_flood(wave, &source, 1, 0), GR_OVERFLOW);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

TEST(a_repair_survives_each_allocation_failing_in_turn)
{
    gr_grid *grid = open_grid(200, 200, GR_MOVES_4);
    const gr_source source = {{0, 0}, 0};
    bool failed = true;

    for (long successes = 0; failed; successes++) {
        gr_wave *wave = gr_wave_new(grid);
        ck_assert_int_eq(gr_wave_flood(wave, &source.cell, 1, 90), GR_OK);
        gr_grid_set(grid, (gr_point){5, 0}, successes % 2, true);
        fail_allocation_after(successes);
        const gr_status status = gr_wave_flood(wave, &source.cell, 1, 90);
        failed = allocation_failed();

        ck_assert(failed || successes > 0);
        ck_assert_int_eq(status, failed ? GR_NO_MEMORY : GR_OK);
        assert_flooded(wave, grid, &source, !failed, 90);
        gr_wave_free(wave);
    }
    gr_grid_free(grid);
}

static void reach_at_random(gr_rng *rng, gr_wave *wave, const gr_grid *grid, gr_point source)
{
    const int32_t width = gr_grid_bounds(grid).w, size = width * gr_grid_bounds(grid).h;
    int32_t *reference = reference_distances(grid, &(gr_source){source, 0}, 1);

    for (int32_t hunters = gr_rng_between(rng, 1, 6); hunters > 0; hunters--) {
        const gr_point cell = random_open_cell(rng, grid);
        const int32_t distance = reference[cell.y * width + cell.x];
        const int32_t limit = gr_rng_below(rng, 3) ? random_limit(rng, grid, 40) : 0;
        const bool near = distance != GR_UNREACHED && (!limit || distance <= limit);

        require(gr_wave_reach(wave, source, cell, limit) == (near ? GR_OK : GR_NO_PATH),
                "wrong answer at distance %d with limit %d", distance, limit);
        for (int32_t i = 0; near && i < size; i++) {
            const int32_t found = gr_wave_distance(wave, (gr_point){i % width, i / width});
            require(found == reference[i] || (found == GR_UNREACHED && reference[i] > distance),
                    "%d,%d is at %d, not %d", i % width, i / width, found, reference[i]);
        }
    }
    free(reference);
}

TEST_EACH(reaching_answers_alike_whatever_was_asked_before, SEEDS)
{
    gr_rng rng = gr_rng_seed(_i, 1);

    for (int round = 0; round < GRIDS; round++) {
        gr_grid *grid = any_grid(&rng, _i % MOVE_RULES);
        gr_wave *wave = gr_wave_new(grid);
        const gr_point source = random_open_cell(&rng, grid);

        choose_step_costs(&rng, grid);
        for (int turn = 0; turn < 8; turn++) {
            reach_at_random(&rng, wave, grid, source);
            edit_round_sources(&rng, grid, &source, 1);
        }
        flood_at_random(&rng, wave, grid);
        reach_at_random(&rng, wave, grid, source);
        gr_wave_free(wave);
        gr_grid_free(grid);
    }
}

TEST(reaching_stops_at_the_furthest_hunter_and_keeps_what_an_edit_leaves_true)
{
    gr_grid *grid = drawn_grid(GR_MOVES_8, "@.h...h....");
    gr_wave *wave = gr_wave_new(grid);
    const gr_point source = {0, 0}, near = {2, 0}, far = {6, 0};

    ck_assert_int_eq(gr_wave_reach(wave, source, far, 0), GR_OK);
    ck_assert_int_eq(gr_wave_distance(wave, (gr_point){7, 0}), GR_UNREACHED);

    gr_grid_set(grid, (gr_point){4, 0}, 1, false);
    ck_assert_int_eq(gr_wave_reach(wave, source, near, 0), GR_OK);
    ck_assert_int_eq(gr_wave_distance(wave, far), 6);

    gr_grid_set(grid, (gr_point){9, 0}, 0, false);
    ck_assert_int_eq(gr_wave_reach(wave, source, near, 0), GR_OK);
    ck_assert_int_eq(gr_wave_distance(wave, far), 6);

    gr_grid_set(grid, (gr_point){4, 0}, 2, false);
    ck_assert_int_eq(gr_wave_reach(wave, source, near, 0), GR_OK);
    ck_assert_int_eq(gr_wave_distance(wave, (gr_point){5, 0}), 6);
    ck_assert_int_eq(gr_wave_distance(wave, far), GR_UNREACHED);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

TEST(after_a_bad_source_or_limit_no_cell_is_reached)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "..#");
    gr_wave *wave = gr_wave_new(grid);
    const gr_point open = {0, 0}, solid = {2, 0}, outside = {0, -1};

    ck_assert_int_eq(gr_wave_distance(wave, open), GR_UNREACHED);
    ck_assert_int_eq(gr_wave_flood(wave, (gr_point[]){open, solid}, 2, 0), GR_SOLID);
    assert_flooded(wave, grid, NULL, 0, 0);
    ck_assert_int_eq(gr_wave_flood(wave, (gr_point[]){open, outside}, 2, 0), GR_OUTSIDE);
    assert_flooded(wave, grid, NULL, 0, 0);
    ck_assert_int_eq(gr_wave_flood(wave, &open, 1, -1), GR_INVALID);
    ck_assert_int_eq(gr_wave_flood(wave, NULL, 0, 0), GR_OK);
    assert_flooded(wave, grid, NULL, 0, 0);
    ck_assert_int_eq(gr_wave_reach(wave, solid, open, 0), GR_SOLID);
    ck_assert_int_eq(gr_wave_reach(wave, open, outside, 0), GR_OUTSIDE);
    ck_assert_int_eq(gr_wave_reach(wave, open, solid, 0), GR_SOLID);
    ck_assert_int_eq(gr_wave_reach(wave, open, open, -1), GR_INVALID);
    ck_assert_int_eq(gr_wave_distance(wave, outside), GR_UNREACHED);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

static const struct {
    const char *row;
    int32_t value, limit;
    gr_status status;
    int32_t last;
} extremes[] = {
    {"@..", INT32_MAX - 3, 0, GR_OK, INT32_MAX - 1},
    {"@..", INT32_MAX - 2, 0, GR_OVERFLOW, GR_UNREACHED},
    {"@.9", INT32_MAX - 11, 0, GR_OK, INT32_MAX - 1},
    {"@.9", INT32_MAX - 10, 0, GR_OVERFLOW, GR_UNREACHED},
    {"@.9", INT32_MAX - 10, INT32_MAX - 1, GR_OK, GR_UNREACHED},
    {"@..", INT32_MAX, 0, GR_OVERFLOW, GR_UNREACHED},
    {"@.9", INT32_MIN, 0, GR_OK, INT32_MIN + 10},
    {"@..", -5, -4, GR_OK, GR_UNREACHED},
};

TEST_EACH(distances_use_all_32_bits_and_no_more, ROWS(extremes))
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, extremes[_i].row);
    gr_wave *wave = gr_wave_new(grid);
    const gr_source source = {{0, 0}, extremes[_i].value};

    ck_assert_int_eq(gr_wave_flood_from(wave, &source, 1, extremes[_i].limit), extremes[_i].status);
    ck_assert_int_eq(gr_wave_distance(wave, (gr_point){2, 0}), extremes[_i].last);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

/* The diagonal into the costly cell overflows, but the way round by two straight steps does not. */
TEST_EACH(with_step_costs_a_flood_overflows_only_if_the_best_way_to_a_cell_does, 2)
{
    gr_grid *grid = drawn_grid(GR_MOVES_8, "@.", ".9");
    gr_wave *wave = gr_wave_new(grid);
    const gr_source source = {{0, 0}, INT32_MAX - 21 + _i};

    gr_grid_set_step_costs(grid, 2, 3);
    ck_assert_int_eq(gr_wave_flood_from(wave, &source, 1, 0), _i ? GR_OVERFLOW : GR_OK);
    ck_assert_int_eq(gr_wave_distance(wave, (gr_point){1, 1}), _i ? GR_UNREACHED : INT32_MAX - 1);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

TEST(a_serpentine_is_longer_than_16_bits)
{
    enum { SIDE = 365, LENGTH = (SIDE + 1) * (SIDE + 1) / 2 - 2 };
    gr_grid *grid = winding_corridor(SIDE, SIDE, 1);
    gr_wave *wave = gr_wave_new(grid);

    ck_assert_int_eq(gr_wave_flood(wave, &(gr_point){0, 0}, 1, 0), GR_OK);
    ck_assert_int_eq(gr_wave_distance(wave, (gr_point){SIDE - 1, SIDE - 1}), LENGTH);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

TEST_EACH(a_wide_front_survives_each_allocation_failing_in_turn, SEEDS)
{
    gr_rng rng = gr_rng_seed(_i, 2);
    gr_grid *grid = random_grid(&rng, 64, 48, _i % MOVE_RULES, 10, _i < MOVE_RULES ? 0 : 30);
    gr_source sources[300];

    gr_grid_set_step_costs(grid, 1 + _i % 2, 1 + _i % 2 * 2);
    for (size_t i = 0; i < ROWS(sources); i++)
        sources[i] = (gr_source){random_open_cell(&rng, grid), 0};
    for (long successes = 0;; successes++) {
        fail_allocation_after(successes);
        gr_wave *wave = gr_wave_new(grid);
        const gr_status status =
            wave ? gr_wave_flood_from(wave, sources, ROWS(sources), 0) : GR_NO_MEMORY;
        const bool failed = allocation_failed();

        ck_assert_int_eq(status, failed ? GR_NO_MEMORY : GR_OK);
        if (wave) {
            assert_flooded(wave, grid, sources, failed ? 0 : ROWS(sources), 0);
            flood_at_random(&rng, wave, grid);
        }
        gr_wave_free(wave);
        if (!failed)
            break;
    }
    gr_grid_free(grid);
}
