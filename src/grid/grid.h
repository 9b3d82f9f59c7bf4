/*
 * The layout of a grid. Cells are in flat arrays with a solid border, so a step adds an offset to a
 * cell's index and needs no bounds check.
 *
 *      # # # # #
 *      # . . . #      index = (y + 1) * stride + x + 1
 *      # . . . #
 *      # # # # #
 *
 * The arrays cover the grid's window, which is usually all of it, and x and y above count from the
 * window's corner. The bitmaps always cover the whole grid.
 *
 * Each edit also updates the sets of neighbours and the bitmaps, so a search has nothing to
 * prepare. It is logged too, so that a workspace can keep whatever the edit leaves true.
 */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include "grid/bitmap.h"
#include "grid/moves.h"

enum { MAX_STEP_COST = 4096, EDIT_LOG_LENGTH = 256 };

struct gr_grid {
    int32_t width, height;
    gr_moves moves;
    gr_rect window;
    uint32_t origin;                 /* the index that 0,0 would have, modulo 2^32 */
    uint32_t stride, size;           /* the arrays' cells in a row, and in all */
    uint32_t offsets[GR_DIRECTIONS]; /* added to an index, modulo 2^32, to take a step */

    /* What a step costs, times its cell's cost. They are equal under a rule without diagonals. */
    uint32_t straight, diagonal;

    uint8_t *costs;
    uint8_t *open_neighbours;   /* for each cell, the set of its neighbours that are open */
    uint8_t *costly_neighbours; /* for each cell, the set of its neighbours that cost over 1 */
    size_t open_count, costly_count;
    int32_t islands; /* as islands.h counts them */
    struct bitmap open, transparent;

    uint64_t version;                   /* changes whenever a cost does */
    uint8_t steps[DIRECTION_SETS];      /* the legal steps, for each set of open neighbours */
    uint32_t edit_log[EDIT_LOG_LENGTH]; /* a ring of the cells whose costs changed last */
};

static inline bool grid_contains(const gr_grid *grid, gr_point cell)
{
    return (uint32_t)cell.x < (uint32_t)grid->width && (uint32_t)cell.y < (uint32_t)grid->height;
}

/* Whether a cell is in the window, and so has an index. */
static inline bool grid_stores(const gr_grid *grid, gr_point cell)
{
    return (uint32_t)cell.x - (uint32_t)grid->window.x < (uint32_t)grid->window.w &&
           (uint32_t)cell.y - (uint32_t)grid->window.y < (uint32_t)grid->window.h;
}

static inline uint32_t grid_index(const gr_grid *grid, gr_point cell)
{
    return (uint32_t)cell.y * grid->stride + (uint32_t)cell.x + grid->origin;
}

static inline gr_point grid_point(const gr_grid *grid, uint32_t index)
{
    return (gr_point){grid->window.x + (int32_t)(index % grid->stride) - 1,
                      grid->window.y + (int32_t)(index / grid->stride) - 1};
}

/* The set of legal steps from a cell. */
static inline unsigned grid_steps(const gr_grid *grid, uint32_t index)
{
    return grid->steps[grid->open_neighbours[index]];
}

static inline uint32_t grid_step_cost(const gr_grid *grid, gr_direction direction)
{
    return direction < GR_SOUTH_EAST ? grid->straight : grid->diagonal;
}

/* Whether every step into a cell costs the same, from whichever side it comes. */
static inline bool grid_has_equal_steps(const gr_grid *grid)
{
    return grid->straight == grid->diagonal;
}

/* Whether the log has every change since the grid had this version. */
static inline bool grid_logs_edits_since(const gr_grid *grid, uint64_t version)
{
    return grid->version - version <= EDIT_LOG_LENGTH;
}

/* Returns the index of the cell whose edit ended a version, which the log must cover. */
static inline uint32_t grid_edit_after(const gr_grid *grid, uint64_t version)
{
    return grid->edit_log[version % EDIT_LOG_LENGTH];
}

/* Returns GR_OK if a search may start or end at the cell, or else GR_OUTSIDE or GR_SOLID. */
static inline gr_status grid_check_open(const gr_grid *grid, gr_point cell)
{
    if (!grid_stores(grid, cell))
        return GR_OUTSIDE;
    return grid->costs[grid_index(grid, cell)] ? GR_OK : GR_SOLID;
}

#endif
