/* Tests the explorer, by walking it about with real sight. */
#include <stdlib.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

enum { WIDTH = 40, HEIGHT = 20, MOST_STEPS = 4000 };

struct trip {
    gr_grid *grid;
    gr_sight *sight;
    gr_explorer *explorer;
    int32_t radius;
    gr_point at;
    int steps;
    bool learnt; /* by the last look */
};

static void look(struct trip *trip)
{
    size_t count;

    if (gr_sight_cast(trip->sight, trip->at, trip->radius) == GR_NO_MEMORY)
        gr_sight_cast(trip->sight, trip->at, trip->radius);
    const gr_point *cells = gr_sight_cells(trip->sight, &count);
    trip->learnt = false;
    for (size_t i = 0; i < count; i++)
        trip->learnt |= !gr_explorer_knows(trip->explorer, cells[i]);
    require(gr_explorer_reveal(trip->explorer, cells, count) == GR_OK, "cannot reveal");
}

/* The trip owns the grid. */
static struct trip set_out(gr_grid *grid, gr_point start, int32_t radius)
{
    struct trip trip = {
        .grid = grid,
        .sight = gr_sight_new(grid),
        .explorer = gr_explorer_new(grid, radius),
        .radius = radius,
        .at = start,
    };
    look(&trip);
    return trip;
}

static void end_trip(struct trip *trip)
{
    gr_explorer_free(trip->explorer);
    gr_sight_free(trip->sight);
    gr_grid_free(trip->grid);
}

/* Takes one step, which must be legal and onto known ground. False when there is none. */
static bool advance(struct trip *trip)
{
    gr_point next;
    gr_direction way;
    gr_status status = gr_explorer_step(trip->explorer, trip->at, &next);

    if (status == GR_NO_MEMORY)
        status = gr_explorer_step(trip->explorer, trip->at, &next);
    if (status == GR_NO_PATH)
        return false;
    require(status == GR_OK && gr_direction_between(trip->at, next, &way) &&
                gr_grid_can_step(trip->grid, trip->at, way) &&
                gr_explorer_knows(trip->explorer, next),
            "a bad step from %d,%d", trip->at.x, trip->at.y);
    require(++trip->steps < MOST_STEPS, "it never ends");
    trip->at = next;
    look(trip);
    return true;
}

static void require_sees_all_in_reach(struct trip *trip)
{
    while (advance(trip))
        continue;

    const gr_rect bounds = gr_grid_bounds(trip->grid);
    int32_t *distances = reference_distances(trip->grid, &(gr_source){trip->at, 0}, 1);
    for (gr_point cell = {0, 0}; cell.y < bounds.h; cell.y++)
        for (cell.x = 0; cell.x < bounds.w; cell.x++)
            require(distances[cell.y * bounds.w + cell.x] == GR_UNREACHED ||
                        gr_explorer_knows(trip->explorer, cell),
                    "%d,%d is unseen", cell.x, cell.y);
    free(distances);
}

/* A world under any rule, with rubble, costs, doors that hide and windows that do not. */
static struct trip set_out_at_random(int seed)
{
    static const int32_t radii[] = {2, 3, 8, 0, 30};
    gr_rng rng = gr_rng_seed(seed, 0);
    gr_grid *grid = random_grid(&rng, WIDTH, HEIGHT, seed % 4, 25, seed % 3 ? 0 : 30);

    for (int i = 0; i < 60; i++)
        gr_grid_set(grid, random_open_cell(&rng, grid), i % 2, i % 2 == 0);
    return set_out(grid, random_open_cell(&rng, grid), radii[seed % ROWS(radii)]);
}

/* A grid that has what the explorer knows, and `unseen_cost` elsewhere. */
static void copy_known(gr_grid *copy, const struct trip *trip, uint8_t unseen_cost)
{
    for (gr_point cell = {0, 0}; cell.y < HEIGHT; cell.y++)
        for (cell.x = 0; cell.x < WIDTH; cell.x++) {
            const bool known = gr_explorer_knows(trip->explorer, cell);
            gr_grid_set(copy, cell, known ? gr_grid_cost(trip->grid, cell) : unseen_cost, false);
        }
}

static void share_knowledge(gr_explorer *pupil, const gr_explorer *teacher)
{
    for (gr_point cell = {0, 0}; cell.y < HEIGHT; cell.y++)
        for (cell.x = 0; cell.x < WIDTH; cell.x++)
            if (gr_explorer_knows(teacher, cell))
                gr_explorer_reveal(pupil, &cell, 1);
}

