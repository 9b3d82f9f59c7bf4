/* The side panel of the play screen: the player, the monsters in view, and the inventory. */
#ifndef UI_PLAY_PANEL_H
#define UI_PLAY_PANEL_H

#include "rules/game.h"
#include "ui/play/column.h"
#include "ui/play/view_state.h"

/*
 * The player's gauges and items have their rows first, and monsters share what is left. A `large`
 * panel also has the upgrades, and says what things do. It notes its entries in the view.
 */
void draw_panel(struct column column, const struct game *game, struct view_state *view, bool large);

#endif
