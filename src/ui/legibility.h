/*
 * The last step of drawing any screen. Screens are drawn once, in any colours, as if for a dark
 * terminal with truecolour. This makes them legible on the terminal that is really there.
 */
#ifndef UI_LEGIBILITY_H
#define UI_LEGIBILITY_H

#include "gridrogue/kit.h"

#define TEXT_CONTRAST 4.5
#define SIGN_CONTRAST 3.0

/* Whatever is drawn counts as text, unless its emphasis has one of these beside the kit's own. */
enum {
    AS_SIGN = 16, /* terrain, which may be fainter */
    AS_BLOCK = 32 /* a solid cell, whose character is only for terminals that cannot fill it */
};

struct display {
    int32_t colours; /* as gr_terminal_colours gives them */
    gr_colour paper; /* the terminal's own background */
    bool lacks_dim;
    bool as_text; /* only the characters are read, as of a headless terminal */
};

/*
 * On light paper, dark backgrounds turn light and keep their hue. Each character and block then
 * gets its contrast. A block's colour, if it has one, is that of its lower half. With 16 colours or
 * fewer, dark backgrounds give way to their fallbacks.
 */
void make_legible(gr_canvas *canvas, struct display display);

#endif
