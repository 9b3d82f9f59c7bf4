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
    gr_point step;
    int32_t steps;
};

struct legs {
    struct leg of[2];
};

/* Returns 0 for a leg without steps. */
static inline unsigned leg_direction_bit(struct leg leg)
{
    return leg.steps > 0 ? direction_bit_of(leg.step) : 0;
}

/* Returns what one step adds to an index, modulo 2^32. */
static inline uint32_t leg_offset(struct leg leg, uint32_t stride)
{
    return (uint32_t)leg.step.y * stride + (uint32_t)leg.step.x;
}

SPECIALISED struct legs split_into_legs(gr_moves moves, gr_point from, gr_point to)
{
    const gr_point sign = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    const int32_t across = abs(to.x - from.x), down = abs(to.y - from.y);

    if (!has_diagonals(moves) && !(moves == GR_MOVES_HEX && sign.x != sign.y))
        return (struct legs){{{{0, sign.y}, down}, {{sign.x, 0}, across}}};

    /* The processor cannot predict which is longer, so that is used as a mask. */
    const int32_t is_wide = -(across > down);
    const gr_point straight = {sign.x & is_wide, sign.y & ~is_wide};
    return (struct legs){{{sign, min_i32(across, down)}, {straight, abs(across - down)}}};
}

#endif