/* Advances the trip, and requires that `twin` would have taken the same step. */
static bool advance_alike(struct trip *trip, gr_explorer *twin)
{
    gr_point next = trip->at;

    share_knowledge(twin, trip->explorer);
    gr_explorer_step(twin, trip->at, &next);
    const bool moved = advance(trip);
    require(gr_point_equal(next, trip->at), "they part at step %d", trip->steps);
    return moved;
}

TEST_EACH(the_explorer_sees_all_that_can_be_reached, 60)
{
    struct trip trip = set_out_at_random(_i);
    require_sees_all_in_reach(&trip);
    end_trip(&trip);
}

TEST_EACH(it_ends_even_if_restarted_at_every_step, 20)
{
    struct trip trip = set_out_at_random(_i);

    while (advance(&trip))
        gr_explorer_restart(trip.explorer);
    require_sees_all_in_reach(&trip);
    end_trip(&trip);
}

TEST_EACH(it_sees_all_though_the_grid_changes_as_it_goes, 20)
{
    struct trip trip = set_out_at_random(_i);
    gr_rng rng = gr_rng_seed(_i, 1);

    while (trip.steps < 200 && advance(&trip)) {
        const gr_point near = {trip.at.x + gr_rng_between(&rng, -3, 3),
                               trip.at.y + gr_rng_between(&rng, -3, 3)};
        const uint8_t cost = gr_rng_below(&rng, 3);
        if (!gr_point_equal(near, trip.at))
            gr_grid_set(trip.grid, near, cost, cost > 0);
        look(&trip);
    }
    require_sees_all_in_reach(&trip);
    end_trip(&trip);
}

TEST_EACH(worlds_that_differ_only_where_unseen_give_the_same_steps, 12)
{
    struct trip trip = set_out_at_random(_i);
    gr_grid *other = gr_grid_new(WIDTH, HEIGHT, gr_grid_moves(trip.grid));
    gr_explorer *twin = gr_explorer_new(other, trip.radius);

    do
        copy_known(other, &trip, trip.steps % 3);
    while (advance_alike(&trip, twin));
    gr_explorer_free(twin);
    gr_grid_free(other);
    end_trip(&trip);
}

TEST_EACH(after_a_restart_it_acts_like_a_new_explorer_that_knows_as_much, 12)
{
    struct trip trip = set_out_at_random(_i);
    gr_explorer *twin = gr_explorer_new(trip.grid, trip.radius);

    while (trip.steps < 5 * _i && advance(&trip))
        continue;
    gr_explorer_restart(trip.explorer);
    while (advance_alike(&trip, twin))
        continue;
    gr_explorer_free(twin);
    end_trip(&trip);
}

static int32_t cost_between(const gr_grid *grid, gr_point from, gr_point to)
{
    int32_t *distances = reference_distances(grid, &(gr_source){from, 0}, 1);
    const int32_t cost = distances[to.y * WIDTH + to.x];

    free(distances);
    require(cost != GR_UNREACHED, "no known way to %d,%d", to.x, to.y);
    return cost;
}

TEST_EACH(each_step_is_on_a_shortest_known_way_to_a_target_that_holds_until_news, 12)
{
    struct trip trip = set_out_at_random(_i);
    gr_grid *known = gr_grid_new(WIDTH, HEIGHT, gr_grid_moves(trip.grid));
    gr_point target = trip.at;

    for (;;) {
        const gr_point from = trip.at, last_target = target;
        const bool may_change = trip.learnt || gr_point_equal(from, target);
        copy_known(known, &trip, 0);
        if (!advance(&trip))
            break;
        require(gr_explorer_target(trip.explorer, &target), "a step without a target");
        require(may_change || gr_point_equal(target, last_target), "it changed its mind");
        require(cost_between(known, from, target) ==
                    gr_grid_cost(known, trip.at) + cost_between(known, trip.at, target),
                "step %d is a detour", trip.steps);
    }
    ck_assert(!gr_explorer_target(trip.explorer, &target));
    gr_grid_free(known);
    end_trip(&trip);
}

static void reveal_rect(gr_explorer *explorer, gr_rect rect)
{
    for (gr_point cell = {0, rect.y}; cell.y < rect.y + rect.h; cell.y++)
        for (cell.x = rect.x; cell.x < rect.x + rect.w; cell.x++)
            gr_explorer_reveal(explorer, &cell, 1);
}

