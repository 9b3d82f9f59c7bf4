/*
 * The changes between two canvases, as the lines that a recording keeps:
 *
 *     clear
 *     draw 12,3 |{rB}h{}..{yB}@|      column, row and text; {} changes the style, and {{ is {
 *     cursor 15,3
 *
 * Every later version must show these as they are, so a style's letters never change meaning.
 */
#ifndef UI_FILM_H
#define UI_FILM_H

#include <stdio.h>

#include "ui/canvas.h"
#include "ui/viewport.h"

enum { FILM_WIDTH = 80, FILM_HEIGHT = 24 };

/* Both are of the film's size. If `before` is NULL, the frame stands on its own. */
void film_write(const struct canvas *before, const struct canvas *after, FILE *out);

/* Whether the frame that starts here stands on its own. */
bool film_is_whole(const char *frame);

/* Obeys the lines before `end`, and passes over any that it does not know. */
void film_show(struct canvas *canvas, const char *frame, const char *end);

/* Draws a film's screen above the canvas's last row: if need be, only the part round its cursor. */
void film_project(struct canvas *canvas, const struct canvas *film, struct viewport *view);

#endif
