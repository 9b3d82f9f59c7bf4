/* Traces segments, by Bresenham's algorithm with a second choice at each step. */
#include "grid/wave/segment.h"

#include "grid/legs.h"
#include "grid/wave/wave.h"

unsigned gr_segment_directions(gr_moves moves, gr_point from, gr_point to)
{
    const struct legs legs = split_into_legs(moves, from, to);
    return leg_direction_bit(legs.of[0]) | leg_direction_bit(legs.of[1]);
}

/*
 * Invariant: `error` is the signed offset from the line, in units of which `length` make one cell,
 * and it is less than a cell. After `length` steps it is a whole number of cells, and therefore 0.
 */
bool gr_segment_trace(const gr_wave *wave, gr_point from, gr_point to, gr_point *cells)
{
    const struct legs legs = split_into_legs(wave->grid->moves, from, to);
    const struct leg first = legs.of[1], second = legs.of[0];
    const unsigned first_bit = leg_direction_bit(first), second_bit = leg_direction_bit(second);
    const int32_t length = first.steps + second.steps;
    int32_t error = 0;

    for (int32_t step = 0; step < length; step++) {
        const unsigned down = gr_wave_directions_down(wave, from);
        const int32_t after_first = error + second.steps;
        const int32_t after_second = error - first.steps;
        const bool first_fits = down & first_bit && after_first < length;
        const bool second_fits = down & second_bit && -after_second < length;
        if (!first_fits && !second_fits)
            return false;

        const bool takes_first = first_fits && (!second_fits || after_first < -after_second);
        error = takes_first ? after_first : after_second;
        from = neighbour_of(from, first_direction(takes_first ? first_bit : second_bit));
        if (cells)
            cells[step] = from;
    }
    return true;
}
