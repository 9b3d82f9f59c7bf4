/* Says what is seen and draws lines of fire, from the last cast alone and not from the grid. */
#include "grid/array.h"
#include "grid/grid.h"
#include "grid/sight/beam.h"

static bool ends_before(const struct sector *sector, struct wedge_cell cell)
{
    if (sector->depth != cell.depth)
        return sector->depth < cell.depth;
    if (sector->wedge != cell.wedge)
        return sector->wedge < cell.wedge;
    return sector->last < cell.column;
}

/* Returns the sector in which a cell is seen, or NULL. The origin is in none. */
static const struct sector *find_sector(const gr_sight *sight, struct wedge_cell cell)
{
    size_t low = 0, high = sight->sector_count;

    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (ends_before(&sight->sectors[middle], cell))
            low = middle + 1;
        else
            high = middle;
    }
    if (low == sight->sector_count)
        return NULL;

    const struct sector *found = &sight->sectors[low];
    const bool contains =
        found->depth == cell.depth && found->wedge == cell.wedge && found->first <= cell.column;
    return contains ? found : NULL;
}

bool gr_sight_sees(const gr_sight *sight, gr_point cell)
{
    if (sight->cell_count == 0 || !grid_contains(sight->grid, cell))
        return false;
    if (sight->in_cone && !gr_cone_contains(&sight->cone, cell))
        return false;
    const struct wedge_cell place = to_wedge(sight->grid->moves, sight->origin, cell);
    if (place.depth == 0)
        return true;
    return sight->is_near ? near_rows_have(&sight->near.seen, place)
                          : find_sector(sight, place) != NULL;
}

const gr_point *gr_sight_cells(const gr_sight *sight, size_t *count)
{
    *count = sight->cell_count;
    return sight->cells;
}

static bool was_transparent(const void *rows, struct wedge_cell cell)
{
    return near_rows_have(rows, cell);
}

/* Returns the light that gets to a cell that is seen. It may get to others in that row as well. */
static struct beam beam_onto(const gr_sight *sight, struct wedge_cell target)
{
    if (sight->is_near) {
        struct beam beam = {{0, 2}, {0, 2}};
        trace_beam(was_transparent, &sight->near.transparent, target, &beam);
        return beam;
    }
    const struct sector *sector = find_sector(sight, target);
    return (struct beam){sector->start, sector->end};
}

/*
 * Draws the line of fire. Every slope inside the beam crosses only transparent cells before the
 * target's row. The line follows the slope through the target's centre, or the beam's nearer edge
 * for a wall whose centre is in shadow. Where the slope passes between two cells, the line takes
 * the one on the beam's side.
 */
static void draw_line(gr_sight *sight, struct wedge_cell target)
{
    const struct beam beam = beam_onto(sight, target);
    const bool at_end = side_of_slope(beam.end, target.depth, target.column) >= 0;
    struct slope aim = {2 * target.column, 2 * target.depth};

    if (at_end)
        aim = beam.end;
    else if (side_of_slope(beam.start, target.depth, target.column) < 0)
        aim = beam.start;
    for (int32_t depth = 1; depth <= target.depth; depth++) {
        const int32_t column = at_end ? column_ties_down(aim, depth) : column_ties_up(aim, depth);
        sight->line[depth] = from_wedge(sight->grid->moves, sight->origin,
                                        (struct wedge_cell){target.wedge, depth, column});
    }
}

gr_status gr_sight_line(gr_sight *sight, gr_point target, const gr_point **points, size_t *count)
{
    *points = NULL;
    *count = 0;
    if (!gr_sight_sees(sight, target))
        return GR_NO_PATH;

    const struct wedge_cell cell = to_wedge(sight->grid->moves, sight->origin, target);
    const size_t length = (size_t)cell.depth + 1;
    gr_point *line = gr_array_reserve(sight->line, &sight->line_capacity, length, sizeof *line);
    if (!line)
        return GR_NO_MEMORY;

    sight->line = line;
    line[0] = sight->origin;
    if (cell.depth > 0)
        draw_line(sight, cell);
    *points = line;
    *count = length;
    return GR_OK;
}

gr_status gr_sight_shot(gr_sight *sight, gr_point target, gr_cell_test *stops, void *context,
                        const gr_point **points, size_t *count)
{
    *points = NULL;
    *count = 0;
    const gr_status status = stops ? gr_sight_line(sight, target, points, count) : GR_INVALID;

    for (size_t i = 1; i < *count; i++)
        if (stops(context, (*points)[i]))
            *count = i + 1;
    return status;
}
