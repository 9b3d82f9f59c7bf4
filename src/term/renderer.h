/* Turns each canvas into the bytes that make a terminal show it in place of the last. */
#ifndef TERM_RENDERER_H
#define TERM_RENDERER_H

#include "term/output.h"

/* A cell as this terminal shows it. Two that look the same are equal byte for byte. */
struct shown_cell {
    uint32_t characters[1 + GR_CELL_MARKS]; /* as in a canvas, with the marks after the first */
    struct pen pen;
};

/* Cells of a row that have changed, one after another, and that one pen suits. */
struct run {
    const struct shown_cell *cells;
    gr_point at;
    int32_t length;
    struct pen pen;
    bool erases; /* the rest of the row is to be erased after them */
};

/* Start with the dialect and the gamut, and the rest zero. */
struct renderer {
    struct dialect dialect;
    struct gamut gamut;

    int32_t width, height;
    struct shown_cell *cells; /* NULL while the screen is unknown */
    bool cursor_shown;
    GR_LIST(struct run) runs;
    struct output output;
};

void gr_renderer_free(struct renderer *renderer);

/* Forgets what the terminal shows, so that the next canvas is sent whole. */
void gr_renderer_forget(struct renderer *renderer);

/* The bytes are in the encoding of the locale, and last until the next call. */
const char *gr_render(struct renderer *renderer, const gr_canvas *canvas, size_t *count);

#endif
