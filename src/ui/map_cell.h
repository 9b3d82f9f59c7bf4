/* Draws one cell of a map, which may be two columns wide. */
#ifndef UI_MAP_CELL_H
#define UI_MAP_CELL_H

#include "gridrogue/kit.h"

/*
 * As gr_camera_put, but the second column has the whole style of the first. A block is then solid
 * across both, and the terminal is sent one pen for the two.
 */
static inline void put_map_cell(const gr_camera *camera, gr_canvas *canvas, gr_point cell,
                                gr_style style, uint32_t character)
{
    gr_point screen;

    gr_camera_put(camera, canvas, cell, style, character);
    if (camera->shape.pitch == 1 || !gr_camera_to_screen(camera, cell, &screen))
        return;
    screen.x++;
    if (gr_rect_contains(camera->area, screen))
        gr_canvas_put(canvas, screen, style, ' ');
}

#endif
