/* The legend of a large screen: what the signs that are on the map stand for. */
#ifndef UI_PLAY_LEGEND_H
#define UI_PLAY_LEGEND_H

#include "rules/game.h"
#include "ui/play/column.h"

/* Lists the kinds of item, object and terrain that the player knows to be among some cells. */
void draw_legend(struct column column, const struct game *game, gr_rect cells);

#endif
