/* Tests the depth-first walker against plain recursion. */
#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

enum { SIDE = 14, CELLS = SIDE * SIDE };

struct reference {
    const gr_grid *grid;
    gr_rect range;
    gr_point goal;
    gr_direction first;
    bool visited[SIDE][SIDE];
    gr_frame trace[5 * CELLS], route[CELLS];
    size_t frames, depth;
};

static const gr_point nowhere = {-1, -1};

static struct reference prepare(const gr_grid *grid, gr_point goal, gr_direction first)
{
    return (struct reference){
        .grid = grid, .range = gr_grid_bounds(grid), .goal = goal, .first = first};
}

static bool recurse(struct reference *search, gr_point cell)
{
    const size_t depth = search->depth++;

    search->visited[cell.y][cell.x] = true;
    if (gr_point_equal(cell, search->goal)) {
        search->route[depth] = search->trace[search->frames++] = (gr_frame){cell, GR_SOUTH};
        return true;
    }
    for (unsigned turn = 0; turn < 4; turn++) {
        const gr_direction facing = (search->first + turn) % 4;
        const gr_point ahead = gr_neighbour(cell, facing);
        search->route[depth] = search->trace[search->frames++] = (gr_frame){cell, facing};
        if (!gr_grid_cost(search->grid, ahead) || !gr_rect_contains(search->range, ahead) ||
            search->visited[ahead.y][ahead.x])
            continue;
        if (recurse(search, ahead))
            return true;
        search->trace[search->frames++] = (gr_frame){cell, (facing + 2) % 4};
    }
    search->depth--;
    return false;
}

static bool same_frame(gr_frame a, gr_frame b)
{
    return gr_point_equal(a.cell, b.cell) && a.facing == b.facing;
}

/* Compares each frame with the reference's. A frame that ran out of memory is tried again. */
static void require_same_search(gr_walker *walker, struct reference *search, gr_point from)
{
    const bool found = recurse(search, from);
    gr_frame frame;
    size_t depth;

    for (size_t i = 0; i < search->frames; i++) {
        gr_status status = gr_walker_next(walker, &frame);
        if (status == GR_NO_MEMORY)
            status = gr_walker_next(walker, &frame);
        require(status == GR_OK && same_frame(frame, search->trace[i]), "frame %zu differs", i);
        const gr_frame *stack = gr_walker_route(walker, &depth);
        require(gr_point_equal(stack[depth - 1].cell, frame.cell), "the stack ends elsewhere");
    }
    require(gr_walker_next(walker, &frame) == GR_NO_PATH, "a frame too many");
    require(gr_walker_finish(walker) == (found ? GR_OK : GR_NO_PATH), "the wrong outcome");

    const gr_frame *route = gr_walker_route(walker, &depth);
    require(depth == search->depth, "a route of %zu, not %zu", depth, search->depth);
    for (size_t i = 0; i < depth; i++)
        require(same_frame(route[i], search->route[i]), "cell %zu of the route differs", i);
    for (gr_point cell = {0, 0}; cell.y < SIDE; cell.y++)
        for (cell.x = 0; cell.x < SIDE; cell.x++)
            require(gr_walker_visited(walker, cell) == search->visited[cell.y][cell.x],
                    "the visit to %d,%d differs", cell.x, cell.y);
}

/* Returns the remaining frames as text, each as its column and an arrow. */
static const char *trace_along_row(gr_walker *walker)
{
    static char text[128];
    char *end = text;

    for (gr_frame frame; gr_walker_next(walker, &frame) == GR_OK;) {
        *end++ = (char)('0' + frame.cell.x);
        *end++ = ">v<^"[frame.facing];
        *end++ = ' ';
    }
    *end = '\0';
    return text;
}

TEST(the_walker_backs_out_of_a_dead_end_and_carries_on_from_the_start)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "...#");
    gr_walker *walker = gr_walker_new(grid);

    ck_assert_int_eq(gr_walker_start(walker, (gr_point){1, 0}, (gr_point){0, 0}), GR_OK);
    ck_assert_str_eq(trace_along_row(walker), "1> 2> 2v 2< 2^ 1< 1v 1< 0v ");
    gr_walker_free(walker);
    gr_grid_free(grid);
}

