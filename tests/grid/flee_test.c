/* Flee maps lead away from a threat, and round it, but never through it. */
#include <stdlib.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

static const struct {
    gr_point threat, fugitive, refuge;
} escapes[] = {
    {{4, 1}, {3, 1}, {29, 1}},  /* past the threat, rather than into the dead end */
    {{9, 1}, {11, 1}, {29, 1}}, /* away, and through the water */
    {{20, 1}, {18, 1}, {0, 1}}, /* to the dead end, once that is the far end */
};

TEST_EACH(fleeing_leads_past_the_pursuer_rather_than_into_a_dead_end, ROWS(escapes))
{
    /* clang-format off */
    gr_grid *grid = drawn_grid(GR_MOVES_8, "###...########################",
                                           "..............3...............",
                                           "###...########################");
    /* clang-format on */
    gr_wave *threat = gr_wave_new(grid), *flee_map = gr_wave_new(grid);

    ck_assert_int_eq(gr_wave_flood(threat, &escapes[_i].threat, 1, 0), GR_OK);
    ck_assert_int_eq(gr_wave_flee(flee_map, threat), GR_OK);
    assert_point(after_steps(flee_map, escapes[_i].fugitive, 0, 99), escapes[_i].refuge.x,
                 escapes[_i].refuge.y);
    ck_assert_int_eq(gr_wave_flee(threat, threat), GR_INVALID);
    gr_wave_free(flee_map);
    gr_wave_free(threat);
    gr_grid_free(grid);
}

TEST_EACH(a_flee_map_covers_just_what_the_threat_has_reached, MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 1);

    for (int round = 0; round < 60; round++) {
        gr_grid *grid = any_grid(&rng, _i);
        gr_wave *threat = gr_wave_new(grid), *flee_map = gr_wave_new(grid);
        const gr_point source = random_open_cell(&rng, grid);
        const gr_rect bounds = gr_grid_bounds(grid);

        gr_wave_flood(threat, &source, 1, gr_rng_between(&rng, 0, 20));
        require(gr_wave_flee(flee_map, threat) == GR_OK, "no flee map");
        for (int32_t i = 0; i < bounds.w * bounds.h; i++) {
            const gr_point cell = {i % bounds.w, i / bounds.w};
            require((gr_wave_distance(flee_map, cell) == GR_UNREACHED) ==
                        (gr_wave_distance(threat, cell) == GR_UNREACHED),
                    "they differ at %d,%d", cell.x, cell.y);
        }
        gr_wave_free(flee_map);
        gr_wave_free(threat);
        gr_grid_free(grid);
    }
}

static gr_wave *flee_map_of(const gr_grid *grid, const gr_source *threats, size_t count,
                            int32_t limit)
{
    gr_wave *threat = gr_wave_new(grid), *flee_map = gr_wave_new(grid);

    require(gr_wave_flood_from(threat, threats, count, limit) == GR_OK &&
                gr_wave_flee(flee_map, threat) == GR_OK,
            "no flee map");
    gr_wave_free(threat);
    return flee_map;
}

TEST_EACH(a_cornered_fugitive_backs_into_the_corner_and_then_has_no_step, MOVE_RULES)
{
    gr_grid *grid = drawn_grid(_i, "...T....................");
    gr_wave *flee_map = flee_map_of(grid, &(gr_source){{3, 0}, 0}, 1, 0);
    gr_point at = after_steps(flee_map, (gr_point){2, 0}, 0, 2);

    assert_point(at, 0, 0);
    ck_assert_int_eq(gr_wave_step(flee_map, at, 0, &at), GR_NO_PATH);
    gr_wave_free(flee_map);
    gr_grid_free(grid);
}

TEST(a_fugitive_on_the_threats_cell_steps_towards_the_far_end)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "..T.......");
    gr_wave *flee_map = flee_map_of(grid, &(gr_source){{2, 0}, 0}, 1, 0);

    assert_point(after_steps(flee_map, (gr_point){2, 0}, 0, 1), 3, 0);
    gr_wave_free(flee_map);
    gr_grid_free(grid);
}

