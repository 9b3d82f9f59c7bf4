/*
 * A grid of styled characters, on which every screen draws. It knows nothing of terminals.
 *
 * All drawing is clipped, so any position and any width will do, even a negative one. Text is
 * UTF-8; control characters and stray bytes are drawn as a question mark.
 */
#ifndef TERM_CANVAS_H
#define TERM_CANVAS_H

#include "base/colour.h"
#include "gridrogue.h"

enum emphasis { BOLD = 1, DIM = 2, REVERSE = 4, UNDERLINE = 8 };

enum { HEAT_STEPS = 12 };

/* A background. Without colour, danger is reversed, a route underlined, and shade bold. */
enum tint {
    TINT_NONE,
    TINT_DANGER,
    TINT_ROUTE,
    TINT_SHADE,
    TINT_HEAT, /* the first of HEAT_STEPS, from near to far */
    TINT_COUNT = TINT_HEAT + HEAT_STEPS
};

struct style {
    uint8_t colour;   /* enum colour */
    uint8_t emphasis; /* of enum emphasis */
    uint8_t tint;     /* enum tint */
};

#define STYLE(hue, stress) ((struct style){.colour = (uint8_t)(hue), .emphasis = (uint8_t)(stress)})
#define PLAIN STYLE(COLOUR_PLAIN, 0)

enum { CELL_MARKS = 2 };

struct cell {
    uint32_t character;         /* 0 in the right half of a wide character */
    uint32_t marks[CELL_MARKS]; /* combining marks, then zeros */
    struct style style;
};

/* All zero is an empty canvas. */
struct canvas {
    int32_t width, height;
    struct cell *cells; /* row by row */
    gr_point cursor;    /* where the real cursor rests: on the player, or the selection */
    bool cursor_shown;
};

/* Gives the canvas this size, blanks it and hides the cursor. */
void canvas_reset(struct canvas *canvas, int32_t width, int32_t height);
void canvas_free(struct canvas *canvas);

/* The cell at a position, whose style may be edited, or NULL outside the canvas. */
struct cell *canvas_cell(const struct canvas *canvas, gr_point at);

/* Shows the cursor there, or hides it if that is outside the canvas. */
void canvas_cursor(struct canvas *canvas, gr_point at);

/* Draws one character, and returns the columns it takes. */
int32_t canvas_put(struct canvas *canvas, gr_point at, struct style style, uint32_t character);
void canvas_fill(struct canvas *canvas, gr_rect area, struct style style, uint32_t character);

/*
 * Draws one line within `width` columns and the canvas, ending it with an ellipsis if it does not
 * fit. Returns the columns drawn.
 */
int32_t canvas_print(struct canvas *canvas, gr_point at, int32_t width, struct style style,
                     const char *text);
__attribute__((format(printf, 5, 6))) int32_t canvas_printf(struct canvas *canvas, gr_point at,
                                                            int32_t width, struct style style,
                                                            const char *format, ...);

/*
 * Draws text in `area`, breaking lines at line ends, at blanks, and within words that are too
 * long. Text that is cut short ends with an ellipsis. Returns the rows drawn.
 */
int32_t canvas_wrap(struct canvas *canvas, gr_rect area, struct style style, const char *text);

/* The rows that text takes when it is wrapped to `width` columns. Empty text takes none. */
int32_t wrapped_rows(const char *text, int32_t width);

/* What is left of text after its first `rows` rows, when it is wrapped to `width` columns. */
const char *wrapped_rest(const char *text, int32_t width, int32_t rows);

/* Blanks `area`, and draws a border just inside it. The title may be empty. */
void canvas_box(struct canvas *canvas, gr_rect area, const char *title);

#endif
