/*
 * Distances and lines on open ground. Under every move rule, a shortest way between two cells takes
 * at most two kinds of step, in any order. A line spreads them evenly.
 *
 *     4-way:  @##..      8-way:  @#...
 *             ..###              ..###
 */
#include "grid/moves.h"

/* So many steps in one direction. */
struct leg {
    gr_point step;
    int64_t count;
};

struct legs {
    struct leg first, second;
};

static bool is_move_rule(gr_moves moves)
{
    return (unsigned)moves <= GR_MOVES_HEX;
}

static struct legs legs_between(gr_moves moves, gr_point from, gr_point to)
{
    const int64_t dx = (int64_t)to.x - from.x, dy = (int64_t)to.y - from.y;
    const struct leg across = {{dx < 0 ? -1 : 1, 0}, llabs(dx)};
    const struct leg down = {{0, dy < 0 ? -1 : 1}, llabs(dy)};
    const gr_point diagonal = {across.step.x, down.step.y};

    if (!(allowed_directions(moves, ALL_DIRECTIONS) &
          direction_bit_towards(diagonal.x, diagonal.y)))
        return (struct legs){across, down};

    const struct leg longer = across.count > down.count ? across : down;
    const int64_t diagonals = across.count + down.count - longer.count;
    return (struct legs){{longer.step, longer.count - diagonals}, {diagonal, diagonals}};
}

int32_t gr_distance(gr_moves moves, gr_point from, gr_point to)
{
    const struct legs legs = legs_between(moves, from, to);
    const int64_t steps = legs.first.count + legs.second.count;

    return is_move_rule(moves) && steps < GR_UNREACHED ? (int32_t)steps : GR_UNREACHED;
}

gr_status gr_line(gr_moves moves, gr_point from, gr_point to, gr_point *cells, size_t capacity,
                  size_t *count)
{
    const int64_t steps = gr_distance(moves, from, to);

    *count = 0;
    if (steps == GR_UNREACHED)
        return is_move_rule(moves) ? GR_OVERFLOW : GR_INVALID;

    /*
     * Bresenham's rule: `owed` is how far the second leg lags behind its share, plus a half, in
     * units of 1 / (2 * steps). An exact half rounds up from one end of the line and down from the
     * other, so that both give the same cells.
     */
    const struct legs legs = legs_between(moves, from, to);
    int64_t owed = steps - (from.x < to.x);

    for (gr_point at = from; *count < capacity;) {
        cells[(*count)++] = at;
        if (gr_point_equal(at, to))
            break;

        gr_point step = legs.first.step;
        owed += 2 * legs.second.count;
        if (owed >= 2 * steps) {
            owed -= 2 * steps;
            step = legs.second.step;
        }
        at = (gr_point){at.x + step.x, at.y + step.y};
    }
    return GR_OK;
}
