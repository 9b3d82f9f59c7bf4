/*
 * The last step of drawing any screen. Screens are drawn once, in any colours, as if for a dark
 * terminal with truecolour. This makes them legible on the terminal that is really there.
 */
#ifndef UI_LEGIBILITY_H
#define UI_LEGIBILITY_H

#include "gridrogue/kit.h"

/* What is on the terminal's own background, or bold, counts as text. The rest are signs. */
#define TEXT_CONTRAST 4.5
#define SIGN_CONTRAST 3.0

struct display {
    int32_t colours; /* as gr_terminal_colours gives them */
    gr_colour paper; /* the terminal's own background */
};

/*
 * On light paper, dark backgrounds turn light and keep their hue. Each character then gets its
 * contrast. With 16 colours or fewer, dark backgrounds give way to their fallbacks, but a dark
 * character on a lighter one, such as a lit wall, stays a solid block.
 */
gr_style legible_style(gr_style style, struct display display);

/* Likewise for every cell. */
void make_legible(gr_canvas *canvas, struct display display);

#endif
