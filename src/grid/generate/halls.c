/*
 * Generates halls of pillars. The halls fill their plots, and doors or rows of arches pierce the
 * walls between them. Pillars keep clear of the walls and of each other, so they block no route.
 *
 *     ##...........###.........##
 *     #..#..#..#..#.#...##.##...#
 *     #.............+...........#
 *     #..#..#..#..#.#...##.##...#
 *     ##...........###.........##
 *     ###...#...#########+#######
 */
#include "grid/generate/plots.h"

enum { ARCH_PERCENT = 50 };

/* Things of one size in a row, with equal gaps between them. */
struct rhythm {
    int32_t size, gap;
};

/* The first line of each of those that fit in a span. */
struct row {
    int32_t first, last, step;
};

static const struct rhythm arches[AXES] = {{3, 2}, {2, 2}};

/* The floor that is left between the pillars and the walls. */
static const int32_t aisle[AXES] = {2, 1};

static const struct pattern {
    struct rhythm rhythms[AXES];
    bool hollow; /* only the outermost pillars stand */
} patterns[] = {
    {{{1, 3}, {1, 1}}, false}, /* a forest of thin pillars */
    {{{2, 3}, {1, 2}}, false}, /* broad ones, further apart */
    {{{3, 3}, {2, 2}}, false}, /* piers to hide behind */
    {{{1, 1}, {1, 1}}, true},  /* a cloister */
    {{{2, 2}, {1, 1}}, true},
};

/* Fits as many as it can, in the middle of the span. If none fits, `last` is before `first`. */
static struct row fit_row(struct span span, struct rhythm rhythm)
{
    const int32_t step = rhythm.size + rhythm.gap;
    const int32_t count = (length(span) + rhythm.gap) / step;
    const int32_t first = span.low + (length(span) + rhythm.gap - count * step) / 2;

    return (struct row){first, first + (count - 1) * step, step};
}

static void pierce_wall(struct draft *draft, const struct plot *near, const struct plot *far,
                        enum axis axis)
{
    const struct span wall = one_line(near->room[axis].high + 1);
    const struct span shared = shared_span(near, far, axis);
    const struct rhythm arch = arches[other_axis(axis)];
    const struct row row = fit_row(inset(shared, 1), arch);

    if (row.last < row.first || !draft_chance(draft, ARCH_PERCENT)) {
        const struct span door = one_line(pick_doorway(draft->rng, shared));
        gr_draft_fill(draft, rect_along(axis, wall, door), DRAFT_DOOR);
        return;
    }
    for (int32_t line = row.first; line <= row.last; line += row.step)
        gr_draft_fill(draft, rect_along(axis, wall, (struct span){line, line + arch.size - 1}),
                      DRAFT_CORRIDOR);
}

/* The first pillar always stands, so that even a lone hall has a loop. */
static void raise_pillars(struct draft *draft, gr_rect hall)
{
    const struct pattern *pattern =
        &patterns[gr_rng_below(draft->rng, sizeof patterns / sizeof *patterns)];
    const struct rhythm *rhythms = pattern->rhythms;
    const struct row columns =
        fit_row(inset((struct span){hall.x, hall.x + hall.w - 1}, aisle[AXIS_X]), rhythms[AXIS_X]);
    const struct row rows =
        fit_row(inset((struct span){hall.y, hall.y + hall.h - 1}, aisle[AXIS_Y]), rhythms[AXIS_Y]);

    for (int32_t y = rows.first; y <= rows.last; y += rows.step)
        for (int32_t x = columns.first; x <= columns.last; x += columns.step) {
            const bool outermost =
                x == columns.first || x == columns.last || y == rows.first || y == rows.last;
            const bool first = x == columns.first && y == rows.first;
            if (first ||
                ((outermost || !pattern->hollow) && draft_chance(draft, draft->options.pillars)))
                gr_draft_fill(draft, (gr_rect){x, y, rhythms[AXIS_X].size, rhythms[AXIS_Y].size},
                              DRAFT_ROCK);
        }
}

/* Fills each corner that no door opens onto. */
static void round_corners(struct draft *draft, gr_rect hall)
{
    for (int32_t down = 0; down < 2; down++)
        for (int32_t east = 0; east < 2; east++) {
            const int32_t x = hall.x + east * (hall.w - 1), y = hall.y + down * (hall.h - 1);
            if (*draft_at(draft, east ? x + 1 : x - 1, y) == DRAFT_ROCK &&
                *draft_at(draft, x, down ? y + 1 : y - 1) == DRAFT_ROCK)
                *draft_at(draft, x, y) = DRAFT_ROCK;
        }
}

void gr_draw_halls(struct draft *draft)
{
    gr_draw_plots(draft, 100, pierce_wall);
    for (size_t i = 0; i < draft->room_count; i++) {
        if (draft->options.pillars > 0)
            raise_pillars(draft, draft->rooms[i]);
        round_corners(draft, draft->rooms[i]);
    }
}
