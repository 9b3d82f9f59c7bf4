/*
 * The result of a cast, by Albert Ford's symmetric shadowcasting, stored as a list of sectors.
 *
 * The view is four quadrants. In each, a cell lies at a depth from the origin and at a column
 * across. A sector is the part of one row that light reaches, between two slopes:
 *
 *      depth 3    . . . . - - .      A wall's shadow starts at its middle, one cell wide, as if it
 *      depth 2      . . . # .        were a diamond. A wall is seen if any of that width is lit.
 *      depth 1        . . .          Floor is seen only if its centre is, which is what makes sight
 *                       @            symmetric. Row 3 here is two sectors.
 *
 * Invariant: the sectors are sorted, and a cell other than the origin is seen exactly if it is from
 * `first` to `last` of one sector. So nothing is as large as the grid, and nothing needs clearing.
 */
#ifndef GRID_SIGHT_SIGHT_H
#define GRID_SIGHT_SIGHT_H

#include "gridrogue.h"

/*
 * A slope is rise / run columns for each row of depth, from -1 to 1. The run is positive and even.
 */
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
static inline bool is_vertical(gr_direction facing)
{
    return facing == GR_SOUTH || facing == GR_NORTH;
}

/* Columns count eastwards or southwards, whichever way the quadrant faces. */
static inline gr_point cell_in_quadrant(gr_point origin, gr_direction facing, int32_t depth,
                                        int32_t column)
{
    const int32_t ahead = facing < GR_WEST ? depth : -depth;
    return is_vertical(facing) ? (gr_point){origin.x + column, origin.y + ahead}
                               : (gr_point){origin.x + ahead, origin.y + column};
}

/*
 * Returns the column that a slope crosses at `depth`, or the greater if it passes between two.
 * Adding 1 to the slope keeps the sum positive, so that the division rounds down. Within
 * GR_MAX_SIDE, the sum fits 31 bits.
 */
static inline int32_t column_ties_up(struct slope slope, int32_t depth)
{
    return (depth * (slope.rise + slope.run) + slope.run / 2) / slope.run - depth;
}

/* Returns the column that a slope crosses at `depth`, or the lesser if it passes between two. */
static inline int32_t column_ties_down(struct slope slope, int32_t depth)
{
    return -column_ties_up((struct slope){-slope.rise, slope.run}, depth);
}

/*
 * Returns a negative number, 0 or a positive one as a cell's centre is before, on or after a slope.
 */
static inline int32_t side_of_slope(struct slope slope, int32_t depth, int32_t column)
{
    return column * slope.run - depth * slope.rise;
}

#endif
