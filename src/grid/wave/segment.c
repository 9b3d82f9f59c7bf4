/* Traces segments, by Bresenham's algorithm with a second choice at each step. */
#include "grid/wave/segment.h"

#include "grid/wave/wave.h"

/* The steps that a segment takes in one of its two directions. */
struct component {
    unsigned direction_bit; /* 0 if there are no such steps */
    int32_t steps;
};

struct components {
    struct component first, second;
};

static struct component component_of(int32_t dx, int32_t dy)
{
    return (struct component){direction_bit_towards(dx, dy), max_i32(abs(dx), abs(dy))};
}

/* Splits a line into two cardinal parts, or where the rule allows, a cardinal and a diagonal. */
static struct components split(gr_moves moves, gr_point from, gr_point to)
{
    const int32_t dx = to.x - from.x, dy = to.y - from.y;
    if (!(allowed_directions(moves, ALL_DIRECTIONS) & direction_bit_towards(dx, dy) &
          ~(unsigned)CARDINAL_DIRECTIONS))
        return (struct components){component_of(dx, 0), component_of(0, dy)};

    const int32_t steps = min_i32(abs(dx), abs(dy));
    const gr_point diagonal = {dx > 0 ? steps : -steps, dy > 0 ? steps : -steps};
    return (struct components){component_of(dx - diagonal.x, dy - diagonal.y),
                               component_of(diagonal.x, diagonal.y)};
}

unsigned gr_segment_directions(gr_moves moves, gr_point from, gr_point to)
{
    const struct components parts = split(moves, from, to);
    return parts.first.direction_bit | parts.second.direction_bit;
}

/*
 * Invariant: `error` is the signed offset from the line, in units of which `length` make one cell,
 * and it is less than a cell. After `length` steps it is a whole number of cells, and therefore 0.
 */
bool gr_segment_trace(const gr_wave *wave, gr_point from, gr_point to, gr_point *cells)
{
    const struct components parts = split(wave->grid->moves, from, to);
    const int32_t length = parts.first.steps + parts.second.steps;
    int32_t error = 0;

    for (int32_t step = 0; step < length; step++) {
        const unsigned down = gr_wave_directions_down(wave, from);
        const int32_t after_first = error + parts.second.steps;
        const int32_t after_second = error - parts.first.steps;
        const bool first_fits = down & parts.first.direction_bit && after_first < length;
        const bool second_fits = down & parts.second.direction_bit && -after_second < length;
        if (!first_fits && !second_fits)
            return false;

        const bool takes_first = first_fits && (!second_fits || after_first < -after_second);
        error = takes_first ? after_first : after_second;
        from = neighbour_of(from, first_direction(takes_first ? parts.first.direction_bit
                                                              : parts.second.direction_bit));
        if (cells)
            cells[step] = from;
    }
    return true;
}
