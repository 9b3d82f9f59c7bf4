/* Lists the cells of the route that a search has found, going back from its end. */
#include "grid/legs.h"
#include "grid/path/path.h"

static gr_direction step_into(const gr_path *path, uint32_t index)
{
    return path->nodes[index].stamp % GR_DIRECTIONS;
}

gr_status gr_path_trace_steps(gr_path *path, gr_point from, gr_point to)
{
    const gr_grid *grid = path->grid;
    size_t count = 1;

    for (uint32_t index = grid_index(grid, to); index != grid_index(grid, from); count++)
        index -= grid->offsets[step_into(path, index)];
    if (!path_reserve_points(path, count))
        return GR_NO_MEMORY;

    path->count = count;
    while (count > 0) {
        path->points[--count] = to;
        to = neighbour_of(to, opposite_direction(step_into(path, grid_index(grid, to))));
    }
    return GR_OK;
}

static inline gr_point cell_of_node(const gr_path *path, bool jumps, uint32_t node)
{
    if (node == START_NODE)
        return path->query.from;
    return jumps ? point_of(path->graph.cell_of[node]) : grid_point(path->grid, node);
}

enum { POINTS_PER_TURN = 8 };

typedef int32_t two_points __attribute__((vector_size(2 * sizeof(gr_point)), aligned(4)));

/*
 * Lists the cells of a leg that ends at `cell`, before the point `last`, and moves both to its
 * start. So that most legs take one turn of the loop, it writes up to POINTS_PER_TURN more before
 * those.
 */
static inline void list_backwards(struct leg leg, gr_point *cell, gr_point **last)
{
    const gr_point step = leg.step;
    const two_points one = {step.x, step.y, step.x, step.y};
    two_points pair = {cell->x, cell->y, cell->x + step.x, cell->y + step.y};
    two_points *at = (two_points *)*last;

    *last -= leg.steps;
    *cell = (gr_point){cell->x - leg.steps * step.x, cell->y - leg.steps * step.y};
    do {
#pragma GCC unroll 4
        for (int i = 0; i < POINTS_PER_TURN / 2; i++)
            *--at = pair -= 2 * one;
    } while ((gr_point *)at > *last);
}

/* The route is listed at the end of room for as many steps as its cost allows, and then moved. */
gr_status gr_path_trace_parents(gr_path *path, bool jumps, uint32_t last, gr_point end)
{
    const gr_grid *grid = path->grid;
    const size_t most_steps = (uint32_t)path->cost / grid->straight;
    const size_t room =
        POINTS_PER_TURN + 1 + (most_steps < grid->open_count ? most_steps : grid->open_count);
    if (!path_reserve_points(path, room))
        return GR_NO_MEMORY;

    gr_point *first = &path->points[room - 1], cell = *first = end;
    for (uint32_t node = last;; node = path->parents[node]) {
        const struct legs legs =
            split_into_legs(grid->moves, cell_of_node(path, jumps, node), cell);
        list_backwards(legs.of[1], &cell, &first);
        list_backwards(legs.of[0], &cell, &first);
        if (node == START_NODE)
            break;
    }
    path->count = (size_t)(path->points + room - first);
    memmove(path->points, first, path->count * sizeof *first);
    return GR_OK;
}

void gr_path_reverse(gr_path *path)
{
    for (gr_point *low = path->points, *high = low + path->count - 1; low < high; low++, high--) {
        const gr_point point = *low;
        *low = *high;
        *high = point;
    }
}
