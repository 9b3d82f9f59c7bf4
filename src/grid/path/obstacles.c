/* Lays and lifts obstacles, in a time that depends only on how many there are. */
#include "grid/path/obstacles.h"

void gr_obstacles_lay(struct overlay_cell *overlay, const gr_grid *grid, gr_path_options options,
                      gr_point from, gr_point to)
{
    for (size_t i = 0; i < options.count; i++) {
        const gr_obstacle obstacle = options.obstacles[i];
        if (!grid_stores(grid, obstacle.cell) || gr_point_equal(obstacle.cell, from) ||
            gr_point_equal(obstacle.cell, to))
            continue;

        const uint32_t index = grid_index(grid, obstacle.cell);
        overlay[index].extra = (uint8_t)max_i32(overlay[index].extra, obstacle.extra);
        overlay[index].blocked |= obstacle.extra == 0;
        overlay[index].near = true;
        for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++)
            overlay[index + grid->offsets[direction]].near = true;
    }
}

void gr_obstacles_lift(struct overlay_cell *overlay, const gr_grid *grid, gr_path_options options)
{
    for (size_t i = 0; i < options.count; i++) {
        if (!grid_stores(grid, options.obstacles[i].cell))
            continue;

        const uint32_t index = grid_index(grid, options.obstacles[i].cell);
        overlay[index] = (struct overlay_cell){0};
        for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++)
            overlay[index + grid->offsets[direction]] = (struct overlay_cell){0};
    }
}
