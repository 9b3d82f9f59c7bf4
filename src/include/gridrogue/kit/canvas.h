/*
 * A grid of styled characters, on which every screen draws. It knows nothing of terminals.
 *
 * All drawing is clipped, so any position and any width will do, even a negative one. Text is
 * UTF-8; control characters and stray bytes are drawn as a question mark.
 */
#ifndef GRIDROGUE_KIT_CANVAS_H
#define GRIDROGUE_KIT_CANVAS_H

#include "gridrogue.h"
#include "gridrogue/kit/colour.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef enum { GR_BOLD = 1, GR_DIM = 2, GR_REVERSE = 4, GR_UNDERLINE = 8 } gr_emphasis;

/* All zero is plain. On a background, a plain character is black or white, as shows better. */
typedef struct gr_style {
    gr_colour colour, background;
    uint8_t emphasis; /* of gr_emphasis */
    uint8_t fallback; /* more emphasis, for a terminal that cannot show the background */
} gr_style;

#define GR_STYLE(hue, stress) ((gr_style){(gr_colour)(hue), GR_COLOUR_PLAIN, (uint8_t)(stress), 0})
#define GR_PLAIN GR_STYLE(GR_COLOUR_PLAIN, 0)

bool gr_style_equal(gr_style a, gr_style b);

enum { GR_CELL_MARKS = 2, GR_MAX_CANVAS_SIDE = 2048 };

typedef struct gr_canvas_cell {
    uint32_t character;            /* 0 in the right half of a wide character */
    uint32_t marks[GR_CELL_MARKS]; /* combining marks, then zeros */
    gr_style style;
} gr_canvas_cell;

/* All zero is an empty canvas. */
typedef struct gr_canvas {
    int32_t width, height;
    gr_canvas_cell *cells; /* row by row */
    gr_point cursor;       /* where the real cursor rests: on the player, or the selection */
    bool cursor_shown;
} gr_canvas;

/* Gives the canvas this size, up to GR_MAX_CANVAS_SIDE, blanks it and hides the cursor. */
void gr_canvas_reset(gr_canvas *canvas, int32_t width, int32_t height);
void gr_canvas_free(gr_canvas *canvas);

/* The cell at a position, whose style may be edited, or NULL outside the canvas. */
gr_canvas_cell *gr_canvas_at(const gr_canvas *canvas, gr_point at);

/* Shows the cursor there, or hides it if that is outside the canvas. */
void gr_canvas_cursor(gr_canvas *canvas, gr_point at);

/* Draws one character, and returns the columns it takes. */
int32_t gr_canvas_put(gr_canvas *canvas, gr_point at, gr_style style, uint32_t character);
void gr_canvas_fill(gr_canvas *canvas, gr_rect area, gr_style style, uint32_t character);

/*
 * Draws one line within `width` columns and the canvas, ending it with an ellipsis if it does not
 * fit. Returns the columns drawn.
 */
int32_t gr_canvas_print(gr_canvas *canvas, gr_point at, int32_t width, gr_style style,
                        const char *text);
__attribute__((format(printf, 5, 6))) int32_t gr_canvas_printf(gr_canvas *canvas, gr_point at,
                                                               int32_t width, gr_style style,
                                                               const char *format, ...);

/*
 * Draws text in `area`, breaking lines at line ends, at blanks, and within words that are too
 * long. Text that is cut short ends with an ellipsis. Returns the rows drawn.
 */
int32_t gr_canvas_wrap(gr_canvas *canvas, gr_rect area, gr_style style, const char *text);

/* The rows that text takes when it is wrapped to `width` columns. Empty text takes none. */
int32_t gr_wrapped_rows(const char *text, int32_t width);

/* What is left of text after its first `rows` rows, when it is wrapped to `width` columns. */
const char *gr_wrapped_rest(const char *text, int32_t width, int32_t rows);

/* Blanks `area`, and draws a border just inside it. The title may be empty. */
void gr_canvas_box(gr_canvas *canvas, gr_rect area, const char *title);

/* Draws a gauge that is `value` parts in `most` full. It is empty only if the value is 0 or less.
 */
void gr_canvas_bar(gr_canvas *canvas, gr_rect area, gr_colour colour, int32_t value, int32_t most);

/* The characters, a line for each row, without blanks at its end. The caller frees it. */
char *gr_canvas_text(const gr_canvas *canvas);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
