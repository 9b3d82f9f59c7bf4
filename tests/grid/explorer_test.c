/* Tests the explorer, by walking it about with real sight. */
#include <stdlib.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

enum { WIDTH = 40, HEIGHT = 20, MAX_STEPS = 4000 };

struct walk {
    gr_grid *grid;
    gr_sight *sight;
    gr_explorer *explorer;
    int32_t radius;
    gr_point at;
    int steps;
    bool saw_new_cells; /* by the last look */
};

static void look(struct walk *walk)
{
    size_t count;

    if (gr_sight_cast(walk->sight, walk->at, walk->radius) == GR_NO_MEMORY)
        gr_sight_cast(walk->sight, walk->at, walk->radius);
    const gr_point *cells = gr_sight_cells(walk->sight, &count);
    walk->saw_new_cells = false;
    for (size_t i = 0; i < count; i++)
        walk->saw_new_cells |= !gr_explorer_knows(walk->explorer, cells[i]);
    require(gr_explorer_reveal(walk->explorer, cells, count) == GR_OK, "cannot reveal");
}

/* The walk takes ownership of the grid. */
static struct walk start_walk(gr_grid *grid, gr_point start, int32_t radius)
{
    struct walk walk = {
        .grid = grid,
        .sight = gr_sight_new(grid),
        .explorer = gr_explorer_new(grid, radius),
        .radius = radius,
        .at = start,
    };
    look(&walk);
    return walk;
}

static void end_walk(struct walk *walk)
{
    gr_explorer_free(walk->explorer);
    gr_sight_free(walk->sight);
    gr_grid_free(walk->grid);
}

/* Takes one step, which must be legal and onto known ground. False when there is none. */
static bool advance(struct walk *walk)
{
    gr_point next;
    gr_direction direction;
    gr_status status = gr_explorer_step(walk->explorer, walk->at, &next);

    if (status == GR_NO_MEMORY)
        status = gr_explorer_step(walk->explorer, walk->at, &next);
    if (status == GR_NO_PATH)
        return false;
    require(status == GR_OK && gr_direction_between(walk->at, next, &direction) &&
                gr_grid_can_step(walk->grid, walk->at, direction) &&
                gr_explorer_knows(walk->explorer, next),
            "a bad step from %d,%d", walk->at.x, walk->at.y);
    require(++walk->steps < MAX_STEPS, "it never ends");
    walk->at = next;
    look(walk);
    return true;
}

static void require_sees_all_in_reach(struct walk *walk)
{
    while (advance(walk))
        continue;

    const gr_rect bounds = gr_grid_bounds(walk->grid);
    int32_t *distances = reference_distances(walk->grid, &(gr_source){walk->at, 0}, 1);
    for (gr_point cell = {0, 0}; cell.y < bounds.h; cell.y++)
        for (cell.x = 0; cell.x < bounds.w; cell.x++)
            require(distances[cell.y * bounds.w + cell.x] == GR_UNREACHED ||
                        gr_explorer_knows(walk->explorer, cell),
                    "%d,%d is unseen", cell.x, cell.y);
    free(distances);
}

/* Starts in a world of any move rule, with walls, costs, opaque floor and transparent walls. */
static struct walk start_random_walk(int seed)
{
    static const int32_t radii[] = {2, 3, 8, 0, 30};
    gr_rng rng = gr_rng_seed(seed, 0);
    gr_grid *grid = random_grid(&rng, WIDTH, HEIGHT, seed % 4, 25, seed % 3 ? 0 : 30);

    for (int i = 0; i < 60; i++)
        gr_grid_set(grid, random_open_cell(&rng, grid), i % 2, i % 2 == 0);
    return start_walk(grid, random_open_cell(&rng, grid), radii[seed % ROWS(radii)]);
}

/* Fills `copy` with the costs that the explorer knows, and with `unseen_cost` elsewhere. */
static void copy_known(gr_grid *copy, const struct walk *walk, uint8_t unseen_cost)
{
    for (gr_point cell = {0, 0}; cell.y < HEIGHT; cell.y++)
        for (cell.x = 0; cell.x < WIDTH; cell.x++) {
            const bool known = gr_explorer_knows(walk->explorer, cell);
            gr_grid_set(copy, cell, known ? gr_grid_cost(walk->grid, cell) : unseen_cost, false);
        }
}

