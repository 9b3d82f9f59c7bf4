/*
 * The result of a cast, by Albert Ford's symmetric shadowcasting, stored as a list of sectors.
 *
 * Invariant: the sectors are sorted, and a cell other than the origin is seen exactly if it is from
 * `first` to `last` of one sector. So nothing is as large as the grid, and nothing needs clearing.
 *
 * The view is divided into wedges: four on squares and six on hexagons (see wedges.h). In each, a
 * cell lies at a depth from the origin and at a column across. A sector is the part of one row
 * that light reaches, between two slopes:
 *
 *      depth 3    . . . . - - .      A wall's shadow starts at its middle, one cell wide, as if it
 *      depth 2      . . . # .        were a diamond. A wall is seen if any of that width is lit.
 *      depth 1        . . .          Floor is seen only if its centre is, which is what makes sight
 *                       @            symmetric. Row 3 here is two sectors.
 *
 * A small disc on squares is cast by near.c instead, which gives the same cells as rows of bits.
 */
#ifndef GRID_SIGHT_SIGHT_H
#define GRID_SIGHT_SIGHT_H

#include "grid/sight/cone.h"
#include "grid/sight/near.h"

/*
 * A slope is rise / run columns for each row of depth, from -1 to 1. The run is positive and even.
 */
struct slope {
    int32_t rise, run;
};

struct sector {
    struct slope start, end;
    int32_t depth;
    uint32_t wedge;
    int32_t first, last; /* the columns seen, which may be none */
};

struct gr_sight {
    const gr_grid *grid;
    gr_point origin;
    struct sector *sectors; /* by depth, then wedge, then column */
    size_t sector_count, sector_capacity;
    gr_point *cells;
    size_t cell_count, cell_capacity;
    gr_point *line;
    size_t line_capacity;

    near_caster *cast_near;
    bool is_near; /* whether the last cast is in `near` instead of in the sectors */
    struct near_view near;

    bool in_cone; /* whether `cone` hides some of that cast */
    struct cone cone;
};

/* Each appends the cells and sectors that the origin sees. False if memory runs out. */
bool gr_shadowcast_squares(gr_sight *sight, int32_t radius);
bool gr_shadowcast_hexagons(gr_sight *sight, int32_t radius);

/* Makes room for more sectors and cells. False if memory runs out. */
bool gr_sight_grow(gr_sight *sight, size_t more_sectors, size_t more_cells);

/* This is gr_sight_grow without the call, for when there is room already. */
static inline bool sight_reserve(gr_sight *sight, size_t more_sectors, size_t more_cells)
{
    return (sight->sector_count + more_sectors <= sight->sector_capacity &&
            sight->cell_count + more_cells <= sight->cell_capacity) ||
           gr_sight_grow(sight, more_sectors, more_cells);
}

/* Returns the slope between a cell and the one before it. */
static inline struct slope edge_before(int32_t depth, int32_t column)
{
    return (struct slope){2 * column - 1, 2 * depth};
}

/*
 * Returns the column that a slope crosses at `depth`, or the greater if it passes between two.
 * Adding 1 to the slope keeps the sum positive, so that the division rounds down. A depth is below
 * 2 * GR_MAX_SIDE, so the sum fits 32 unsigned bits.
 */
static inline int32_t column_ties_up(struct slope slope, int32_t depth)
{
    const uint32_t run = (uint32_t)slope.run, rise = (uint32_t)(slope.rise + slope.run);
    return (int32_t)(((uint32_t)depth * rise + run / 2) / run) - depth;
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
