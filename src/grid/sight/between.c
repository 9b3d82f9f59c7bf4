/*
 * Says whether one cell sees another, without a cast.
 *
 * It follows only the beam of slopes that end on the target. Nearer the origin, that beam is less
 * than a cell wide. So in each row it crosses one cell or two, a wall there can only trim one of
 * its sides, and what is left is still one beam.
 */
#include "grid/grid.h"
#include "grid/sight/sight.h"
#include "grid/sight/wedges.h"

bool gr_grid_sees(const gr_grid *grid, gr_point from, gr_point to)
{
    if (!grid_contains(grid, from) || !grid_contains(grid, to))
        return false;
    const struct wedge_cell target = to_wedge(grid->moves, from, to);
    if (target.depth == 0)
        return true;

    struct slope start = edge_before(target.depth, target.column);
    struct slope end = edge_before(target.depth, target.column + 1);
    start.rise = max_i32(start.rise, -start.run); /* a diagonal is the edge of its quadrant */
    end.rise = min_i32(end.rise, end.run);
    for (int32_t depth = 1; depth < target.depth; depth++) {
        const struct wedge_cell low = {target.wedge, depth, column_ties_up(start, depth)};
        const struct wedge_cell high = {target.wedge, depth, column_ties_down(end, depth)};
        const bool low_clear = gr_grid_transparent(grid, from_wedge(grid->moves, from, low));
        const bool high_clear = gr_grid_transparent(grid, from_wedge(grid->moves, from, high));

        if (!low_clear && !high_clear)
            return false;
        if (!low_clear)
            start = edge_before(depth, high.column);
        if (!high_clear)
            end = edge_before(depth, high.column);
    }
    return !gr_grid_transparent(grid, to) ||
           (side_of_slope(start, target.depth, target.column) >= 0 &&
            side_of_slope(end, target.depth, target.column) <= 0);
}
