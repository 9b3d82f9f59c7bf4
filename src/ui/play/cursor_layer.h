/* The layer of the map that shows what the player is choosing. */
#ifndef UI_PLAY_CURSOR_LAYER_H
#define UI_PLAY_CURSOR_LAYER_H

#include "ui/play/map_drawing.h"

/* Draws the way to the cursor, or an item's range and line of fire, or an author's outlines. */
void draw_cursor_layer(struct map_drawing *drawing);

/* Washes each cell where the view's breath move could end, in red if it would end in harm. */
void draw_breath_move(const struct map_drawing *drawing);

#endif
