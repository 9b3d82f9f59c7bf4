/*
 * Follows only the light that is aimed at one cell.
 *
 * The beam starts as the slopes that end on the target. Nearer the origin it is less than a cell
 * wide. So in each row it crosses one cell or two, a wall there can only trim one of its sides, and
 * what is left is still one beam.
 */
#ifndef GRID_SIGHT_BEAM_H
#define GRID_SIGHT_BEAM_H

#include "grid/sight/sight.h"
#include "grid/specialised.h"

struct beam {
    struct slope start, end;
};

typedef bool transparency_test(const void *map, struct wedge_cell cell);

/* Finds the light that gets to `target`, which is not the origin. False if there is none. */
SPECIALISED bool trace_beam(transparency_test *is_transparent, const void *map,
                            struct wedge_cell target, struct beam *beam)
{
    struct slope start = edge_before(target.depth, target.column);
    struct slope end = edge_before(target.depth, target.column + 1);

    start.rise = max_i32(start.rise, -start.run); /* a diagonal is the edge of its quadrant */
    end.rise = min_i32(end.rise, end.run);
    for (int32_t depth = 1; depth < target.depth; depth++) {
        const struct wedge_cell low = {target.wedge, depth, column_ties_up(start, depth)};
        const struct wedge_cell high = {target.wedge, depth, column_ties_down(end, depth)};
        const bool low_clear = is_transparent(map, low), high_clear = is_transparent(map, high);

        if (!low_clear && !high_clear)
            return false;
        if (!low_clear)
            start = edge_before(depth, high.column);
        if (!high_clear)
            end = edge_before(depth, high.column);
    }
    *beam = (struct beam){start, end};
    return true;
}

#endif
