/* The move rules. A set of directions, or of a cell's neighbours, has bit d for direction d. */
#ifndef GRID_MOVES_H
#define GRID_MOVES_H

#include <stdlib.h>

#include "grid/minmax.h"
#include "gridrogue.h"

#define WAY(direction) (1U << (direction))

enum { HEADINGS = 4 }; /* the straight directions, which come first */
enum { WAY_SETS = 256, STRAIGHT_WAYS = 0x0F, ALL_WAYS = 0xFF };

static const gr_point compass[GR_DIRECTIONS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

/* The set must not be empty. */
static inline gr_direction first_way(unsigned ways)
{
    return (gr_direction)__builtin_ctz(ways);
}

/* As gr_neighbour, for a cell and a direction that are known to be in range. */
static inline gr_point cell_beside(gr_point cell, gr_direction direction)
{
    return (gr_point){cell.x + compass[direction].x, cell.y + compass[direction].y};
}

static inline gr_direction opposite_way(gr_direction direction)
{
    return direction ^ 2U;
}

/* The set of the one direction that has the signs of dx and dy. It is empty if both are 0. */
static inline unsigned way_towards(int32_t dx, int32_t dy)
{
    static const uint8_t ways[3][3] = {
        {WAY(GR_NORTH_WEST), WAY(GR_NORTH), WAY(GR_NORTH_EAST)},
        {WAY(GR_WEST), 0, WAY(GR_EAST)},
        {WAY(GR_SOUTH_WEST), WAY(GR_SOUTH), WAY(GR_SOUTH_EAST)},
    };
    return ways[1 + (dy > 0) - (dy < 0)][1 + (dx > 0) - (dx < 0)];
}

/* The one step rule: the directions that exist and have no corner in their way. */
static inline unsigned ways_in_reach(gr_moves moves, unsigned open)
{
    /* Diagonal 4 + d lies between the straight direction d and the next one clockwise. */
    const unsigned sides = open & STRAIGHT_WAYS, between_open = sides & (sides >> 1 | sides << 3);

    switch (moves) {
    case GR_MOVES_8:
        return STRAIGHT_WAYS | between_open << 4;
    case GR_MOVES_8_CUT:
        return ALL_WAYS;
    case GR_MOVES_HEX:
        return STRAIGHT_WAYS | WAY(GR_SOUTH_WEST) | WAY(GR_NORTH_EAST);
    default:
        return STRAIGHT_WAYS;
    }
}

/* The steps between two cells of a grid that has no walls. */
static inline int32_t fewest_steps(gr_moves moves, gr_point from, gr_point to)
{
    const int32_t dx = to.x - from.x, dy = to.y - from.y;
    if (moves == GR_MOVES_4)
        return abs(dx) + abs(dy);

    const int32_t longer = greater(abs(dx), abs(dy));
    return moves == GR_MOVES_HEX ? greater(longer, abs(dx + dy)) : longer;
}

#endif
