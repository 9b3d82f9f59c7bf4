/*
 * Generates rooms and corridors. A corridor stays within the two plots that it joins, and within
 * the rows or columns that they share, so it meets no other corridor and no third room.
 */
#include "grid/generate/plots.h"

enum {
    ROOM_PERCENT = 50,
    MIN_BEND_GAP = 5 /* the least gap in which a bend stays clear of both rooms' walls */
};

static void dig(struct draft *draft, enum axis axis, struct span run, int32_t line, uint8_t value)
{
    gr_draft_fill(draft, rect_along(axis, run, one_line(line)), value);
}

/* Only horizontal corridors may bend, since bends on both axes could meet in a plot's corner. */
static void dig_corridor(struct draft *draft, const struct plot *near, const struct plot *far,
                         enum axis axis)
{
    const enum axis across = other_axis(axis);
    const struct span gap = {near->room[axis].high + 1, far->room[axis].low - 1};
    int32_t from, to;

    if (axis == AXIS_Y || length(gap) < MIN_BEND_GAP) {
        from = to = pick_doorway(draft->rng, overlap(near->room[across], far->room[across]));
        dig(draft, axis, gap, from, DRAFT_CORRIDOR);
    } else {
        const struct span shared = shared_span(near, far, axis);
        from = pick_doorway(draft->rng, overlap(near->room[across], shared));
        to = pick_doorway(draft->rng, overlap(far->room[across], shared));
        const int32_t bend = pick_line(draft->rng, inset(gap, 2));
        dig(draft, axis, (struct span){gap.low, bend}, from, DRAFT_CORRIDOR);
        dig(draft, across, (struct span){min_i32(from, to), max_i32(from, to)}, bend,
            DRAFT_CORRIDOR);
        dig(draft, axis, (struct span){bend, gap.high}, to, DRAFT_CORRIDOR);
    }

    /* A corridor of two cells gets one door, rather than two that touch. */
    dig(draft, axis, one_line(gap.low), from, DRAFT_DOOR);
    if (length(gap) > 2)
        dig(draft, axis, one_line(gap.high), to, DRAFT_DOOR);
}

void gr_draw_rooms(struct draft *draft)
{
    gr_draw_plots(draft, ROOM_PERCENT, dig_corridor);
    gr_draft_scatter_pillars(draft);
}
