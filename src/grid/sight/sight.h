/*
 * What a cast leaves behind: Albert Ford's symmetric shadowcasting, kept as a list of sectors.
 *
 * The view is four quadrants. In each, a cell lies at a depth from the origin and at a column
 * across. A sector is the part of one row that light reaches, between two slopes:
 *
 *      depth 3    . . . . - - .      A wall's shadow starts at its middle, one cell wide, as if it
 *      depth 2      . . . # .        were a diamond. A wall is seen if any of that width is lit.
 *      depth 1        . . .          Floor is seen only if its centre is, which is what makes sight
 *                       @            symmetric. Row 3 here is two sectors.
 *
 * All cells of a sector are seen but perhaps its two ends, and the sectors are found in order. So
 * they are the whole answer: nothing is as large as the grid, and nothing has to be cleared.
 */
#ifndef GRID_SIGHT_SIGHT_H
#define GRID_SIGHT_SIGHT_H

#include "gridrogue.h"

/* Columns for each row of depth, from -1 to 1. The run is positive and even. */
struct slope {
    int32_t rise, run;
};

struct sector {
    struct slope start, end;
    int32_t depth;
    gr_direction facing; /* its quadrant: one of the first four */
    int32_t first, last; /* the columns seen, which may be none */
};

struct gr_sight {
    const gr_grid *grid;
    gr_point origin;
    struct sector *sectors; /* by depth, then facing, then column */
    size_t sector_count, sector_capacity;
    gr_point *cells;
    size_t cell_count, cell_capacity;
    gr_point *line;
    size_t line_capacity;
};

/* The quadrants that face north and south own the diagonals, so that each cell is in just one. */
static inline bool is_upright(gr_direction facing)
{
    return facing == GR_SOUTH || facing == GR_NORTH;
}

/* Columns count eastwards or southwards, whichever way the quadrant faces. */
static inline gr_point cell_in_quadrant(gr_point origin, gr_direction facing, int32_t depth,
                                        int32_t column)
{
    const int32_t ahead = facing < GR_WEST ? depth : -depth;
    return is_upright(facing) ? (gr_point){origin.x + column, origin.y + ahead}
                              : (gr_point){origin.x + ahead, origin.y + column};
}

/*
 * The column that a slope crosses at `depth`; between two, the greater. Adding 1 to the slope
 * keeps the sum positive, so that the division rounds down. With GR_MAX_SIDE, it fits 31 bits.
 */
static inline int32_t column_above(struct slope slope, int32_t depth)
{
    return (depth * (slope.rise + slope.run) + slope.run / 2) / slope.run - depth;
}

/* The same, but between two, the lesser. */
static inline int32_t column_below(struct slope slope, int32_t depth)
{
    return -column_above((struct slope){-slope.rise, slope.run}, depth);
}

/* Negative, zero or positive as the centre of a cell lies before a slope, on it or after it. */
static inline int32_t side_of_slope(struct slope slope, int32_t depth, int32_t column)
{
    return column * slope.run - depth * slope.rise;
}

#endif
