/* Starts a search on the shared nodes, and lists the route that single steps have left in them. */
#include "grid/path/path.h"

uint32_t gr_path_new_stamp(gr_path *path)
{
    if (path->stamp > UINT32_MAX - 2 * DIRECTION_SETS) {
        memset(path->nodes, 0, path->grid->size * sizeof *path->nodes);
        path->stamp = 0;
    }
    return path->stamp += DIRECTION_SETS;
}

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
