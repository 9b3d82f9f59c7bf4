/* Washes and marks cells of the map. */
#include "ui/play/map_drawing.h"

/* Few terminals are quite black, and a faint wash must not be darker than they are. */
#define UNSEEN GR_RGB(16, 16, 18)

/* In ASCII it stays a full stop, where a bullet or an arrow would become an item or an exit. */
#define WAY_MARK U'∙'

static gr_canvas_cell *column_of(const struct map_drawing *drawing, gr_point cell, int32_t column)
{
    const gr_camera *camera = &drawing->view->camera;
    gr_point screen;

    if (!gr_camera_to_screen(camera, cell, &screen))
        return NULL;
    screen.x += column;
    return gr_rect_contains(camera->area, screen) ? gr_canvas_at(drawing->canvas, screen) : NULL;
}

void wash_cell(const struct map_drawing *drawing, gr_point cell, struct wash wash)
{
    for (int32_t column = 0; column < drawing->view->camera.shape.pitch; column++) {
        gr_canvas_cell *drawn = column_of(drawing, cell, column);
        if (!drawn)
            return;

        const gr_colour under = drawn->style.background;
        drawn->style.background =
            gr_colour_mix(under == GR_COLOUR_PLAIN ? UNSEEN : under, wash.colour, wash.percent);
        if (wash.fallback)
            drawn->style.fallback = wash.fallback;
    }
}

void mark_way(const struct map_drawing *drawing, gr_point cell, gr_colour colour)
{
    gr_canvas_cell *drawn = column_of(drawing, cell, 0);

    if (!drawn)
        return;
    if (!(drawn->style.fallback & GR_REVERSE))
        drawn->style.fallback = GR_UNDERLINE;
    if (drawn->character == '.') {
        drawn->character = WAY_MARK;
        drawn->style.colour = colour;
        drawn->style.emphasis |= GR_BOLD;
    }
}
