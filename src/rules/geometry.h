/* Distances, neighbours and lines among the cells of a floor. */
#ifndef RULES_GEOMETRY_H
#define RULES_GEOMETRY_H

#include <stdlib.h>

#include "gridrogue/kit.h"
#include "level/floor.h"

/* A cell that is on no floor, and beside none. */
#define NOWHERE ((gr_point){-2, -2})

/* Loops over the eight directions, the straight ones first. */
#define DIRECTIONS_EACH(direction)                                                                 \
    for (gr_direction(direction) = GR_EAST; (direction) <= GR_NORTH_EAST; (direction)++)

static inline bool is_diagonal(gr_direction direction)
{
    return direction >= GR_SOUTH_EAST;
}

/* The direction after so many quarter turns clockwise. */
static inline gr_direction turned(gr_direction direction, unsigned quarters)
{
    return direction / 4 * 4 + (direction + quarters) % 4;
}

static inline bool is_hexagonal(const struct floor *floor)
{
    return floor->level->moves == GR_MOVES_HEX;
}

/* Whether a floor's cells have a neighbour that way, even if its move rule takes no step there. */
static inline bool has_neighbour(const struct floor *floor, gr_direction direction)
{
    return !is_hexagonal(floor) || (direction != GR_SOUTH_EAST && direction != GR_NORTH_WEST);
}

/* Whether the two cells that a direction joins share a side, and not only a corner. */
static inline bool crosses_side(const struct floor *floor, gr_direction direction)
{
    return is_hexagonal(floor) ? has_neighbour(floor, direction) : !is_diagonal(direction);
}

/* The steps between two cells, if every step to a neighbour is allowed. */
static inline int32_t steps_between(const struct floor *floor, gr_point a, gr_point b)
{
    return gr_distance(is_hexagonal(floor) ? GR_MOVES_HEX : GR_MOVES_8, a, b);
}

/* Among hexagons, the two axes meet at 60 degrees. */
static inline int32_t squared_distance(const struct floor *floor, gr_point a, gr_point b)
{
    const int32_t across = a.x - b.x, down = a.y - b.y;
    return across * across + down * down + (is_hexagonal(floor) ? across * down : 0);
}

/* Whether two cells are no further apart than `radius`. Sight and shots reach so far. */
static inline bool within_radius(const struct floor *floor, gr_point a, gr_point b, int32_t radius)
{
    return is_hexagonal(floor) ? steps_between(floor, a, b) <= radius
                               : squared_distance(floor, a, b) <= radius * radius;
}

/* Likewise, with the distance rounded to the nearest whole number. Items reach so far. */
static inline bool within_rounded_radius(const struct floor *floor, gr_point a, gr_point b,
                                         int32_t radius)
{
    return is_hexagonal(floor) ? within_radius(floor, a, b, radius)
                               : squared_distance(floor, a, b) <= radius * (radius + 1);
}

/* Whether steps in one direction lead from one cell to the other. */
bool in_line(const struct floor *floor, gr_point a, gr_point b);

/* The cell `steps` along the straight line from `from` through another cell, and on beyond it. */
static inline gr_point line_cell(const struct floor *floor, gr_point from, gr_point through,
                                 int32_t steps)
{
    return gr_line_cell(is_hexagonal(floor) ? GR_MOVES_HEX : GR_MOVES_8, from, through, steps);
}

/* The cells within `reach` steps of `centre`, less any that are not in `bounds`. */
gr_rect square_around(gr_point centre, int32_t reach, gr_rect bounds);

/* The rectangle of which two cells are opposite corners. */
gr_rect rect_between(gr_point a, gr_point b);

static inline gr_point rect_middle(gr_rect rect)
{
    return (gr_point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

#endif
