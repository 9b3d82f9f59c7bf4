/* Makes, edits and reads grids. */
#include "grid/grid.h"

#include <string.h>

#include "grid/islands.h"

/*
 * Loading works on a vector of cells at a time, so each array has a vector of padding at its end.
 */
enum { VECTOR_CELLS = 16 };
typedef uint8_t cell_vector __attribute__((vector_size(VECTOR_CELLS)));

/* Whether one rectangle is all within another. No side is negative, nor is the outer's corner. */
static bool lies_within(gr_rect inner, gr_rect outer)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.w <= outer.x + outer.w - inner.x &&
           inner.h <= outer.y + outer.h - inner.y;
}

gr_grid *gr_grid_new(int32_t width, int32_t height, gr_moves moves)
{
    return gr_grid_new_window(width, height, moves, (gr_rect){0, 0, width, height});
}

gr_grid *gr_grid_new_window(int32_t width, int32_t height, gr_moves moves, gr_rect window)
{
    if (width < 1 || width > GR_MAX_SIDE || height < 1 || height > GR_MAX_SIDE ||
        (unsigned)moves > GR_MOVES_HEX || window.w < 1 || window.h < 1 ||
        !lies_within(window, (gr_rect){0, 0, width, height}))
        return NULL;
    gr_grid *grid = malloc(sizeof *grid);
    if (!grid)
        return NULL;

    *grid = (gr_grid){.width = width, .height = height, .moves = moves, .window = window};
    grid->straight = grid->diagonal = 1;
    grid->stride = (uint32_t)window.w + 2;
    grid->size = grid->stride * ((uint32_t)window.h + 2);
    grid->origin = (uint32_t)(1 - window.y) * grid->stride + (uint32_t)(1 - window.x);
    for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++)
        grid->offsets[direction] = (uint32_t)direction_deltas[direction].y * grid->stride +
                                   (uint32_t)direction_deltas[direction].x;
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
static inline void toggle_in_neighbour_sets(const gr_grid *grid, uint8_t *sets, uint32_t index)
{
    const ptrdiff_t stride = (ptrdiff_t)grid->stride;

#pragma GCC unroll 8
    for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++) {
        const gr_point step = direction_deltas[direction];
        (sets + index)[-step.y * stride - step.x] ^= (uint8_t)DIRECTION_BIT(direction);
    }
}

gr_status gr_grid_set(gr_grid *grid, gr_point cell, uint8_t cost, bool transparent)
{
    if (!grid_stores(grid, cell))
        return GR_OUTSIDE;
    const uint32_t index = grid_index(grid, cell);
    const uint8_t before = grid->costs[index];

    gr_bitmap_set(&grid->transparent, cell, transparent);
    if ((cost > 0) != (before > 0)) {
        toggle_in_neighbour_sets(grid, grid->open_neighbours, index);
        gr_bitmap_set(&grid->open, cell, cost > 0);
        grid->open_count = cost > 0 ? grid->open_count + 1 : grid->open_count - 1;
        grid->islands += (cost > 0 ? 1 : -1) * islands_by_cell(grid->open_neighbours[index]);
    }
    if ((cost > 1) != (before > 1)) {
        toggle_in_neighbour_sets(grid, grid->costly_neighbours, index);
        grid->costly_count = cost > 1 ? grid->costly_count + 1 : grid->costly_count - 1;
    }
    grid->costs[index] = cost;
    if (cost != before)
        grid->edit_log[grid->version++ % EDIT_LOG_LENGTH] = index;
    return GR_OK;
}

/* Records a change that is too large for the log, so that every workspace starts again. */
static void overflow_edit_log(gr_grid *grid)
{
    grid->version += EDIT_LOG_LENGTH + 1;
}

/* Returns a vector with all bits set for each cell that costs more than `cost`. */
static cell_vector costs_above(const uint8_t *costs, uint8_t cost)
{
    cell_vector cells;
    memcpy(&cells, costs, sizeof cells);
    return (cell_vector)(cells > cost);
}

/* Each lane counts in a byte, so the lanes are added up before any can overflow. */
static size_t count_above(const uint8_t *costs, size_t length, uint8_t cost)
{
    size_t count = 0;

    while (length >= VECTOR_CELLS) {
        cell_vector counts = {0};
        for (int round = 0; round < UINT8_MAX && length >= VECTOR_CELLS; round++)
            counts += costs_above(costs + (length -= VECTOR_CELLS), cost) & 1;
        for (int lane = 0; lane < VECTOR_CELLS; lane++)
            count += counts[lane];
    }
    while (length > 0)
        count += costs[--length] > cost;
    return count;
}

/*
 * Gives each cell of an area, and each cell next to it, the set of its neighbours that cost more
 * than `cost`. The last vector of a row may run past the area, where it writes what was there.
 */
