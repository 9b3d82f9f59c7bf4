/* Washes and marks cells of the map. */
#include "ui/play/map_drawing.h"

/* Few terminals are quite black, and a faint wash must not be darker than they are. */
#define UNSEEN GR_RGB(16, 16, 18)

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

void print_centred(gr_canvas *canvas, gr_point middle, int32_t width, gr_style style,
                   const char *text)
{
    gr_canvas line = {0};

    gr_canvas_reset(&line, width, 1);
    width = gr_canvas_print(&line, (gr_point){0, 0}, width, style, text);
    for (int32_t x = 0; x < width; x++) {
        gr_canvas_cell *cell = gr_canvas_at(canvas, (gr_point){middle.x - width / 2 + x, middle.y});

        if (cell) {
            line.cells[x].style.background = cell->style.background;
            *cell = line.cells[x];
        }
    }
    gr_canvas_free(&line);
}

void put_mark(const struct map_drawing *drawing, gr_point cell, gr_style style, uint32_t character)
{
    const struct game *game = drawing->game;

    if (!gr_point_equal(cell, game->player.at) && !visible_monster_at(game, cell))
        gr_camera_put(&drawing->view->camera, drawing->canvas, cell, style, character);
}
