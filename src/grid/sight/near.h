/* Casts on squares as far as most games see, with a bit for each cell. */
#ifndef GRID_SIGHT_NEAR_H
#define GRID_SIGHT_NEAR_H

#include "grid/sight/wedges.h"

enum {
    NEAR_RADIUS = 8,
    NEAR_CELLS = 197 + 3, /* those in the disc, and those that the last write may spill onto */
    CENTRE_BIT = 7,       /* of column 0, in a row's bits */
};

/* The rows round the origin, by depth from 1 and by quadrant. */
struct near_rows {
    uint16_t bits[NEAR_RADIUS][QUADRANTS];
};

struct near_view {
    struct near_rows transparent, seen;
};

/* `cell` is any but the origin. */
static inline bool near_rows_have(const struct near_rows *rows, struct wedge_cell cell)
{
    return cell.depth <= NEAR_RADIUS && abs(cell.column) <= CENTRE_BIT &&
           rows->bits[cell.depth - 1][cell.wedge] >> (CENTRE_BIT + cell.column) & 1;
}

/*
 * Fills `view`, lists the cells seen in `cells`, which has room for NEAR_CELLS, and returns how
 * many there are. They are those of shadowcasting, in the same order. `radius` is from 1 to
 * NEAR_RADIUS.
 */
typedef size_t near_caster(const gr_grid *grid, gr_point origin, int32_t radius,
                           struct near_view *view, gr_point *cells);

/* This one runs on any processor. */
near_caster gr_near_cast;

/* Returns the same code, compiled for the widest instructions that this processor has. */
near_caster *gr_near_fastest_caster(void);

#endif