static inline void build_neighbour_sets(const gr_grid *grid, gr_rect area, uint8_t *sets,
                                        uint8_t cost)
{
    const gr_rect window = grid->window;
    const int32_t left = max_i32(area.x - 1, window.x);
    const int32_t right = min_i32(area.x + area.w, window.x + window.w - 1);
    const int32_t bottom = min_i32(area.y + area.h, window.y + window.h - 1);

    for (int32_t y = max_i32(area.y - 1, window.y); y <= bottom; y++) {
        const uint32_t last = grid_index(grid, (gr_point){right, y});
        for (uint32_t index = grid_index(grid, (gr_point){left, y}); index <= last;
             index += VECTOR_CELLS) {
            cell_vector neighbours = {0};
#pragma GCC unroll 8
            for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++)
                neighbours |= costs_above(&grid->costs[index + grid->offsets[direction]], cost) &
                              (uint8_t)DIRECTION_BIT(direction);
            memcpy(sets + index, &neighbours, sizeof neighbours);
        }
    }
}

/* Follows a change to the costs of a whole area, once the counts are up to date. */
static void finish_large_edit(gr_grid *grid, gr_rect area, bool was_costly)
{
    overflow_edit_log(grid);
    build_neighbour_sets(grid, area, grid->open_neighbours, 0);
    if (was_costly || grid->costly_count > 0)
        build_neighbour_sets(grid, area, grid->costly_neighbours, 1);
}

gr_status gr_grid_load(gr_grid *grid, const uint8_t *costs, const bool *transparent)
{
    if (!costs)
        return GR_INVALID;
    if (!lies_within(gr_grid_bounds(grid), grid->window))
        return GR_OUTSIDE;
    const size_t width = (size_t)grid->width;
    const bool was_costly = grid->costly_count > 0;

    for (int32_t y = 0; y < grid->height; y++)
        memcpy(grid->costs + grid_index(grid, (gr_point){0, y}), costs + (size_t)y * width, width);
    grid->open_count = count_above(grid->costs, grid->size, 0);
    grid->costly_count = count_above(grid->costs, grid->size, 1);
    finish_large_edit(grid, gr_grid_bounds(grid), was_costly);

    _Static_assert(sizeof *transparent == 1, "flags are read as bytes");
    gr_bitmap_load(&grid->open, costs, grid->width, grid->height);
    grid->islands = gr_islands_by_area(&grid->open, gr_grid_bounds(grid));
    gr_bitmap_load(&grid->transparent, transparent ? (const uint8_t *)transparent : costs,
                   grid->width, grid->height);
    return GR_OK;
}

static void fill_by_rows(gr_grid *grid, gr_rect area, uint8_t cost, bool transparent)
{
    const size_t width = (size_t)area.w;
    const bool was_costly = grid->costly_count > 0;

    for (int32_t y = area.y; y < area.y + area.h; y++) {
        uint8_t *row = grid->costs + grid_index(grid, (gr_point){area.x, y});
        grid->open_count += (cost > 0 ? width : 0) - count_above(row, width, 0);
        grid->costly_count += (cost > 1 ? width : 0) - count_above(row, width, 1);
        memset(row, cost, width);
    }
    finish_large_edit(grid, area, was_costly);
    grid->islands -= gr_islands_by_area(&grid->open, area);
    gr_bitmap_fill(&grid->open, area, cost > 0);
    grid->islands += gr_islands_by_area(&grid->open, area);
    gr_bitmap_fill(&grid->transparent, area, transparent);
}

gr_status gr_grid_fill(gr_grid *grid, gr_rect area, uint8_t cost, bool transparent)
{
    if (area.w < 0 || area.h < 0)
        return GR_INVALID;
    if (!lies_within(area, grid->window))
        return GR_OUTSIDE;

    /* An area that fits the log goes cell by cell, so that workspaces keep what they know. */
    if (area.w * area.h > EDIT_LOG_LENGTH)
        fill_by_rows(grid, area, cost, transparent);
    else
        for (int32_t y = area.y; y < area.y + area.h; y++)
            for (int32_t x = area.x; x < area.x + area.w; x++)
                gr_grid_set(grid, (gr_point){x, y}, cost, transparent);
    return GR_OK;
}

gr_status gr_grid_set_step_costs(gr_grid *grid, int32_t straight, int32_t diagonal)
{
    if (straight < 1 || diagonal < straight || diagonal > MAX_STEP_COST || diagonal > 2 * straight)
        return GR_INVALID;
    if (!has_diagonals(grid->moves))
        diagonal = straight;

    if (grid->straight != (uint32_t)straight || grid->diagonal != (uint32_t)diagonal)
        overflow_edit_log(grid);
    grid->straight = (uint32_t)straight;
    grid->diagonal = (uint32_t)diagonal;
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
    return grid_stores(grid, cell) ? grid->costs[grid_index(grid, cell)] : 0;
}

bool gr_grid_transparent(const gr_grid *grid, gr_point cell)
{
    return grid_contains(grid, cell) && bits_from(&grid->transparent.rows, cell.y, cell.x) & 1;
}

bool gr_grid_reaches(const gr_grid *grid, gr_point from, gr_direction direction)
{
    return grid_stores(grid, from) && (unsigned)direction < GR_DIRECTIONS &&
           allowed_directions(grid->moves, grid->open_neighbours[grid_index(grid, from)]) &
               DIRECTION_BIT(direction);
}

bool gr_grid_can_step(const gr_grid *grid, gr_point from, gr_direction direction)
{
    return grid_stores(grid, from) && (unsigned)direction < GR_DIRECTIONS &&
           grid_steps(grid, grid_index(grid, from)) & DIRECTION_BIT(direction);
}
