/* Large capitals for titles, drawn in half blocks. */
#ifndef UI_PLAY_LETTERING_H
#define UI_PLAY_LETTERING_H

#include "gridrogue/kit.h"

enum { LETTERING_ROWS = 4 };

/*
 * Centres a title in `area`, shading from one colour at the top to another at the foot. It draws
 * nothing, and says so, unless the title is of letters and blanks that fit and the locale has
 * blocks.
 */
bool draw_lettering(gr_canvas *canvas, gr_rect area, const char *title, gr_colour top,
                    gr_colour foot);

#endif
