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

/* Lists the direct way from a cell to the point `last`, before that point. Returns the first. */
static inline gr_point *list_backwards(gr_moves moves, gr_point from, gr_point *last)
{
    gr_point cell = *last;
    const struct legs legs = split_into_legs(moves, from, cell);

    for (int32_t i = 0; i < legs.of[0].steps + legs.of[1].steps; i++) {
        const gr_point step = i < legs.of[1].steps ? legs.of[1].step : legs.of[0].step;
        *--last = cell = (gr_point){cell.x - step.x, cell.y - step.y};
    }
    return last;
}

gr_status gr_path_trace_parents(gr_path *path, bool jumps, uint32_t last, gr_point end)
{
    const gr_moves moves = path->grid->moves;
    size_t count = 1;
    gr_point to = end;

    for (uint32_t node = last;; node = path->parents[node]) {
        const gr_point from = cell_of_node(path, jumps, node);
        count += (size_t)fewest_steps(moves, from, to);
        to = from;
        if (node == START_NODE)
            break;
    }
    if (!path_reserve_points(path, count))
        return GR_NO_MEMORY;

    gr_point *point = &path->points[count - 1];
    *point = end;
    for (uint32_t node = last; point > path->points; node = path->parents[node])
        point = list_backwards(moves, cell_of_node(path, jumps, node), point);
    path->count = count;
    return GR_OK;
}
