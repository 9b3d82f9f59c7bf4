/* The map on the play screen, with what is laid over it. */
#ifndef UI_PLAY_MAP_VIEW_H
#define UI_PLAY_MAP_VIEW_H

#include "assist/navigator.h"
#include "ui/play/layout.h"
#include "ui/play/view_state.h"

/* Scrolls the map as needed, and rests the real cursor on the player or the selection. */
void draw_map(gr_canvas *canvas, const struct screen_layout *layout, struct navigator *navigator,
              struct view_state *view);

#endif
