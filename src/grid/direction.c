/* Statuses and directions. */
#include "grid/moves.h"

const char *gr_status_text(gr_status status)
{
    static const char *const texts[] = {
        [GR_OK] = "done",
        [GR_NO_PATH] = "no path",
        [GR_SOLID] = "solid cell",
        [GR_OUTSIDE] = "outside the grid",
        [GR_NOT_FOUND] = "not found",
        [GR_OVERFLOW] = "distance too great",
        [GR_INVALID] = "invalid argument",
        [GR_NO_MEMORY] = "out of memory",
    };
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

gr_point gr_neighbour(gr_point cell, gr_direction direction)
{
    if ((unsigned)direction >= GR_DIRECTIONS)
        return cell;

    /* Unsigned sums wrap at the ends of the range, where signed ones would be undefined. */
    const gr_point step = compass[direction];
    return (gr_point){(int32_t)((uint32_t)cell.x + (uint32_t)step.x),
                      (int32_t)((uint32_t)cell.y + (uint32_t)step.y)};
}

bool gr_direction_between(gr_point from, gr_point to, gr_direction *direction)
{
    const int64_t dx = (int64_t)to.x - from.x, dy = (int64_t)to.y - from.y;
    if (dx < -1 || dx > 1 || dy < -1 || dy > 1 || (dx == 0 && dy == 0))
        return false;
    *direction = first_way(way_towards((int32_t)dx, (int32_t)dy));
    return true;
}
