/*
 * Cuts a map into plots, with a line of rock between them and a room in each, and chooses which
 * rooms to join. Joined rooms face each other, so a straight line can be dug between them.
 *
 *     +-----------+--------+
 *     | .....     |   .... |
 *     | ................. |
 *     | .....     |   .... |
 *     +--.-----+--+----.---+
 */
#ifndef GRID_GENERATE_PLOTS_H
#define GRID_GENERATE_PLOTS_H

#include "grid/generate/draft.h"
#include "grid/generate/span.h"

struct plot {
    struct span bounds[AXES], room[AXES];
    uint32_t parent; /* its parent in the union-find forest of joined plots */
    uint32_t exits;
};

/* Digs between the rooms of two plots, along `axis`. `near` is west or north of `far`. */
typedef void plot_joiner(struct draft *draft, const struct plot *near, const struct plot *far,
                         enum axis axis);

/* Adds the rooms, each at least `percent` as long as its plot, and then calls `join` on pairs. */
void gr_draw_plots(struct draft *draft, int32_t percent, plot_joiner *join);

/* The rows that two plots share if they touch along X, or the columns if along Y. */
static inline struct span shared_span(const struct plot *near, const struct plot *far,
                                      enum axis axis)
{
    return overlap(near->bounds[other_axis(axis)], far->bounds[other_axis(axis)]);
}

#endif