TEST(a_flee_map_that_is_flooded_again_forgets_the_threat)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "..T..");
    gr_wave *wave = flee_map_of(grid, &(gr_source){{2, 0}, 0}, 1, 0);

    ck_assert_int_eq(gr_wave_flood(wave, &(gr_point){0, 0}, 1, 0), GR_OK);
    assert_point(after_steps(wave, (gr_point){4, 0}, 0, 4), 0, 0);
    gr_wave_free(wave);
    gr_grid_free(grid);
}

/* ---- The reference: a plain flood from the refuges, which goes on from no threat's cell ------ */

enum { WIDTH = 18, HEIGHT = 9, CELLS = WIDTH * HEIGHT, MAX_THREATS = 4 };

struct reference {
    const gr_grid *grid;
    bool is_threat[CELLS];
    int32_t arrival[CELLS]; /* GR_UNREACHED beyond the threat's limit */
    int32_t values[CELLS];
};

static gr_point cell_of(int32_t index)
{
    return (gr_point){index % WIDTH, index / WIDTH};
}

/* Returns what a flood pays to enter a cell from its neighbour. */
static int32_t cost_into(const gr_grid *grid, int32_t index, int32_t from)
{
    return reference_step_cost(grid, cell_of(from), cell_of(index)) *
           gr_grid_cost(grid, cell_of(index));
}

/* The threat arrives at a cell by the shortest of its best steps there, as if the cell cost 1. */
static int32_t arrival_at(const gr_grid *grid, const int32_t *distances, int32_t index)
{
    const gr_point cell = cell_of(index);

    for (int direction = 0; direction < GR_DIRECTIONS; direction++) {
        const gr_point from = gr_neighbour(cell, direction);
        const int32_t step = reference_step_cost(grid, from, cell), cost = gr_grid_cost(grid, cell);
        if (reference_can_step(grid, cell, direction) &&
            distances[from.y * WIDTH + from.x] == distances[index] - step * cost)
            return distances[index] - step * (cost - 1);
    }
    return distances[index] - reference_step_cost(grid, cell, gr_neighbour(cell, GR_EAST)) *
                                  (gr_grid_cost(grid, cell) - 1);
}

/* Returns the cell that a fugitive may step to in a direction, or -1. */
static int32_t allowed_step(const struct reference *reference, int32_t from, gr_direction direction)
{
    const gr_point cell = gr_neighbour(cell_of(from), direction);
    const int32_t to = cell.y * WIDTH + cell.x;
    const bool allowed = reference_can_step(reference->grid, cell_of(from), direction) &&
                         !reference->is_threat[to] && reference->arrival[to] != GR_UNREACHED;
    return allowed ? to : -1;
}

/* Lowers a cell's value to what its neighbours, or its being a refuge, give it. */
static bool lower_value(struct reference *reference, int32_t index)
{
    const int32_t before = reference->values[index];
    int32_t *value = &reference->values[index];
    bool is_refuge = true;

    for (int direction = 0; direction < GR_DIRECTIONS; direction++) {
        const int32_t to = allowed_step(reference, index, direction);
        if (to >= 0 && reference->arrival[to] > reference->arrival[index])
            is_refuge = false;
        if (to >= 0 && reference->values[to] < *value - cost_into(reference->grid, index, to))
            *value = reference->values[to] + cost_into(reference->grid, index, to);
    }
    if (is_refuge && -reference->arrival[index] * 3 / 2 < *value)
        *value = -reference->arrival[index] * 3 / 2;
    return *value < before;
}