TEST(a_start_that_is_the_goal_is_one_frame)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "...");
    gr_walker *walker = gr_walker_new(grid);

    ck_assert_int_eq(gr_walker_start(walker, (gr_point){1, 0}, (gr_point){1, 0}), GR_OK);
    ck_assert_str_eq(trace_along_row(walker), "1v ");
    ck_assert_int_eq(gr_walker_finish(walker), GR_OK);
    gr_walker_free(walker);
    gr_grid_free(grid);
}

TEST(the_walker_does_not_enter_a_cell_that_closed_while_it_looked)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "...");
    gr_walker *walker = gr_walker_new(grid);
    gr_frame frame;

    gr_walker_start(walker, (gr_point){0, 0}, (gr_point){2, 0});
    gr_walker_next(walker, &frame);
    gr_grid_set(grid, (gr_point){1, 0}, 0, false);
    ck_assert_str_eq(trace_along_row(walker), "0v 0< 0^ ");
    gr_walker_free(walker);
    gr_grid_free(grid);
}

TEST(a_bad_start_is_named_and_leaves_no_search)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, "..#");
    gr_walker *walker = gr_walker_new(grid);
    const gr_point open = {0, 0}, wall = {2, 0}, outside = {0, -1};

    ck_assert_int_eq(gr_walker_finish(walker), GR_NO_PATH);
    ck_assert_int_eq(gr_walker_start(walker, open, open), GR_OK);
    ck_assert_int_eq(gr_walker_start(walker, wall, open), GR_SOLID);
    ck_assert_int_eq(gr_walker_start(walker, open, wall), GR_SOLID);
    ck_assert_int_eq(gr_walker_start(walker, open, outside), GR_OUTSIDE);
    ck_assert_int_eq(gr_walker_roam(walker, (gr_frame){outside, GR_EAST}, 1), GR_OUTSIDE);
    ck_assert_int_eq(gr_walker_roam(walker, (gr_frame){open, GR_SOUTH_EAST}, 1), GR_INVALID);
    ck_assert_int_eq(gr_walker_roam(walker, (gr_frame){open, GR_EAST}, -1), GR_INVALID);
    ck_assert_int_eq(gr_walker_finish(walker), GR_NO_PATH);
    ck_assert(!gr_walker_visited(walker, open) && !gr_walker_visited(walker, outside));
    gr_walker_free(walker);
    gr_grid_free(grid);
}

TEST_EACH(searches_and_roams_are_those_of_plain_recursion, 20)
{
    gr_rng rng = gr_rng_seed(_i, 0);
    gr_grid *grid = random_grid(&rng, SIDE, SIDE, _i % 4, 10 + 2 * _i, 3);
    gr_walker *walker = gr_walker_new(grid);

    for (int round = 0; round < 40; round++) {
        const gr_point from = random_open_cell(&rng, grid);
        struct reference search = prepare(grid, random_open_cell(&rng, grid), GR_EAST);
        require(gr_walker_start(walker, from, search.goal) == GR_OK, "no start");
        require_same_search(walker, &search, from);

        const int32_t radius = round % 5;
        struct reference roam = prepare(grid, nowhere, round % 4);
        if (radius > 0)
            roam.range =
                (gr_rect){from.x - radius, from.y - radius, 2 * radius + 1, 2 * radius + 1};
        require(gr_walker_roam(walker, (gr_frame){from, roam.first}, radius) == GR_OK, "no roam");
        require_same_search(walker, &roam, from);
    }
    gr_walker_free(walker);
    gr_grid_free(grid);
}

TEST(the_walker_carries_on_after_each_failed_allocation)
{
    gr_grid *grid = open_grid(SIDE, SIDE, GR_MOVES_4);
    const gr_frame from = {{0, 0}, GR_EAST};
    long successes = 0;

    do {
        struct reference roam = prepare(grid, nowhere, from.facing);
        fail_allocation_after(successes++);
        gr_walker *walker = gr_walker_new(grid);
        if (!walker)
            continue;
        if (gr_walker_roam(walker, from, 0) == GR_NO_MEMORY)
            gr_walker_roam(walker, from, 0);
        require_same_search(walker, &roam, from.cell);
        gr_walker_free(walker);
    } while (allocation_failed());
    ck_assert_int_gt(successes, 4);
    gr_grid_free(grid);
}
