/*
 * Chooses the step down a wave that keeps to a line.
 *
 * Always taking the step nearest to the line would return to it between two obstacles, and draw a
 * W. So this looks ahead along that route, finds the furthest cell of it that a segment reaches,
 * and takes only a step that heads for that cell.
 */
#include "grid/wave/segment.h"
#include "grid/wave/wave.h"

enum { LOOKAHEAD = 128 }; /* in steps; it bounds the time that one call takes */

/* Returns the step that is nearest to the line, and then to its end. The set must not be empty. */
static gr_point nearest_step(gr_point from, unsigned directions, gr_point start, gr_point goal)
{
    int64_t least = INT64_MAX;
    gr_point nearest = from;

    for (; directions; directions &= directions - 1) {
        const gr_point cell = neighbour_of(from, first_direction(directions));
        const int64_t dx = goal.x - cell.x, dy = goal.y - cell.y;
        const int64_t rank = line_offset(cell, start, goal) << 32 | (dx * dx + dy * dy);
        if (rank < least) {
            least = rank;
            nearest = cell;
        }
    }
    return nearest;
}

/* Returns the cell to head for. There must be a step from `from`. */
static gr_point look_ahead(const gr_wave *wave, gr_point from, gr_point start, gr_point goal)
{
    gr_point route[LOOKAHEAD + 1] = {from};
    size_t last = 0;

    for (; last < LOOKAHEAD; last++) {
        const unsigned down = gr_wave_directions_down(wave, route[last]);
        if (!down)
            break;
        route[last + 1] = nearest_step(route[last], down, start, goal);
    }
    while (last > 1 && !gr_segment_trace(wave, from, route[last], NULL))
        last--;
    return route[last];
}

/*
 * Returns the directions that head for `target`: the first step of the segment to it, and the
 * segment's other direction too if a segment still reaches it from there.
 */
static unsigned directions_towards(const gr_wave *wave, gr_point from, unsigned down,
                                   gr_point target)
{
    gr_point segment[LOOKAHEAD];
    gr_segment_trace(wave, from, target, segment);

    const unsigned first = direction_bit_towards(segment[0].x - from.x, segment[0].y - from.y);
    const unsigned other = down & gr_segment_directions(wave->grid->moves, from, target) & ~first;
    if (other && gr_segment_trace(wave, neighbour_of(from, first_direction(other)), target, NULL))
        return first | other;
    return first;
}

gr_status gr_wave_step_straight(const gr_wave *wave, gr_point from, gr_point start, gr_point goal,
                                gr_point *next)
{
    if (!grid_stores(wave->grid, start) || !grid_stores(wave->grid, goal))
        return GR_OUTSIDE;

    unsigned down = gr_wave_directions_down(wave, from);
    if (!down)
        return GR_NO_PATH;
    const bool has_choice = down & (down - 1);
    if (has_choice)
        down = directions_towards(wave, from, down, look_ahead(wave, from, start, goal));
    *next = nearest_step(from, down, start, goal);
    return GR_OK;
}
