/* Says whether one cell sees another, without a cast. */
#include "grid/grid.h"
#include "grid/sight/beam.h"

struct viewpoint {
    const gr_grid *grid;
    gr_point origin;
};

static inline bool is_transparent(const void *map, struct wedge_cell cell)
{
    const struct viewpoint *from = map;
    return gr_grid_transparent(from->grid, from_wedge(from->grid->moves, from->origin, cell));
}

bool gr_grid_sees(const gr_grid *grid, gr_point from, gr_point to)
{
    if (!grid_contains(grid, from) || !grid_contains(grid, to))
        return false;
    const struct wedge_cell target = to_wedge(grid->moves, from, to);
    struct beam beam;

    if (target.depth == 0)
        return true;
    if (!trace_beam(is_transparent, &(struct viewpoint){grid, from}, target, &beam))
        return false;
    return !gr_grid_transparent(grid, to) ||
           (side_of_slope(beam.start, target.depth, target.column) >= 0 &&
            side_of_slope(beam.end, target.depth, target.column) <= 0);
}
