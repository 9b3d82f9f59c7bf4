/* A chapter's floor in small, with the player's route and the hunter's. */
#ifndef UI_PLAY_ROUTE_MAP_H
#define UI_PLAY_ROUTE_MAP_H

#include "rules/game.h"

/* Fits the known part of the floor to `area`, whose last row is given to a legend. */
void draw_route_map(gr_canvas *canvas, gr_rect area, const struct game *game,
                    const struct chapter *chapter, bool titled);

#endif
