/*
 * Segments: straight lines of steps that lead down a wave.
 *
 * A segment mixes the two directions that lie on either side of the true line. At each cell it
 * takes the one that keeps it nearer to the line, or the other if only that one leads down the
 * wave. It is blocked if neither does, or if it would be a whole cell from the line.
 *
 *      a * . . . . .        a * . . . . .
 *      . . * * * . .        . . * * * * .      The wall deflects the second segment.
 *      . . . . . * b        . . . . . # b
 */
#ifndef GRID_WAVE_SEGMENT_H
#define GRID_WAVE_SEGMENT_H

#include "gridrogue.h"

/* Returns the set of the directions that a segment between two cells uses. */
unsigned gr_segment_directions(gr_moves moves, gr_point from, gr_point to);

/*
 * Whether a segment leads down the wave from `from` to `to`. Unless `cells` is NULL, it writes the
 * cells after `from` there, as far as it gets. A whole segment has fewest_steps of them.
 */
bool gr_segment_trace(const gr_wave *wave, gr_point from, gr_point to, gr_point *cells);

/* Returns a cell's distance from the line through `start` and `end`, times that line's length. */
static inline int64_t line_offset(gr_point cell, gr_point start, gr_point end)
{
    const int64_t cross = (int64_t)(end.x - cell.x) * (end.y - start.y) -
                          (int64_t)(end.y - cell.y) * (end.x - start.x);
    return cross < 0 ? -cross : cross;
}

#endif
