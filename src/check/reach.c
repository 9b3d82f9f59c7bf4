/* Draws a floor in notes, with a star on each cell that can be reached. */
#include "check/reach.h"

enum { DRAWING_WIDTH = 72, DRAWING_HEIGHT = 24 };

static uint32_t ground_glyph(const struct floor *floor, struct reach reach, gr_point cell)
{
    const struct terrain_kind *terrain = floor_terrain(floor, cell);

    if (gr_point_equal(cell, floor->start))
        return '@';
    if (terrain_is_bare(terrain) && terrain->harm == 0 && is_in_reach(reach, cell))
        return '*';
    return author_glyph(&terrain->info);
}

static void note_row(const uint32_t *glyphs, int32_t width, gr_diagnostics *diagnostics)
{
    char row[DRAWING_WIDTH * sizeof(gr_utf8_bytes)] = "";
    char *end = row;

    for (int32_t x = 0; x < width; x++)
        end = stpcpy(end, gr_utf8_encode(glyphs[x]).bytes);
    gr_report_note(diagnostics, "  |%s|", row);
}

void draw_reach(const struct explain_context *context, struct reach reach, gr_point centre)
{
    const struct floor *floor = context->floor;
    const gr_camera camera = gr_camera_page((gr_map_shape){floor->width, floor->height, .pitch = 1},
                                            (gr_point){DRAWING_WIDTH, DRAWING_HEIGHT}, centre);
    const gr_rect window = gr_camera_cells(&camera);
    uint32_t glyphs[DRAWING_HEIGHT][DRAWING_WIDTH];

    for (int32_t y = 0; y < window.h; y++)
        for (int32_t x = 0; x < window.w; x++)
            glyphs[y][x] = ground_glyph(floor, reach, (gr_point){window.x + x, window.y + y});
    GR_LIST_EACH (item, floor->items)
        if (gr_rect_contains(window, item->at) &&
            (item->kind->effect == EFFECT_KEY || item->kind->effect == EFFECT_PRIZE))
            glyphs[item->at.y - window.y][item->at.x - window.x] = author_glyph(&item->kind->info);

    if (window.w == floor->width && window.h == floor->height)
        gr_report_note(context->diagnostics, "The floor that can be reached is marked *:");
    else
        gr_report_note(context->diagnostics,
                       "The floor that can be reached is marked *, in this part from %d,%d:",
                       window.x, window.y);
    for (int32_t y = 0; y < window.h; y++)
        note_row(glyphs[y], window.w, context->diagnostics);
}
