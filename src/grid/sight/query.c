/* Answers from the last cast alone: what is seen, and the line of fire to it. */
#include "grid/array.h"
#include "grid/grid.h"
#include "grid/sight/sight.h"

/* A cell as a quadrant knows it. */
struct bearing {
    gr_direction facing;
    int32_t depth, column;
};

static struct bearing bearing_of(gr_point origin, gr_point cell)
{
    const int32_t dx = cell.x - origin.x, dy = cell.y - origin.y;

    if (abs(dy) >= abs(dx))
        return (struct bearing){dy > 0 ? GR_SOUTH : GR_NORTH, abs(dy), dx};
    return (struct bearing){dx > 0 ? GR_EAST : GR_WEST, abs(dx), dy};
}

static bool ends_before(const struct sector *sector, struct bearing bearing)
{
    if (sector->depth != bearing.depth)
        return sector->depth < bearing.depth;
    if (sector->facing != bearing.facing)
        return sector->facing < bearing.facing;
    return sector->last < bearing.column;
}

/* The sector in which a cell is seen, or NULL. The origin is in none. */
static const struct sector *sector_showing(const gr_sight *sight, struct bearing bearing)
{
    size_t low = 0, high = sight->sector_count;

    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (ends_before(&sight->sectors[middle], bearing))
            low = middle + 1;
        else
            high = middle;
    }
    if (low == sight->sector_count)
        return NULL;

    const struct sector *found = &sight->sectors[low];
    const bool shows = found->depth == bearing.depth && found->facing == bearing.facing &&
                       found->first <= bearing.column;
    return shows ? found : NULL;
}

bool gr_sight_sees(const gr_sight *sight, gr_point cell)
{
    if (sight->cell_count == 0 || !grid_holds(sight->grid, cell))
        return false;
    return gr_point_equal(cell, sight->origin) ||
           sector_showing(sight, bearing_of(sight->origin, cell)) != NULL;
}

const gr_point *gr_sight_cells(const gr_sight *sight, size_t *count)
{
    *count = sight->cell_count;
    return sight->cells;
}

/*
 * Every slope inside a sector has crossed only transparent cells on its way there. The line takes
 * the one through the target's centre, or the sector's nearer edge for a wall whose centre is in
 * shadow. Where that passes between two cells, it keeps to the side on which the sector lies.
 */
static void draw_line(gr_sight *sight, struct bearing target)
{
    const struct sector *sector = sector_showing(sight, target);
    const bool at_end = side_of_slope(sector->end, target.depth, target.column) >= 0;
    struct slope aim = {2 * target.column, 2 * target.depth};

    if (at_end)
        aim = sector->end;
    else if (side_of_slope(sector->start, target.depth, target.column) < 0)
        aim = sector->start;
    for (int32_t depth = 1; depth <= target.depth; depth++) {
        const int32_t column = at_end ? column_below(aim, depth) : column_above(aim, depth);
        sight->line[depth] = cell_in_quadrant(sight->origin, target.facing, depth, column);
    }
}

gr_status gr_sight_line(gr_sight *sight, gr_point target, const gr_point **points, size_t *count)
{
    *points = NULL;
    *count = 0;
    if (!gr_sight_sees(sight, target))
        return GR_NO_PATH;

    const struct bearing bearing = bearing_of(sight->origin, target);
    const size_t length = (size_t)bearing.depth + 1;
    gr_point *line = gr_array_reserve(sight->line, &sight->line_capacity, length, sizeof *line);
    if (!line)
        return GR_NO_MEMORY;

    sight->line = line;
    line[0] = sight->origin;
    if (bearing.depth > 0)
        draw_line(sight, bearing);
    *points = line;
    *count = length;
    return GR_OK;
}
