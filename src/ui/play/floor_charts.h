/* The floors of a run as a list, with charts of health and lead on each. */
#ifndef UI_PLAY_FLOOR_CHARTS_H
#define UI_PLAY_FLOOR_CHARTS_H

#include "rules/game.h"

/* If they do not all fit, the list scrolls to show the `chosen` chapter. */
void draw_floor_charts(gr_canvas *canvas, gr_rect area, const struct game *game, size_t chosen);

/* The chapter that is drawn at a position, or `chosen` if none is. */
size_t chapter_charted_at(gr_point at, gr_rect area, const struct game *game, size_t chosen);

#endif
