/* Which way a key goes on a floor, so that it goes the way that it looks on the screen. */
#ifndef UI_PLAY_COMPASS_H
#define UI_PLAY_COMPASS_H

#include "rules/game.h"

/*
 * The direction from a cell that is drawn as `seen`. No hexagon lies straight above or below
 * another, so up and down zigzag, and take the other side where the player knows of a wall.
 */
gr_direction direction_on_floor(const struct game *game, gr_point from, gr_direction seen);

#endif
