/* Brings a caller's positions within bounds that are far off any canvas, so that no sum overflows.
 */
#ifndef TERM_BOUNDS_H
#define TERM_BOUNDS_H

#include "gridrogue/kit.h"

enum { FARTHEST = 1 << 24 };

static inline gr_point point_in_bounds(gr_point point)
{
    return (gr_point){GR_CLAMP(point.x, -FARTHEST, FARTHEST),
                      GR_CLAMP(point.y, -FARTHEST, FARTHEST)};
}

/* Its sides are never negative. */
static inline gr_rect rect_in_bounds(gr_rect rect)
{
    const gr_point corner = point_in_bounds((gr_point){rect.x, rect.y});

    return (gr_rect){corner.x, corner.y, GR_CLAMP(rect.w, 0, 2 * FARTHEST),
                     GR_CLAMP(rect.h, 0, 2 * FARTHEST)};
}

#endif
