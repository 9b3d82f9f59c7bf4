/* Lines and rectangles of cells. */
#include "rules/geometry.h"

bool in_line(gr_point a, gr_point b)
{
    const int32_t across = abs(a.x - b.x), down = abs(a.y - b.y);

    return across == 0 || down == 0 || across == down;
}

/* Divides to the nearest whole number, alike for either sign. */
static int32_t divide_rounding(int32_t numerator, int32_t denominator)
{
    return (2 * numerator + (numerator < 0 ? -denominator : denominator)) / (2 * denominator);
}

gr_point line_cell(gr_point from, gr_point through, int32_t steps)
{
    const int32_t length = GR_MAX(steps_between(from, through), 1);

    return (gr_point){from.x + divide_rounding(steps * (through.x - from.x), length),
                      from.y + divide_rounding(steps * (through.y - from.y), length)};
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
