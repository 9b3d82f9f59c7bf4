/*
 * The changes between two canvases, as the lines that a recording keeps:
 *
 *     clear
 *     draw 12,3 |{rB}h{}..{yB}@|      column, row and text; {} changes the style, and {{ is {
 *     draw 12,4 |..{+20}#|           {+20} passes over so many columns
 *     cursor 15,3
 *
 * A style has a letter for its colour, for each emphasis, and for its tint. A colour may also be
 * #rrggbb. S marks a sign and K a block, as in legibility.h. Any other background is / and a
 * colour, and then ? and a letter for each fallback.
 *
 * Up to 250 styles with a background are numbered from 0: those on the screen before the frame, in
 * reading order, and then those that the frame makes. {7} is one of them, and {7/#203040} makes a
 * new one from it.
 *
 * Every later version must show these as they are, so a style's letters never change meaning.
 */
#ifndef UI_FRAME_DIFF_H
#define UI_FRAME_DIFF_H

#include <stdio.h>

#include "gridrogue/kit.h"

enum { FRAME_WIDTH = 80, FRAME_HEIGHT = 24 };

/* Both are FRAME_WIDTH by FRAME_HEIGHT. If `before` is NULL, the frame stands on its own. */
void frame_write(const gr_canvas *before, const gr_canvas *after, FILE *out);

/* Whether the frame that starts here stands on its own. */
bool frame_is_whole(const char *frame);

/*
 * Obeys the lines before `end`, and passes over any that it does not know. Unless the frame is
 * whole, the canvas must hold the screen before it.
 */
void frame_apply(gr_canvas *canvas, const char *frame, const char *end);

/* Draws a recorded screen above the last row: if need be, only the part round its cursor. */
void frame_draw(gr_canvas *canvas, const gr_canvas *recorded, gr_camera *camera);

#endif
