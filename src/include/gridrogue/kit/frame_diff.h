/*
 * The changes between two canvases, as the lines that a recording keeps:
 *
 *     clear
 *     draw 12,3 |{rB}h{}..{yB}@|      column, row and text; {} changes the style, and {{ is {
 *     cursor 15,3
 *
 * Every later version must show these as they are, so a style's letters never change meaning.
 */
#ifndef GRIDROGUE_KIT_FRAME_DIFF_H
#define GRIDROGUE_KIT_FRAME_DIFF_H

#include <stdio.h>

#include "gridrogue/kit/canvas.h"
#include "gridrogue/kit/map_layout.h"

enum { GR_FRAME_WIDTH = 80, GR_FRAME_HEIGHT = 24 };

/* Both are GR_FRAME_WIDTH by GR_FRAME_HEIGHT. If `before` is NULL, the frame stands on its own. */
void gr_frame_write(const gr_canvas *before, const gr_canvas *after, FILE *out);

/* Whether the frame that starts here stands on its own. */
bool gr_frame_is_whole(const char *frame);

/* Obeys the lines before `end`, and passes over any that it does not know. */
void gr_frame_apply(gr_canvas *canvas, const char *frame, const char *end);

/* Draws a recorded screen above the last row: if need be, only the part round its cursor. */
void gr_frame_draw(gr_canvas *canvas, const gr_canvas *recorded, gr_map_layout *layout);

#endif