static struct reference reference_flee_map(const gr_grid *grid, const gr_source *threats,
                                           size_t count, int32_t limit)
{
    struct reference reference = {.grid = grid};
    int32_t *distances = reference_distances(grid, threats, count);

    for (size_t i = 0; i < count; i++)
        reference.is_threat[threats[i].cell.y * WIDTH + threats[i].cell.x] = true;
    for (int32_t i = 0; i < CELLS; i++) {
        const bool reached = distances[i] != GR_UNREACHED && (!limit || distances[i] <= limit);
        reference.arrival[i] = reached ? arrival_at(grid, distances, i) : GR_UNREACHED;
        reference.values[i] = GR_UNREACHED;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < CELLS; i++)
            changed |= reference.arrival[i] != GR_UNREACHED && lower_value(&reference, i);
    }
    free(distances);
    return reference;
}

static void check_cell(const gr_wave *flee_map, const struct reference *reference, int32_t index)
{
    const gr_point cell = cell_of(index);
    const int32_t value = gr_wave_distance(flee_map, cell);
    gr_point steps[GR_DIRECTIONS];
    const size_t count = gr_wave_steps(flee_map, cell, (uint32_t)index, steps);
    size_t wanted = 0;

    for (size_t i = 0; i < count; i++)
        require(!reference->is_threat[steps[i].y * WIDTH + steps[i].x], "a step into the threat");
    require(value == reference->values[index], "%d,%d has %d, not %d", cell.x, cell.y, value,
            reference->values[index]);
    for (int direction = 0; value != GR_UNREACHED && direction < GR_DIRECTIONS; direction++) {
        const int32_t to = allowed_step(reference, index, direction);
        wanted += to >= 0 && reference->values[to] == value - cost_into(reference->grid, index, to);
    }
    require(count == wanted, "%d,%d has %zu steps, not %zu", cell.x, cell.y, count, wanted);
}

TEST_EACH(a_flee_map_agrees_with_the_reference_and_never_steps_into_a_threat, MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 2);

    for (int round = 0; round < 300; round++) {
        gr_grid *grid = random_grid(&rng, WIDTH, HEIGHT, _i, round % 5 * 10, round % 3 * 15);
        const size_t count = 1 + gr_rng_below(&rng, MAX_THREATS);
        const int32_t limit = gr_rng_between(&rng, 0, 15), spread = round % 2 * 6;
        gr_source threats[MAX_THREATS];

        for (size_t i = 0; i < count; i++) {
            threats[i].cell = random_open_cell(&rng, grid);
            threats[i].value = gr_rng_between(&rng, -spread, spread);
        }
        if (limit == 0 || round % 4 == 0)
            choose_step_costs(&rng, grid);
        gr_wave *flee_map = flee_map_of(grid, threats, count, limit);
        const struct reference reference = reference_flee_map(grid, threats, count, limit);
        for (int32_t i = 0; i < CELLS; i++)
            check_cell(flee_map, &reference, i);
        gr_wave_free(flee_map);
        gr_grid_free(grid);
    }
}

TEST(a_flee_map_survives_each_allocation_failing_in_turn)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "..T.......");
    gr_wave *threat = gr_wave_new(grid);
    const gr_point fugitive = {1, 0};
    bool failed = true;

    ck_assert_int_eq(gr_wave_flood(threat, &(gr_point){2, 0}, 1, 0), GR_OK);
    for (long successes = 0; failed; successes++) {
        gr_wave *flee_map = gr_wave_new(grid);
        fail_allocation_after(successes);
        const gr_status status = gr_wave_flee(flee_map, threat);
        failed = allocation_failed();

        ck_assert_int_eq(status, failed ? GR_NO_MEMORY : GR_OK);
        ck_assert_int_eq(gr_wave_distance(flee_map, fugitive) == GR_UNREACHED, failed);
        ck_assert_int_eq(gr_wave_flee(flee_map, threat), GR_OK);
        assert_point(after_steps(flee_map, fugitive, 0, 9), 0, 0);
        gr_wave_free(flee_map);
    }
    gr_wave_free(threat);
    gr_grid_free(grid);
}
