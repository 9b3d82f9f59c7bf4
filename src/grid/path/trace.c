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

/* A route that is being listed from its end. */
struct tracer {
    gr_moves moves;
    gr_point *first, cell; /* the first point so far, and its value */
};

enum { POINTS_PER_TURN = 8 };

typedef int32_t two_points __attribute__((vector_size(2 * sizeof(gr_point)), aligned(4)));

/*
 * Goes back along a leg. So that most legs take one turn of the loop, it writes up to
 * POINTS_PER_TURN more points before those that count.
 */
static inline void list_backwards(struct leg leg, struct tracer *tracer)
{
    const gr_point step = leg.step, cell = tracer->cell;
    const two_points one = {step.x, step.y, step.x, step.y};
    two_points pair = {cell.x, cell.y, cell.x + step.x, cell.y + step.y};
    two_points *at = (two_points *)tracer->first;

    tracer->first -= leg.steps;
    tracer->cell = (gr_point){cell.x - leg.steps * step.x, cell.y - leg.steps * step.y};
    do {
#pragma GCC unroll 4
        for (int i = 0; i < POINTS_PER_TURN / 2; i++)
            *--at = pair -= 2 * one;
    } while ((gr_point *)at > tracer->first);
}

SPECIALISED void go_back_to(struct tracer *tracer, gr_point from)
{
    const struct legs legs = split_into_legs(tracer->moves, from, tracer->cell);

    list_backwards(legs.of[1], tracer);
    list_backwards(legs.of[0], tracer);
    tracer->cell = from;
}

/* Goes back through the nodes that a shortcut to `node` has skipped. */
SPECIALISED bool go_back_along_shortcut(struct tracer *tracer, struct jump_graph *graph,
                                        uint32_t arrival, uint32_t node)
{
    const struct edge reached = {.arrival = arrival,
                                 .cell = graph->cell_of[arrival / GR_DIRECTIONS]};
    struct chain chain;

    if (!gr_shortcuts_retrace(graph, reached, node, &chain))
        return false;
    while (chain.count > 0)
        go_back_to(tracer, point_of(chain.cells[--chain.count]));
    return true;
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

    struct tracer tracer = {grid->moves, &path->points[room - 1], end};
    *tracer.first = end;
    for (uint32_t node = last;;) {
        go_back_to(&tracer, cell_of_node(path, jumps, node));
        if (node == START_NODE)
            break;

        const uint32_t parent = path->parents[node], arrival = parent & ~BY_SHORTCUT;
        if (parent & BY_SHORTCUT && !go_back_along_shortcut(&tracer, &path->graph, arrival, node))
            return GR_NO_MEMORY;
        node = parent & BY_SHORTCUT ? arrival / GR_DIRECTIONS : parent;
    }
    path->count = (size_t)(path->points + room - tracer.first);
    memmove(path->points, tracer.first, path->count * sizeof *path->points);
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
