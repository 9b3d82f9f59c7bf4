/* The side panel of the play screen: the player, the monsters in view, and the inventory. */
#ifndef UI_PLAY_PANEL_H
#define UI_PLAY_PANEL_H

#include "gridrogue/kit.h"
#include "rules/game.h"
#include "ui/play/view_state.h"

/* What is least needed is left out of a small area. */
void draw_panel(gr_canvas *canvas, gr_rect area, const struct game *game,
                const struct view_state *view);

#endif
