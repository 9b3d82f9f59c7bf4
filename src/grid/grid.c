/* Makes, edits and reads grids. */
#include "grid/grid.h"

#include <string.h>

/*
 * Loading works on a vector of cells at a time, so each array has a vector of padding at its end.
 */
enum { VECTOR_CELLS = 16 };
typedef uint8_t cell_vector __attribute__((vector_size(VECTOR_CELLS)));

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
    for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++)
        grid->offsets[direction] =
            (uint32_t)(direction_deltas[direction].y * (width + 2) + direction_deltas[direction].x);
    for (unsigned open = 0; open < DIRECTION_SETS; open++)
        grid->steps[open] = (uint8_t)(allowed_directions(moves, open) & open);

    grid->costs = calloc(grid->size + VECTOR_CELLS, 1);
    grid->open_neighbours = calloc(grid->size + VECTOR_CELLS, 1);
    grid->costly_neighbours = calloc(grid->size + VECTOR_CELLS, 1);
    if (grid->costs && grid->open_neighbours && grid->costly_neighbours &&
        gr_bitmap_init(&grid->open, width, height) &&
        gr_bitmap_init(&grid->transparent, width, height))
        return grid;
    gr_grid_free(grid);
    return NULL;
}

void gr_grid_free(gr_grid *grid)
{
    if (!grid)
        return;
    free(grid->costs);
    free(grid->open_neighbours);
    free(grid->costly_neighbours);
    gr_bitmap_destroy(&grid->open);
    gr_bitmap_destroy(&grid->transparent);
    free(grid);
}

/* Flips a cell's bit in the set that each of its neighbours has. */
static void toggle_in_neighbour_sets(const gr_grid *grid, uint8_t *sets, uint32_t index)
{
    for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++)
        sets[index - grid->offsets[direction]] ^= (uint8_t)DIRECTION_BIT(direction);
}

gr_status gr_grid_set(gr_grid *grid, gr_point cell, uint8_t cost, bool transparent)
{
    if (!grid_contains(grid, cell))
        return GR_OUTSIDE;
    const uint32_t index = grid_index(grid, cell);
    const uint8_t before = grid->costs[index];

    gr_bitmap_set(&grid->transparent, cell, transparent);
    if ((cost > 0) != (before > 0)) {
        toggle_in_neighbour_sets(grid, grid->open_neighbours, index);
        gr_bitmap_set(&grid->open, cell, cost > 0);
    }
    if ((cost > 1) != (before > 1)) {
        toggle_in_neighbour_sets(grid, grid->costly_neighbours, index);
        grid->costly_count = cost > 1 ? grid->costly_count + 1 : grid->costly_count - 1;
    }
    grid->costs[index] = cost;
    grid->version += cost != before;
    return GR_OK;
}

/* Returns a vector with all bits set for each cell that costs more than `cost`. */
static cell_vector costs_above(const uint8_t *costs, uint8_t cost)
{
    cell_vector cells;
    memcpy(&cells, costs, sizeof cells);
    return (cell_vector)(cells > cost);
}

/* Each lane counts in a byte, so the lanes are added up before any can overflow. */
static size_t count_costly(const gr_grid *grid)
{
    size_t count = 0;
    for (uint32_t index = 0; index < grid->size;) {
        cell_vector counts = {0};
        for (int round = 0; round < UINT8_MAX && index < grid->size; round++, index += VECTOR_CELLS)
            counts += costs_above(grid->costs + index, 1) & 1;
        for (int lane = 0; lane < VECTOR_CELLS; lane++)
            count += counts[lane];
    }
    return count;
}

/* Gives each cell the set of its neighbours that cost more than `cost`. */
static inline void build_neighbour_sets(const gr_grid *grid, uint8_t *sets, uint8_t cost)
{
    const uint32_t end = grid->size - grid->stride - 1;

    for (uint32_t index = grid->stride + 1; index < end; index += VECTOR_CELLS) {
        cell_vector neighbours = {0};
#pragma GCC unroll 8
        for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++)
            neighbours |= costs_above(&grid->costs[index + grid->offsets[direction]], cost) &
                          (uint8_t)DIRECTION_BIT(direction);
        memcpy(sets + index, &neighbours, sizeof neighbours);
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
    grid->version++;
    grid->costly_count = count_costly(grid);
    build_neighbour_sets(grid, grid->open_neighbours, 0);
    if (was_costly || grid->costly_count > 0)
        build_neighbour_sets(grid, grid->costly_neighbours, 1);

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
    return grid_contains(grid, cell) ? grid->costs[grid_index(grid, cell)] : 0;
}

bool gr_grid_transparent(const gr_grid *grid, gr_point cell)
{
    return grid_contains(grid, cell) && bits_from(&grid->transparent.rows, cell.y, cell.x) & 1;
}

bool gr_grid_reaches(const gr_grid *grid, gr_point from, gr_direction direction)
{
    return grid_contains(grid, from) && (unsigned)direction < GR_DIRECTIONS &&
           allowed_directions(grid->moves, grid->open_neighbours[grid_index(grid, from)]) &
               DIRECTION_BIT(direction);
}

bool gr_grid_can_step(const gr_grid *grid, gr_point from, gr_direction direction)
{
    return grid_contains(grid, from) && (unsigned)direction < GR_DIRECTIONS &&
           grid_steps(grid, grid_index(grid, from)) & DIRECTION_BIT(direction);
}
