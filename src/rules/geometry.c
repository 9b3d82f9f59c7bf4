/* Lines and rectangles of cells. */
#include "rules/geometry.h"

bool in_line(const struct floor *floor, gr_point a, gr_point b)
{
    const int32_t across = a.x - b.x, down = a.y - b.y;
    return across == 0 || down == 0 || across == -down || (across == down && !is_hexagonal(floor));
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
