/* The way down through a game of several floors, as a line of stations under the map. */
#ifndef UI_PLAY_DESCENT_H
#define UI_PLAY_DESCENT_H

#include "rules/game.h"

/* Takes two rows. It names the floors that the player has been on, and leaves the rest unknown. */
void draw_descent(gr_canvas *canvas, gr_rect area, const struct game *game, gr_colour accent);

#endif
