/*
 * Tests cells against a cone.
 *
 * If a cell is at an angle t from the axis, its dot and cross products with the axis are in
 * proportion to cos t and sin t. It is within an angle h of the axis if sin(h - t) >= 0, which is
 * dot * sin h >= cross * cos h.
 *
 * The centre of hexagon x,y is at x + y / 2, y * sqrt(3) / 2, so there the cross product has a
 * factor of sqrt(3).
 */
#include "grid/sight/cone.h"

#include <stdlib.h>

/* Numbers in fixed point, with 30 bits after the point. */
#define ONE (INT64_C(1) << 30)
#define PI INT64_C(3373259426)
#define ROOT_THREE INT64_C(1859775393)

/* The error allowed in a sine, in those units, so that a centre exactly on an edge is inside. */
enum { TOLERANCE = 8 };

/* Returns the sine of an angle from -180 to 180 half degrees, by its Taylor series. */
static int64_t sine(int32_t half_degrees)
{
    const int64_t angle = PI * half_degrees / FULL_TURN, square = angle * angle / ONE;
    int64_t sum = 0;

    for (int64_t term = angle, power = 1; term != 0; power += 2) {
        sum += term;
        term = -term * square / ONE / ((power + 1) * (power + 2));
    }
    return sum;
}

struct cone gr_cone_make(gr_moves moves, gr_point apex, gr_point toward, int32_t degrees)
{
    const int32_t right_angle = FULL_TURN / 2, short_of_right = right_angle - degrees;

    return (struct cone){
        .apex = apex,
        .axis_x = (int64_t)toward.x - apex.x,
        .axis_y = (int64_t)toward.y - apex.y,
        .sine = sine(right_angle - abs(short_of_right)),
        .cosine = sine(short_of_right),
        .hexagonal = moves == GR_MOVES_HEX,
    };
}

bool gr_cone_contains(const struct cone *cone, gr_point cell)
{
    const int64_t x = cell.x - cone->apex.x, y = cell.y - cone->apex.y;
    int64_t dot = x * cone->axis_x + y * cone->axis_y;
    int64_t cross = llabs(y * cone->axis_x - x * cone->axis_y), cosine = cone->cosine;

    if (cone->hexagonal) {
        dot = 2 * dot + y * cone->axis_x + x * cone->axis_y;
        cosine = cosine * ROOT_THREE / ONE;
    }
    /* Only their ratio matters. An axis that ends far outside the grid would overflow below. */
    while (llabs(dot) + cross > 2 * ONE) {
        dot /= 2;
        cross /= 2;
    }
    return dot * cone->sine - cross * cosine >= -TOLERANCE * (llabs(dot) + cross);
}
