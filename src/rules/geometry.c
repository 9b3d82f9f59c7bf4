/* Lines and rectangles of cells. */
#include "rules/geometry.h"

bool in_line(const struct floor *floor, gr_point a, gr_point b)
{
    const int32_t across = a.x - b.x, down = a.y - b.y;
    return across == 0 || down == 0 || across == -down || (across == down && !is_hexagonal(floor));
}

/* Divides to the nearest whole number, alike for either sign. */
static int32_t divide_rounding(int32_t numerator, int32_t denominator)
{
    return (2 * numerator + (numerator < 0 ? -denominator : denominator)) / (2 * denominator);
}

/*
 * A line among hexagons advances one cell a step along the longest of the three axes x, y and x +
 * y. Rounding that axis and one other therefore always gives a neighbour of the last cell.
 */
gr_point line_cell(const struct floor *floor, gr_point from, gr_point through, int32_t steps)
{
    const int32_t length = GR_MAX(steps_between(floor, from, through), 1);
    const int32_t across = through.x - from.x, down = through.y - from.y;
    gr_point offset = {divide_rounding(steps * across, length),
                       divide_rounding(steps * down, length)};

    if (is_hexagonal(floor) && across * down > 0)
        offset.y = (across > 0 ? steps : -steps) - offset.x;
    return (gr_point){from.x + offset.x, from.y + offset.y};
}

gr_rect square_around(gr_point centre, int32_t reach, gr_rect bounds)
{
    return rect_between(
        (gr_point){GR_MAX(centre.x - reach, bounds.x), GR_MAX(centre.y - reach, bounds.y)},
        (gr_point){GR_MIN(centre.x + reach, bounds.x + bounds.w - 1),
                   GR_MIN(centre.y + reach, bounds.y + bounds.h - 1)});
}

gr_rect rect_between(gr_point a, gr_point b)
{
    return (gr_rect){GR_MIN(a.x, b.x), GR_MIN(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}
