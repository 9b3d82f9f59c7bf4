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

gr_status gr_line(gr_moves moves, gr_point from, gr_point to, gr_point *cells, size_t capacity,
                  size_t *count)
{
    const int64_t steps = gr_distance(moves, from, to);

    *count = 0;
    if (steps == GR_UNREACHED)
        return is_move_rule(moves) ? GR_OVERFLOW : GR_INVALID;

    /*
     * Bresenham's rule: `owed` is how far the first leg lags behind its share, plus a half, in
     * units of 1 / (2 * steps). An exact half rounds up from one end of the line and down from the
     * other, so that both give the same cells.
     */
    const struct legs legs = split_into_legs(moves, from, to);
    int64_t owed = steps - (from.x < to.x);

    for (gr_point at = from; *count < capacity;) {
        cells[(*count)++] = at;
        if (gr_point_equal(at, to))
            break;

        gr_point step = legs.of[1].step;
        owed += 2 * (int64_t)legs.of[0].steps;
        if (owed >= 2 * steps) {
            owed -= 2 * steps;
            step = legs.of[0].step;
        }
        at = (gr_point){at.x + step.x, at.y + step.y};
    }
    return GR_OK;
}
