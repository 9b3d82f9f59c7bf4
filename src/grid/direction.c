/* Converts between directions and neighbouring cells. */
#include "grid/moves.h"

gr_point gr_neighbour(gr_point cell, gr_direction direction)
{
    if ((unsigned)direction >= GR_DIRECTIONS)
        return cell;

    /* Unsigned sums wrap at the ends of the range, where signed ones would be undefined. */
    const gr_point step = direction_deltas[direction];
    return (gr_point){(int32_t)((uint32_t)cell.x + (uint32_t)step.x),
                      (int32_t)((uint32_t)cell.y + (uint32_t)step.y)};
}

bool gr_direction_between(gr_point from, gr_point to, gr_direction *direction)
{
    const int64_t dx = (int64_t)to.x - from.x, dy = (int64_t)to.y - from.y;
    if (dx < -1 || dx > 1 || dy < -1 || dy > 1 || (dx == 0 && dy == 0))
        return false;
    *direction = first_direction(direction_bit_towards((int32_t)dx, (int32_t)dy));
    return true;
}
