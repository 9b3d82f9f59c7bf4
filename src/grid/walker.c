/* The depth-first walker. Its stack is explicit, so that it can stop after any frame. */
#include <stdlib.h>

#include "grid/array.h"
#include "grid/grid.h"

enum phase {
    STUCK,    /* no frame is left, and it is not on the goal */
    ENTERING, /* it has just stepped onto the top cell, and tried nothing there */
    LOOKING,  /* it has tried the direction that the top frame faces */
    ARRIVED
};

struct gr_walker {
    const gr_grid *grid;
    gr_rect bounds;
    gr_rect range; /* the cells that this search may enter */
    gr_point goal;
    gr_direction first_facing; /* the direction that is tried first at each cell */
    enum phase phase;

    gr_frame *stack;
    size_t depth, capacity;

    uint64_t *visited;     /* a bit for each cell */
    uint32_t *dirty_words; /* the words of `visited` that are not 0, and so need clearing */
    size_t dirty_count;
};

static const gr_point no_goal = {-1, -1};

gr_walker *gr_walker_new(const gr_grid *grid)
{
    gr_walker *walker = grid ? calloc(1, sizeof *walker) : NULL;
    if (!walker)
        return NULL;

    walker->grid = grid;
    walker->bounds = grid->window;
    const size_t words = (size_t)walker->bounds.w * (size_t)walker->bounds.h / WORD_BITS + 1;
    walker->visited = calloc(words, sizeof *walker->visited);
    walker->dirty_words = malloc(words * sizeof *walker->dirty_words);
    if (!walker->visited || !walker->dirty_words) {
        gr_walker_free(walker);
        return NULL;
    }
    return walker;
}

void gr_walker_free(gr_walker *walker)
{
    if (!walker)
        return;
    free(walker->stack);
    free(walker->visited);
    free(walker->dirty_words);
    free(walker);
}

static uint32_t visited_bit(const gr_walker *walker, gr_point cell)
{
    return (uint32_t)((cell.y - walker->bounds.y) * walker->bounds.w + cell.x - walker->bounds.x);
}

bool gr_walker_visited(const gr_walker *walker, gr_point cell)
{
    if (!gr_rect_contains(walker->bounds, cell))
        return false;
    const uint32_t bit = visited_bit(walker, cell);
    return walker->visited[bit / WORD_BITS] >> bit % WORD_BITS & 1;
}

static gr_status enter(gr_walker *walker, gr_point cell)
{
    gr_frame *stack =
        gr_array_reserve(walker->stack, &walker->capacity, walker->depth + 1, sizeof *stack);
    if (!stack)
        return GR_NO_MEMORY;
    walker->stack = stack;
    stack[walker->depth++] = (gr_frame){cell, walker->first_facing};
    walker->phase = ENTERING;

    const uint32_t bit = visited_bit(walker, cell);
    uint64_t *word = &walker->visited[bit / WORD_BITS];
    if (*word == 0)
        walker->dirty_words[walker->dirty_count++] = bit / WORD_BITS;
    *word |= UINT64_C(1) << bit % WORD_BITS;
    return GR_OK;
}

static void reset_search(gr_walker *walker)
{
    while (walker->dirty_count > 0)
        walker->visited[walker->dirty_words[--walker->dirty_count]] = 0;
    walker->depth = 0;
    walker->phase = STUCK;
}

gr_status gr_walker_start(gr_walker *walker, gr_point from, gr_point goal)
{
    gr_status status = grid_check_open(walker->grid, from);

    if (status == GR_OK)
        status = grid_check_open(walker->grid, goal);
    reset_search(walker);
    if (status != GR_OK)
        return status;
    walker->range = walker->bounds;
    walker->goal = goal;
    walker->first_facing = GR_EAST;
    return enter(walker, from);
}

gr_status gr_walker_roam(gr_walker *walker, gr_frame from, int32_t radius)
{
    const bool valid = radius >= 0 && (unsigned)from.facing < CARDINALS;
    const gr_status status = valid ? grid_check_open(walker->grid, from.cell) : GR_INVALID;

    reset_search(walker);
    if (status != GR_OK)
        return status;
    const int32_t reach = radius == 0 || radius > GR_MAX_SIDE ? GR_MAX_SIDE : radius;
    walker->range =
        (gr_rect){from.cell.x - reach, from.cell.y - reach, 2 * reach + 1, 2 * reach + 1};
    walker->goal = no_goal;
    walker->first_facing = from.facing;
    return enter(walker, from.cell);
}

static gr_direction clockwise(gr_direction facing)
{
    return (facing + 1U) % CARDINALS;
}

static bool faces_unvisited_cell(const gr_walker *walker, gr_frame frame)
{
    const gr_point ahead = gr_neighbour(frame.cell, frame.facing);
    return gr_rect_contains(walker->range, ahead) &&
           gr_grid_can_step(walker->grid, frame.cell, frame.facing) &&
           !gr_walker_visited(walker, ahead);
}

/* Returns to the previous cell, once all four directions of the top one have been tried. */
static gr_status backtrack(gr_walker *walker, gr_frame *frame)
{
    if (--walker->depth == 0) {
        walker->phase = STUCK;
        return GR_NO_PATH;
    }
    const gr_frame back = walker->stack[walker->depth - 1];
    *frame = (gr_frame){back.cell, opposite_direction(back.facing)};
    return GR_OK;
}

/*
 * The walker faces a new cell in one frame and enters it in the next, so the top of the stack is
 * always the cell of the last frame.
 */
gr_status gr_walker_next(gr_walker *walker, gr_frame *frame)
{
    if (walker->phase == STUCK || walker->phase == ARRIVED)
        return GR_NO_PATH;

    gr_frame *top = &walker->stack[walker->depth - 1];
    if (walker->phase == LOOKING && faces_unvisited_cell(walker, *top)) {
        const gr_status status = enter(walker, gr_neighbour(top->cell, top->facing));
        if (status != GR_OK)
            return status;
        top = &walker->stack[walker->depth - 1];
    }

    if (gr_point_equal(top->cell, walker->goal)) {
        top->facing = GR_SOUTH;
        walker->phase = ARRIVED;
    } else if (walker->phase == ENTERING) {
        walker->phase = LOOKING;
    } else if (clockwise(top->facing) != walker->first_facing) {
        top->facing = clockwise(top->facing);
    } else {
        return backtrack(walker, frame);
    }
    *frame = *top;
    return GR_OK;
}

gr_status gr_walker_finish(gr_walker *walker)
{
    gr_frame frame;
    gr_status status = GR_OK;

    while (status == GR_OK)
        status = gr_walker_next(walker, &frame);
    return walker->phase == ARRIVED ? GR_OK : status;
}

const gr_frame *gr_walker_route(const gr_walker *walker, size_t *count)
{
    *count = walker->depth;
    return walker->stack;
}
