/* Says whether a cell's centre lies in a cone, in integers, so that every platform agrees. */
#ifndef GRID_SIGHT_CONE_H
#define GRID_SIGHT_CONE_H

#include "gridrogue.h"

enum { FULL_TURN = 360 }; /* in degrees */

struct cone {
    gr_point apex;
    int64_t axis_x, axis_y;
    int64_t sine, cosine; /* of the angle between the axis and an edge, in fixed point */
    bool hexagonal;
};

/* `apex` is on a grid, `toward` is any other cell, and `degrees` is from 1 to FULL_TURN. */
struct cone gr_cone_make(gr_moves moves, gr_point apex, gr_point toward, int32_t degrees);

/* `cell` is on the grid. The apex and the edges are inside. */
bool gr_cone_contains(const struct cone *cone, gr_point cell);

#endif
