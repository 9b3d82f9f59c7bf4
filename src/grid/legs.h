/*
 * The direct way between two cells, as two straight legs. The first is diagonal where the move rule
 * allows, and otherwise vertical. That is the order in which pruning.h keeps steps.
 *
 *      a . . . .        a . . . .
 *      . \ . . .        | . . . .
 *      . . + - b        + - - - b
 */
#ifndef GRID_LEGS_H
#define GRID_LEGS_H

#include "grid/moves.h"
#include "grid/specialised.h"

struct leg {
    gr_point step; /* 0,0 if there are none */
    int32_t steps;
};

struct legs {
    struct leg of[2];
};

static inline struct leg leg_by(int32_t dx, int32_t dy)
{
    return (struct leg){{(dx > 0) - (dx < 0), (dy > 0) - (dy < 0)}, max_i32(abs(dx), abs(dy))};
}

static inline unsigned leg_direction_bit(struct leg leg)
{
    return direction_bit_towards(leg.step.x, leg.step.y);
}

/* Returns what one step adds to an index, modulo 2^32. */
static inline uint32_t leg_offset(struct leg leg, uint32_t stride)
{
    return (uint32_t)leg.step.y * stride + (uint32_t)leg.step.x;
}

SPECIALISED struct legs split_into_legs(gr_moves moves, gr_point from, gr_point to)
{
    const int32_t dx = to.x - from.x, dy = to.y - from.y;
    if (!has_diagonals(moves) && !(moves == GR_MOVES_HEX && (dx < 0) != (dy < 0)))
        return (struct legs){{leg_by(0, dy), leg_by(dx, 0)}};

    const int32_t steps = min_i32(abs(dx), abs(dy));
    const gr_point diagonal = {dx > 0 ? steps : -steps, dy > 0 ? steps : -steps};
    return (struct legs){
        {leg_by(diagonal.x, diagonal.y), leg_by(dx - diagonal.x, dy - diagonal.y)}};
}

#endif
