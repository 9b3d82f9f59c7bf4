/* The lists in the side panel. Each says less of an entry, rather than leave one out. */
#ifndef UI_PLAY_PANEL_LISTS_H
#define UI_PLAY_PANEL_LISTS_H

#include "rules/game.h"
#include "ui/play/column.h"
#include "ui/play/view_state.h"

/* These two take their rows from the foot of the column. */
void list_upgrades(struct column *column, const struct actor *player);
void list_items(struct column *column, const struct actor *player, struct view_state *view,
                bool large);

/* Foes, nearest first, and then the rest. */
void list_monsters(struct column *column, const struct game *game, struct view_state *view,
                   bool large);

#endif
