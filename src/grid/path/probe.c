/*
 * Finds out early that a goal is walled in. A search alone would have to visit all that the start
 * can reach before it knew. So a breadth-first probe spreads from the goal while the search runs,
 * at a small share of its pace. If the probe runs out of cells before it meets the start, there is
 * no route, and finding that out has cost in proportion to the smaller of the two regions.
 *
 * The probe only ever ends a search that would have failed, so it has no effect on any route.
 */
#include "grid/path/path.h"

enum {
    FIRST_WORK = 32,    /* a search that is done within this much work is not probed at all */
    WORK_PER_CELL = 24, /* the search's work for each cell that the probe expands */
    MIN_TURN = 12       /* in cells */
};

static bool is_marked(const struct probe *probe, uint32_t index)
{
    return probe->marks[index / 8] >> index % 8 & 1;
}

/* There must be room for the cell. */
static void add_cell(struct probe *probe, uint32_t index)
{
    probe->marks[index / 8] |= (uint8_t)(1U << index % 8);
    probe->cells[probe->count++] = index;
}

static bool reserve_cells(struct probe *probe, size_t more)
{
    uint32_t *cells =
        gr_array_reserve(probe->cells, &probe->capacity, probe->count + more, sizeof *cells);
    if (cells)
        probe->cells = cells;
    return cells != NULL;
}

void gr_probe_reset(struct probe *probe)
{
    while (probe->count > 0)
        probe->marks[probe->cells[--probe->count] / 8] = 0;
    probe->expanded = 0;
    probe->work_due = FIRST_WORK;
    probe->is_cut_off = false;
}

static bool start_probe(struct probe *probe, const gr_grid *grid, const struct query *query)
{
    if (!probe->marks)
        probe->marks = calloc(grid->size / 8 + 1, 1);
    if (!probe->marks || !reserve_cells(probe, GR_DIRECTIONS))
        return false;
    for (size_t i = 0; i < query->end_count; i++)
        add_cell(probe, grid_index(grid, query->ends[i]));
    return true;
}

/* Every step can be taken back again, so those out of a cell show which cells lead into it. */
static void expand_cell(struct probe *probe, const gr_grid *grid, const struct query *query)
{
    const uint32_t index = probe->cells[probe->expanded++];

    for (unsigned rest = grid_steps(grid, index); rest; rest &= rest - 1) {
        const uint32_t next = index + grid->offsets[first_direction(rest)];
        if (!is_marked(probe, next) && cost_among_obstacles(query->overlay, grid, next) > 0)
            add_cell(probe, next);
    }
}

/* Each turn is a quarter as long as all before it, so that there are few of them. */
gr_status gr_probe_advance(gr_path *path)
{
    struct probe *probe = &path->probe;
    const gr_grid *grid = path->grid;
    const size_t cells = probe->expanded / 4 + MIN_TURN;

    if ((probe->count == 0 && !start_probe(probe, grid, &path->query)) ||
        !reserve_cells(probe, cells * GR_DIRECTIONS))
        return GR_NO_MEMORY;
    for (size_t i = 0; i < cells && probe->expanded < probe->count; i++)
        expand_cell(probe, grid, &path->query);

    const bool has_met_start = is_marked(probe, grid_index(grid, path->query.from));
    probe->work_due = has_met_start ? INT64_MAX : (int64_t)cells * WORK_PER_CELL;
    probe->is_cut_off = !has_met_start && probe->expanded == probe->count;
    return probe->is_cut_off ? GR_NO_PATH : GR_OK;
}
