/* Rectangles as a span on each axis, so that one piece of code can work across or down. */
#ifndef GRID_GENERATE_SPAN_H
#define GRID_GENERATE_SPAN_H

#include "grid/minmax.h"
#include "gridrogue.h"

enum axis { AXIS_X, AXIS_Y, AXES };

/* The columns or rows from `low` to `high`, both included. */
struct span {
    int32_t low, high;
};

static inline enum axis other_axis(enum axis axis)
{
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static inline int32_t length(struct span span)
{
    return span.high - span.low + 1;
}

static inline struct span one_line(int32_t line)
{
    return (struct span){line, line};
}

static inline struct span inset(struct span span, int32_t margin)
{
    return (struct span){span.low + margin, span.high - margin};
}

static inline struct span overlap(struct span a, struct span b)
{
    return (struct span){max_i32(a.low, b.low), min_i32(a.high, b.high)};
}

static inline int32_t pick_line(gr_rng *rng, struct span span)
{
    return gr_rng_between(rng, span.low, span.high);
}

/* Picks a row or column for a doorway, away from the corners if there is a choice. */
static inline int32_t pick_doorway(gr_rng *rng, struct span wall)
{
    return pick_line(rng, inset(wall, length(wall) > 2));
}

/* A terminal's cells are twice as tall as wide, so this is the axis that looks the longer. */
static inline enum axis longer_axis(const struct span spans[AXES])
{
    return length(spans[AXIS_X]) > 2 * length(spans[AXIS_Y]) ? AXIS_X : AXIS_Y;
}

/* The rectangle that covers `along` on `axis`, and `across` on the other. */
static inline gr_rect rect_along(enum axis axis, struct span along, struct span across)
{
    const struct span x = axis == AXIS_X ? along : across, y = axis == AXIS_X ? across : along;
    return (gr_rect){x.low, y.low, length(x), length(y)};
}

static inline gr_rect rect_of(const struct span spans[AXES])
{
    return rect_along(AXIS_X, spans[AXIS_X], spans[AXIS_Y]);
}

#endif
