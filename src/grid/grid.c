/* Makes, edits and reads grids. */
#include "grid/grid.h"

#include <string.h>

/* Loading works on many cells at once. The arrays end with slack for the last such batch. */
enum { BATCH = 16 };
typedef uint8_t batch __attribute__((vector_size(BATCH)));

gr_grid *gr_grid_new(int32_t width, int32_t height, gr_moves moves)
{
    if (width < 1 || width > GR_MAX_SIDE || height < 1 || height > GR_MAX_SIDE ||
        (unsigned)moves > GR_MOVES_HEX)
        return NULL;
    gr_grid *grid = malloc(sizeof *grid);
    if (!grid)
        return NULL;

    *grid = (gr_grid){.width = width, .height = height, .moves = moves};
    grid->stride = (uint32_t)width + 2;
    grid->size = grid->stride * ((uint32_t)height + 2);
    for (unsigned way = 0; way < GR_DIRECTIONS; way++)
        grid->offsets[way] = (uint32_t)(compass[way].y * (width + 2) + compass[way].x);
    for (unsigned open = 0; open < WAY_SETS; open++)
        grid->steps[open] = (uint8_t)(ways_in_reach(moves, open) & open);

    grid->costs = calloc(grid->size + BATCH, 1);
    grid->open_around = calloc(grid->size + BATCH, 1);
    grid->costly_around = calloc(grid->size + BATCH, 1);
    if (grid->costs && grid->open_around && grid->costly_around &&
        gr_bitmap_open(&grid->open, width, height) &&
        gr_bitmap_open(&grid->transparent, width, height))
        return grid;
    gr_grid_free(grid);
    return NULL;
}

void gr_grid_free(gr_grid *grid)
{
    if (!grid)
        return;
    free(grid->costs);
    free(grid->open_around);
    free(grid->costly_around);
    gr_bitmap_close(&grid->open);
    gr_bitmap_close(&grid->transparent);
    free(grid);
}

/* Puts a cell into the sets of all its neighbours, or takes it out of them. */
static void toggle_around(const gr_grid *grid, uint8_t *sets, uint32_t index)
{
    for (unsigned way = 0; way < GR_DIRECTIONS; way++)
        sets[index - grid->offsets[way]] ^= (uint8_t)WAY(way);
}

gr_status gr_grid_set(gr_grid *grid, gr_point cell, uint8_t cost, bool transparent)
{
    if (!grid_holds(grid, cell))
        return GR_OUTSIDE;
    const uint32_t index = grid_index(grid, cell);
    const uint8_t before = grid->costs[index];

    gr_bitmap_set(&grid->transparent, cell, transparent);
    if ((cost > 0) != (before > 0)) {
        toggle_around(grid, grid->open_around, index);
        gr_bitmap_set(&grid->open, cell, cost > 0);
    }
    if ((cost > 1) != (before > 1)) {
        toggle_around(grid, grid->costly_around, index);
        grid->costly_count = cost > 1 ? grid->costly_count + 1 : grid->costly_count - 1;
    }
    grid->costs[index] = cost;
    grid->edition += cost != before;
    return GR_OK;
}

/* All ones for each cell that costs more than `cost`. */
static batch dearer_than(const uint8_t *costs, uint8_t cost)
{
    batch cells;
    memcpy(&cells, costs, sizeof cells);
    return (batch)(cells > cost);
}

static size_t count_costly(const gr_grid *grid)
{
    size_t count = 0;
    for (uint32_t index = 0; index < grid->size;) {
        batch tallies = {0};
        for (int round = 0; round < UINT8_MAX && index < grid->size; round++, index += BATCH)
            tallies += dearer_than(grid->costs + index, 1) & 1;
        for (int lane = 0; lane < BATCH; lane++)
            count += tallies[lane];
    }
    return count;
}

/* Gives each cell the set of its neighbours that cost more than `cost`. */
static inline void survey_around(const gr_grid *grid, uint8_t *sets, uint8_t cost)
{
    const uint32_t end = grid->size - grid->stride - 1;

    for (uint32_t index = grid->stride + 1; index < end; index += BATCH) {
        batch around = {0};
#pragma GCC unroll 8
        for (unsigned way = 0; way < GR_DIRECTIONS; way++)
            around |=
                dearer_than(&grid->costs[index + grid->offsets[way]], cost) & (uint8_t)WAY(way);
        memcpy(sets + index, &around, sizeof around);
    }
}

gr_status gr_grid_load(gr_grid *grid, const uint8_t *costs, const bool *transparent)
{
    if (!costs)
        return GR_INVALID;
    const size_t width = (size_t)grid->width;
    const bool was_costly = grid->costly_count > 0;

    for (int32_t y = 0; y < grid->height; y++)
        memcpy(grid->costs + grid_index(grid, (gr_point){0, y}), costs + (size_t)y * width, width);
    grid->edition++;
    grid->costly_count = count_costly(grid);
    survey_around(grid, grid->open_around, 0);
    if (was_costly || grid->costly_count > 0)
        survey_around(grid, grid->costly_around, 1);

    _Static_assert(sizeof *transparent == 1, "flags are read as bytes");
    gr_bitmap_load(&grid->open, costs, grid->width, grid->height);
    gr_bitmap_load(&grid->transparent, transparent ? (const uint8_t *)transparent : costs,
                   grid->width, grid->height);
    return GR_OK;
}

gr_rect gr_grid_bounds(const gr_grid *grid)
{
    return (gr_rect){0, 0, grid->width, grid->height};
}

gr_moves gr_grid_moves(const gr_grid *grid)
{
    return grid->moves;
}

uint8_t gr_grid_cost(const gr_grid *grid, gr_point cell)
{
    return grid_holds(grid, cell) ? grid->costs[grid_index(grid, cell)] : 0;
}

bool gr_grid_transparent(const gr_grid *grid, gr_point cell)
{
    return grid_holds(grid, cell) && bits_from(&grid->transparent.rows, cell.y, cell.x) & 1;
}

bool gr_grid_reaches(const gr_grid *grid, gr_point from, gr_direction direction)
{
    return grid_holds(grid, from) && (unsigned)direction < GR_DIRECTIONS &&
           ways_in_reach(grid->moves, grid->open_around[grid_index(grid, from)]) & WAY(direction);
}

bool gr_grid_can_step(const gr_grid *grid, gr_point from, gr_direction direction)
{
    return grid_holds(grid, from) && (unsigned)direction < GR_DIRECTIONS &&
           grid_steps(grid, grid_index(grid, from)) & WAY(direction);
}
