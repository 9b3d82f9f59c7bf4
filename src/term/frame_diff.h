/*
 * The changes between two canvases, as the lines that a recording keeps:
 *
 *     clear
 *     draw 12,3 |{rB}h{}..{yB}@|      column, row and text; {} changes the style, and {{ is {
 *     cursor 15,3
 *
 * Every later version must show these as they are, so a style's letters never change meaning.
 */
#ifndef TERM_FRAME_DIFF_H
#define TERM_FRAME_DIFF_H

#include <stdio.h>

#include "term/canvas.h"
#include "term/map_layout.h"

enum { FRAME_WIDTH = 80, FRAME_HEIGHT = 24 };

/* Both are FRAME_WIDTH by FRAME_HEIGHT. If `before` is NULL, the frame stands on its own. */
void frame_write(const struct canvas *before, const struct canvas *after, FILE *out);

/* Whether the frame that starts here stands on its own. */
bool frame_is_whole(const char *frame);

/* Obeys the lines before `end`, and passes over any that it does not know. */
void frame_apply(struct canvas *canvas, const char *frame, const char *end);

/* Draws a recorded screen above the last row: if need be, only the part round its cursor. */
void frame_draw(struct canvas *canvas, const struct canvas *recorded, struct map_layout *layout);

#endif
