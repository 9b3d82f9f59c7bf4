/* The move rules. A set of directions, or of a cell's neighbours, has bit d for direction d. */
#ifndef GRID_MOVES_H
#define GRID_MOVES_H

#include <stdlib.h>

#include "grid/minmax.h"
#include "gridrogue.h"

#define DIRECTION_BIT(direction) (1U << (direction))

enum { CARDINALS = 4 }; /* east, south, west and north, which come first */
enum { DIRECTION_SETS = 256, CARDINAL_DIRECTIONS = 0x0F, ALL_DIRECTIONS = 0xFF };

static const gr_point direction_deltas[GR_DIRECTIONS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                         {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

/* Returns the lowest direction in a set, which must not be empty. */
static inline gr_direction first_direction(unsigned directions)
{
    return (gr_direction)__builtin_ctz(directions);
}

/* This is gr_neighbour without its checks, for a cell and a direction known to be in range. */
static inline gr_point neighbour_of(gr_point cell, gr_direction direction)
{
    return (gr_point){cell.x + direction_deltas[direction].x,
                      cell.y + direction_deltas[direction].y};
}

static inline gr_direction opposite_direction(gr_direction direction)
{
    return direction ^ 2U;
}

/* Returns the bit of the direction of a step to a neighbour, or 0 for a step of 0,0. */
static inline unsigned direction_bit_of(gr_point step)
{
    static const uint8_t directions[3][3] = {
        {DIRECTION_BIT(GR_NORTH_WEST), DIRECTION_BIT(GR_NORTH), DIRECTION_BIT(GR_NORTH_EAST)},
        {DIRECTION_BIT(GR_WEST), 0, DIRECTION_BIT(GR_EAST)},
        {DIRECTION_BIT(GR_SOUTH_WEST), DIRECTION_BIT(GR_SOUTH), DIRECTION_BIT(GR_SOUTH_EAST)},
    };
    return directions[1 + step.y][1 + step.x];
}

/* Does the same for the direction that has the signs of dx and dy. */
static inline unsigned direction_bit_towards(int32_t dx, int32_t dy)
{
    return direction_bit_of((gr_point){(dx > 0) - (dx < 0), (dy > 0) - (dy < 0)});
}

/*
 * Returns the directions that a move rule allows from a cell, given the set of its open neighbours.
 * It considers corners, but not the cell stepped into. Every search derives its steps from this.
 */
static inline unsigned allowed_directions(gr_moves moves, unsigned open)
{
    /* Diagonal 4 + d lies between cardinal direction d and the next one clockwise. */
    const unsigned sides = open & CARDINAL_DIRECTIONS,
                   between_open = sides & (sides >> 1 | sides << 3);

    switch (moves) {
    case GR_MOVES_8:
        return CARDINAL_DIRECTIONS | between_open << 4;
    case GR_MOVES_8_CUT:
        return ALL_DIRECTIONS;
    case GR_MOVES_HEX:
        return CARDINAL_DIRECTIONS | DIRECTION_BIT(GR_SOUTH_WEST) | DIRECTION_BIT(GR_NORTH_EAST);
    default:
        return CARDINAL_DIRECTIONS;
    }
}

/* A hexagon's six neighbours are all alike, though two of them are stored diagonally. */
static inline bool has_diagonals(gr_moves moves)
{
    return moves == GR_MOVES_8 || moves == GR_MOVES_8_CUT;
}

/* Returns the number of steps between two cells on a grid that has no walls. */
static inline int32_t fewest_steps(gr_moves moves, gr_point from, gr_point to)
{
    const int32_t dx = to.x - from.x, dy = to.y - from.y;
    if (moves == GR_MOVES_4)
        return abs(dx) + abs(dy);

    const int32_t longer = max_i32(abs(dx), abs(dy));
    return moves == GR_MOVES_HEX ? max_i32(longer, abs(dx + dy)) : longer;
}

#endif
