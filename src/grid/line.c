/*
 * Distances and lines on open ground. Under every move rule, a shortest way between two cells takes
 * at most two kinds of step, in any order. A line spreads them evenly.
 *
 *     4-way:  @##..      8-way:  @#...
 *             ..###              ..###
 */
#include "grid/legs.h"

static bool is_move_rule(gr_moves moves)
{
    return (unsigned)moves <= GR_MOVES_HEX;
}

int32_t gr_distance(gr_moves moves, gr_point from, gr_point to)
{
    if (!is_move_rule(moves) || llabs((int64_t)to.x - from.x) >= GR_UNREACHED ||
        llabs((int64_t)to.y - from.y) >= GR_UNREACHED)
        return GR_UNREACHED;

    const struct legs legs = split_into_legs(moves, from, to);
    const int64_t steps = (int64_t)legs.of[0].steps + legs.of[1].steps;
    return steps < GR_UNREACHED ? (int32_t)steps : GR_UNREACHED;
}

/* Unsigned sums wrap at the ends of the range, where signed ones would be undefined. */
static gr_point after_steps(gr_point cell, gr_point step, uint32_t steps)
{
    return (gr_point){(int32_t)((uint32_t)cell.x + steps * (uint32_t)step.x),
                      (int32_t)((uint32_t)cell.y + steps * (uint32_t)step.y)};
}

gr_point gr_line_cell(gr_moves moves, gr_point from, gr_point through, int32_t steps)
{
    const int64_t length = gr_distance(moves, from, through);
    if (steps < 0 || length == 0 || length == GR_UNREACHED)
        return from;

    /* The first leg gets its share of the steps, rounded. A half goes to a diagonal, or across. */
    const struct legs legs = split_into_legs(moves, from, through);
    const bool is_vertical = legs.of[0].step.x == 0;
    const uint32_t share =
        (uint32_t)(((int64_t)steps * legs.of[0].steps + (length - is_vertical) / 2) / length);

    return after_steps(after_steps(from, legs.of[0].step, share), legs.of[1].step,
                       (uint32_t)steps - share);
}
