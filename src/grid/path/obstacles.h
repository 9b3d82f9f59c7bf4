/* The obstacles of one search, laid over the grid's costs and lifted again afterwards. */
#ifndef GRID_PATH_OBSTACLES_H
#define GRID_PATH_OBSTACLES_H

#include "grid/grid.h"

/* What obstacles do to a cell. It is all zeros where there is none in or next to the cell. */
struct overlay_cell {
    uint8_t extra;
    bool blocked : 1;
    bool near : 1; /* an obstacle is on this cell or on a neighbour */
};

/* Lays all but those at either end or off the grid. There is an overlay cell for each index. */
void gr_obstacles_lay(struct overlay_cell *overlay, const gr_grid *grid, gr_path_options options,
                      gr_point from, gr_point to);
void gr_obstacles_lift(struct overlay_cell *overlay, const gr_grid *grid, gr_path_options options);

/* Returns the cost of entering an open cell, or 0 if it is blocked. `overlay` may be NULL. */
static inline uint32_t cost_among_obstacles(const struct overlay_cell *overlay, const gr_grid *grid,
                                            uint32_t index)
{
    if (!overlay)
        return grid->costs[index];
    return overlay[index].blocked
               ? 0
               : (uint32_t)min_i32(grid->costs[index] + overlay[index].extra, UINT8_MAX);
}

#endif
