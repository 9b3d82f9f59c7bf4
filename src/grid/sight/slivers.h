/*
 * Cuts an octant into 16 slivers, so that all of its light fits 16 bits.
 *
 * An octant is half a quadrant: the slopes from 0 to 1, or their mirror image. It is cut at each
 * slope where the edge of a shadow can cross a cell of the disc of radius 8. So in that disc a
 * sliver is either all lit or all dark. Each row here shows where its cells meet, and has a cell's
 * column on the slivers that touch its centre:
 *
 *      sliver     0   1   2   3   4   5   6   7   8   9  10  11  12  13  14  15
 *      depth 1  | 0   .   .   .   .   .   .   .   . | .   .   .   .   .   .   1 |
 *      depth 2  | 0   .   .   .   . | .   .   .   1   1   .   . | .   .   .   2 |
 *      depth 3  | 0   .   .   . | .   .   1   .   . | .   2   .   . | .   .   3 |
 *      depth 4  | 0   .   . | .   1   1   . | .   2   2 | .   3   3   . | .   4 |
 *      depth 5  | 0   . | .   .   1   . | .   2   . | 3   . | .   4   .   . | 5 |
 *      depth 6  | 0 | .   .   1   1 | .   2   . | 3  3|   4   . | 5   5   .   |
 *      depth 7  |0|   .   .   1   |   2   |   .  3  |
 *      depth 8  |0|
 *
 * In the last rows some cells meet inside a sliver, as their shadows there fall outside the disc.
 */
#ifndef GRID_SIGHT_SLIVERS_H
#define GRID_SIGHT_SLIVERS_H

#include "grid/sight/near.h"

enum { OCTANT_COLUMNS = 6 }; /* in its longest row */

/* 16 bits for each quadrant's positive columns, and then for each quadrant's negative ones. */
typedef uint16_t octants __attribute__((vector_size(2 * QUADRANTS * sizeof(uint16_t))));

/* The slivers that touch a cell, and its centre, with bit n for sliver n in every lane. */
struct cell_slivers {
    octants width, centre;
};

/*
 * By depth from 1, and column. The table is out of the caster's view on purpose. If gcc knows the
 * numbers, it spends three instructions on building each vector instead of reading it from here.
 */
extern const struct cell_slivers gr_cell_slivers[NEAR_RADIUS][OCTANT_COLUMNS]
    __attribute__((visibility("hidden")));

#endif