static void copy_revealed(gr_explorer *to, const gr_explorer *from)
{
    for (gr_point cell = {0, 0}; cell.y < HEIGHT; cell.y++)
        for (cell.x = 0; cell.x < WIDTH; cell.x++)
            if (gr_explorer_knows(from, cell))
                gr_explorer_reveal(to, &cell, 1);
}

/* Advances the walk, and requires that `twin` would have taken the same step. */
static bool advance_with_twin(struct walk *walk, gr_explorer *twin)
{
    gr_point next = walk->at;

    copy_revealed(twin, walk->explorer);
    gr_explorer_step(twin, walk->at, &next);
    const bool moved = advance(walk);
    require(gr_point_equal(next, walk->at), "they part at step %d", walk->steps);
    return moved;
}

TEST_EACH(the_explorer_sees_all_that_can_be_reached, 60)
{
    struct walk walk = start_random_walk(_i);
    require_sees_all_in_reach(&walk);
    end_walk(&walk);
}

TEST_EACH(it_ends_even_if_restarted_at_every_step, 20)
{
    struct walk walk = start_random_walk(_i);

    while (advance(&walk))
        gr_explorer_restart(walk.explorer);
    require_sees_all_in_reach(&walk);
    end_walk(&walk);
}

TEST_EACH(it_sees_all_though_the_grid_changes_as_it_goes, 20)
{
    struct walk walk = start_random_walk(_i);
    gr_rng rng = gr_rng_seed(_i, 1);

    while (walk.steps < 200 && advance(&walk)) {
        const gr_point near = {walk.at.x + gr_rng_between(&rng, -3, 3),
                               walk.at.y + gr_rng_between(&rng, -3, 3)};
        const uint8_t cost = gr_rng_below(&rng, 3);
        if (!gr_point_equal(near, walk.at))
            gr_grid_set(walk.grid, near, cost, cost > 0);
        look(&walk);
    }
    require_sees_all_in_reach(&walk);
    end_walk(&walk);
}

TEST_EACH(worlds_that_differ_only_where_unseen_give_the_same_steps, 12)
{
    struct walk walk = start_random_walk(_i);
    gr_grid *other = gr_grid_new(WIDTH, HEIGHT, gr_grid_moves(walk.grid));
    gr_explorer *twin = gr_explorer_new(other, walk.radius);

    do
        copy_known(other, &walk, walk.steps % 3);
    while (advance_with_twin(&walk, twin));
    gr_explorer_free(twin);
    gr_grid_free(other);
    end_walk(&walk);
}

TEST_EACH(after_a_restart_it_acts_like_a_new_explorer_that_knows_as_much, 12)
{
    struct walk walk = start_random_walk(_i);
    gr_explorer *twin = gr_explorer_new(walk.grid, walk.radius);

    while (walk.steps < 5 * _i && advance(&walk))
        continue;
    gr_explorer_restart(walk.explorer);
    while (advance_with_twin(&walk, twin))
        continue;
    gr_explorer_free(twin);
    end_walk(&walk);
}

static int32_t cost_between(const gr_grid *grid, gr_point from, gr_point to)
{
    int32_t *distances = reference_distances(grid, &(gr_source){from, 0}, 1);
    const int32_t cost = distances[to.y * WIDTH + to.x];

    free(distances);
    require(cost != GR_UNREACHED, "no known way to %d,%d", to.x, to.y);
    return cost;
}

