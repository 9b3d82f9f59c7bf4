/* Distances, neighbours and lines among the cells of a floor. */
#ifndef RULES_GEOMETRY_H
#define RULES_GEOMETRY_H

#include <stdlib.h>

#include "gridrogue/kit.h"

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

/* The steps between two cells on an open floor with diagonals. */
static inline int32_t steps_between(gr_point a, gr_point b)
{
    return GR_MAX(abs(a.x - b.x), abs(a.y - b.y));
}

static inline int32_t squared_distance(gr_point a, gr_point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Whether two cells are no further apart than `radius`. Sight and shots reach so far. */
static inline bool within_radius(gr_point a, gr_point b, int32_t radius)
{
    return squared_distance(a, b) <= radius * radius;
}

/* Likewise, with the distance rounded to the nearest whole number. Items reach so far. */
static inline bool within_rounded_radius(gr_point a, gr_point b, int32_t radius)
{
    return squared_distance(a, b) <= radius * (radius + 1);
}

/* Whether steps in one direction lead from one cell to the other. */
bool in_line(gr_point a, gr_point b);

/* The cell `steps` along the straight line from `from` through another cell, and on beyond it. */
gr_point line_cell(gr_point from, gr_point through, int32_t steps);

/* The cells within `reach` steps of `centre`, less any that are not in `bounds`. */
gr_rect square_around(gr_point centre, int32_t reach, gr_rect bounds);

/* The rectangle of which two cells are opposite corners. */
gr_rect rect_between(gr_point a, gr_point b);

static inline gr_point rect_middle(gr_rect rect)
{
    return (gr_point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

#endif
