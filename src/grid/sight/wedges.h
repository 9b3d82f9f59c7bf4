/*
 * Converts between a grid's cells and their positions in the wedges round an origin.
 *
 *      Squares: four quadrants                  Hexagons: six sextants, drawn staggered
 *
 *      N N N N N                                    4 4 5
 *      W N N N E     Columns count east or         3 4 5 5     Columns count clockwise, from 0
 *      W W @ E E     south, from -depth to        3 3 @ 0 0    on the sextant's axis to `depth`
 *      W S S S E     depth.                        2 2 1 0     on the next axis.
 *      S S S S S                                    2 1 1
 *
 * A cell on the edge between two wedges blocks light in both, but belongs only to the one shown.
 */
#ifndef GRID_SIGHT_WEDGES_H
#define GRID_SIGHT_WEDGES_H

#include "grid/moves.h"

enum { QUADRANTS = 4, SEXTANTS = 6 };

struct wedge_cell {
    uint32_t wedge; /* on squares, the cardinal direction that it faces */
    int32_t depth, column;
};

static inline struct wedge_cell to_quadrant(gr_point origin, gr_point cell)
{
    const int32_t dx = cell.x - origin.x, dy = cell.y - origin.y;

    if (abs(dy) >= abs(dx))
        return (struct wedge_cell){dy > 0 ? GR_SOUTH : GR_NORTH, abs(dy), dx};
    return (struct wedge_cell){dx > 0 ? GR_EAST : GR_WEST, abs(dx), dy};
}

static inline gr_point from_quadrant(gr_point origin, struct wedge_cell cell)
{
    const int32_t ahead = cell.wedge < GR_WEST ? cell.depth : -cell.depth;

    if (cell.wedge == GR_SOUTH || cell.wedge == GR_NORTH)
        return (gr_point){origin.x + cell.column, origin.y + ahead};
    return (gr_point){origin.x + ahead, origin.y + cell.column};
}

/* Returns the step along a sextant's axis. The axes run clockwise from east, and wrap round. */
static inline gr_point sextant_axis(uint32_t sextant)
{
    static const gr_direction axes[SEXTANTS] = {GR_EAST, GR_SOUTH, GR_SOUTH_WEST,
                                                GR_WEST, GR_NORTH, GR_NORTH_EAST};
    return direction_deltas[axes[sextant % SEXTANTS]];
}

/* Returns the step from one column of a sextant to the next. */
static inline gr_point sextant_across(uint32_t sextant)
{
    return sextant_axis(sextant + 2);
}

/*
 * Every other cell is a positive number of steps along one axis, and then none or more along the
 * next. The origin is given depth 0.
 */
static inline struct wedge_cell to_sextant(gr_point origin, gr_point cell)
{
    const int32_t dx = cell.x - origin.x, dy = cell.y - origin.y;

    for (uint32_t sextant = 0; sextant < SEXTANTS; sextant++) {
        const gr_point axis = sextant_axis(sextant), next = sextant_axis(sextant + 1);
        const int32_t along_axis = dx * next.y - dy * next.x;
        const int32_t along_next = dy * axis.x - dx * axis.y;
        if (along_axis > 0 && along_next >= 0)
            return (struct wedge_cell){sextant, along_axis + along_next, along_next};
    }
    return (struct wedge_cell){0, 0, 0};
}

static inline gr_point from_sextant(gr_point origin, struct wedge_cell cell)
{
    const gr_point axis = sextant_axis(cell.wedge), across = sextant_across(cell.wedge);
    return (gr_point){origin.x + cell.depth * axis.x + cell.column * across.x,
                      origin.y + cell.depth * axis.y + cell.column * across.y};
}

static inline struct wedge_cell to_wedge(gr_moves moves, gr_point origin, gr_point cell)
{
    return moves == GR_MOVES_HEX ? to_sextant(origin, cell) : to_quadrant(origin, cell);
}

static inline gr_point from_wedge(gr_moves moves, gr_point origin, struct wedge_cell cell)
{
    return moves == GR_MOVES_HEX ? from_sextant(origin, cell) : from_quadrant(origin, cell);
}

#endif