TEST_EACH(each_step_is_on_a_shortest_known_route_to_a_target_that_is_kept_until_more_is_seen, 12)
{
    struct walk walk = start_random_walk(_i);
    gr_grid *known = gr_grid_new(WIDTH, HEIGHT, gr_grid_moves(walk.grid));
    gr_point target = walk.at;

    for (;;) {
        const gr_point from = walk.at, last_target = target;
        const bool may_change = walk.saw_new_cells || gr_point_equal(from, target);
        copy_known(known, &walk, 0);
        if (!advance(&walk))
            break;
        require(gr_explorer_target(walk.explorer, &target), "a step without a target");
        require(may_change || gr_point_equal(target, last_target), "it changed its mind");
        require(cost_between(known, from, target) ==
                    gr_grid_cost(known, walk.at) + cost_between(known, walk.at, target),
                "step %d is a detour", walk.steps);
    }
    ck_assert(!gr_explorer_target(walk.explorer, &target));
    gr_grid_free(known);
    end_walk(&walk);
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

/* The unseen east is two steps away, and a single unseen cell to the north is five. */
TEST(it_clears_a_small_pocket_before_a_nearer_expanse)
{
    enum { EAST_EDGE = 8 };
    const gr_point start = {5, 12}, pocket = {5, 6};
    gr_grid *grid = gr_grid_new(2 * WIDTH, HEIGHT, GR_MOVES_4);
    gr_explorer *explorer = gr_explorer_new(grid, 1);
    gr_point next;

    for (gr_point cell = {0, 0}; cell.y < HEIGHT; cell.y++) {
        for (cell.x = 0; cell.x < 2 * WIDTH; cell.x++) {
            gr_grid_set(grid, cell, 1, true);
            if (cell.x < EAST_EDGE && !gr_point_equal(cell, pocket))
                gr_explorer_reveal(explorer, &cell, 1);
        }
    }
    ck_assert_int_eq(gr_explorer_step(explorer, start, &next), GR_OK);
    assert_point(next, start.x, start.y - 1);
    gr_explorer_free(explorer);
    gr_grid_free(grid);
}

TEST(on_hexagons_a_radius_of_one_shows_every_step)
{
    gr_grid *grid = drawn_grid(GR_MOVES_HEX,
                               "##.", //
                               "#.#", //
                               "@##");
    struct walk walk = start_walk(grid, (gr_point){0, 2}, 1);

    require_sees_all_in_reach(&walk);
    ck_assert(gr_explorer_knows(walk.explorer, (gr_point){2, 0}));
    end_walk(&walk);
}

/* Only the two cells marked ? are unseen. The one at 1,3 is two hexagons from the step south. */
TEST(on_hexagons_it_takes_the_step_that_has_more_unseen_cells_in_range)
{
    gr_grid *grid = drawn_grid(GR_MOVES_HEX,
                               "###@.####", //
                               "###.....?", //
                               "#########", //
                               "#?#######");
    gr_explorer *explorer = gr_explorer_new(grid, 2);
    gr_point at = {3, 0};

    for (gr_point cell = {0, 0}; cell.y < 4; cell.y++)
        for (cell.x = 0; cell.x < 9; cell.x++)
            if (!gr_point_equal(cell, (gr_point){8, 1}) && !gr_point_equal(cell, (gr_point){1, 3}))
                gr_explorer_reveal(explorer, &cell, 1);
    ck_assert_int_eq(gr_explorer_step(explorer, at, &at), GR_OK);
    assert_point(at, 3, 1);
    gr_explorer_free(explorer);
    gr_grid_free(grid);
}

TEST(it_goes_on_when_a_lock_is_opened)
{
    struct walk walk = start_walk(drawn_grid(GR_MOVES_8, "....#...."), (gr_point){0, 0}, 2);

    require_sees_all_in_reach(&walk);
    ck_assert(!gr_explorer_knows(walk.explorer, (gr_point){5, 0}));
    gr_grid_set(walk.grid, (gr_point){4, 0}, 1, false);
    require_sees_all_in_reach(&walk);
    ck_assert(gr_explorer_knows(walk.explorer, (gr_point){8, 0}));
    end_walk(&walk);
}

TEST(it_steps_off_a_cell_that_has_become_solid)
{
    struct walk walk = start_walk(drawn_grid(GR_MOVES_8, "......"), (gr_point){0, 0}, 2);

    gr_grid_set(walk.grid, walk.at, 0, true);
    ck_assert(advance(&walk));
    assert_point(walk.at, 1, 0);
    end_walk(&walk);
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
        struct walk walk = start_random_walk(1);
        gr_explorer_free(walk.explorer);
        fail_allocation_after(successes);
        walk.explorer = gr_explorer_new(walk.grid, walk.radius);
        if (!walk.explorer)
            walk.explorer = gr_explorer_new(walk.grid, walk.radius);
        look(&walk);
        while (advance(&walk))
            continue;
        failed = allocation_failed();
        require_sees_all_in_reach(&walk);
        end_walk(&walk);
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