TEST(it_turns_back_as_soon_as_the_way_ahead_is_closed)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4,
                               ".......#", //
                               ".#####..", //
                               ".#####.#", //
                               ".......#");
    gr_explorer *explorer = gr_explorer_new(grid, 8);
    gr_point at = {0, 0};

    reveal_rect(explorer, (gr_rect){0, 0, 7, 4});
    reveal_rect(explorer, (gr_rect){7, 0, 1, 1});
    reveal_rect(explorer, (gr_rect){7, 2, 1, 2});
    ck_assert(gr_explorer_is_frontier(explorer, (gr_point){6, 1}));
    ck_assert_int_eq(gr_explorer_step(explorer, at, &at), GR_OK);
    assert_point(at, 1, 0);
    gr_grid_set(grid, (gr_point){5, 0}, 0, true);
    ck_assert_int_eq(gr_explorer_step(explorer, at, &at), GR_OK);
    assert_point(at, 0, 0);
    gr_explorer_free(explorer);
    gr_grid_free(grid);
}

TEST(it_goes_on_when_a_lock_is_opened)
{
    struct trip trip = set_out(drawn_grid(GR_MOVES_8, "....#...."), (gr_point){0, 0}, 2);

    require_sees_all_in_reach(&trip);
    ck_assert(!gr_explorer_knows(trip.explorer, (gr_point){5, 0}));
    gr_grid_set(trip.grid, (gr_point){4, 0}, 1, false);
    require_sees_all_in_reach(&trip);
    ck_assert(gr_explorer_knows(trip.explorer, (gr_point){8, 0}));
    end_trip(&trip);
}

TEST(it_steps_off_a_cell_that_has_become_solid)
{
    struct trip trip = set_out(drawn_grid(GR_MOVES_8, "......"), (gr_point){0, 0}, 2);

    gr_grid_set(trip.grid, trip.at, 0, true);
    ck_assert(advance(&trip));
    assert_point(trip.at, 1, 0);
    end_trip(&trip);
}

TEST(a_cell_that_was_stood_on_is_no_frontier_until_a_restart)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "....");
    gr_explorer *explorer = gr_explorer_new(grid, 8);
    gr_point at = {1, 0};

    reveal_rect(explorer, (gr_rect){1, 0, 2, 1});
    ck_assert_int_eq(gr_explorer_step(explorer, at, &at), GR_OK);
    ck_assert_int_eq(gr_explorer_step(explorer, at, &at), GR_NO_PATH);
    ck_assert(!gr_explorer_is_frontier(explorer, (gr_point){1, 0}));
    gr_explorer_restart(explorer);
    ck_assert(gr_explorer_is_frontier(explorer, (gr_point){1, 0}));
    gr_explorer_free(explorer);
    gr_grid_free(grid);
}

TEST(cells_outside_the_grid_are_refused)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "..");
    gr_explorer *explorer = gr_explorer_new(grid, 8);
    const gr_point cells[] = {{0, 0}, {2, 0}};
    gr_point next;

    ck_assert_ptr_null(gr_explorer_new(grid, -1));
    ck_assert_int_eq(gr_explorer_reveal(explorer, cells, 2), GR_OUTSIDE);
    ck_assert(!gr_explorer_knows(explorer, cells[0]));
    ck_assert(!gr_explorer_is_frontier(explorer, cells[1]));
    ck_assert_int_eq(gr_explorer_step(explorer, cells[1], &next), GR_OUTSIDE);
    gr_explorer_free(explorer);
    gr_grid_free(grid);
}

TEST(the_explorer_carries_on_after_each_failed_allocation)
{
    bool failed = true;

    for (long successes = 0; failed; successes++) {
        struct trip trip = set_out_at_random(1);
        gr_explorer_free(trip.explorer);
        fail_allocation_after(successes);
        trip.explorer = gr_explorer_new(trip.grid, trip.radius);
        if (!trip.explorer)
            trip.explorer = gr_explorer_new(trip.grid, trip.radius);
        look(&trip);
        while (advance(&trip))
            continue;
        failed = allocation_failed();
        require_sees_all_in_reach(&trip);
        end_trip(&trip);
    }
}

TEST(only_an_empty_list_of_cells_may_be_null)
{
    gr_grid *grid = open_grid(2, 2, GR_MOVES_4);
    gr_explorer *explorer = gr_explorer_new(grid, 0);

    ck_assert_int_eq(gr_explorer_reveal(explorer, NULL, 0), GR_OK);
    ck_assert_int_eq(gr_explorer_reveal(explorer, NULL, 1), GR_INVALID);
    gr_explorer_free(explorer);
    gr_grid_free(grid);
}
