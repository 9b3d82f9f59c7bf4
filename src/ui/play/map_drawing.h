/* A map on its way to a canvas, and the marks that its layers make on cells already drawn. */
#ifndef UI_PLAY_MAP_DRAWING_H
#define UI_PLAY_MAP_DRAWING_H

#include "assist/navigator.h"
#include "ui/play/view_state.h"

/* In ASCII it stays a full stop, where a bullet or an arrow would become an item or an exit. */
#define WAY_MARK U'∙'

struct map_drawing {
    gr_canvas *canvas;
    struct navigator *navigator;
    const struct game *game;
    const struct view_state *view;
};

/* A colour laid over a cell's background, and the emphasis that says as much without colour. */
struct wash {
    gr_colour colour;
    int32_t percent;
    uint8_t fallback;
};

/* A cell that is washed twice shows both. One that is off the screen is passed over. */
void wash_cell(const struct map_drawing *drawing, gr_point cell, struct wash wash);

/* Puts a sign on a cell, unless it would hide somebody who is in view. */
void put_mark(const struct map_drawing *drawing, gr_point cell, gr_style style, uint32_t character);

/* Marks a cell as part of a way. Only bare floor takes the mark, which hides nothing. */
void mark_way(const struct map_drawing *drawing, gr_point cell, gr_colour colour);

/* Prints a line of at most `width` columns round a place, on the background that is there. */
void print_centred(gr_canvas *canvas, gr_point middle, int32_t width, gr_style style,
                   const char *text);

#endif
