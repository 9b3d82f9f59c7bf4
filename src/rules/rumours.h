/* On a level with rumours, the player knows roughly where the exits and some items lie. */
#ifndef RULES_RUMOURS_H
#define RULES_RUMOURS_H

#include "rules/game.h"

enum { RUMOUR_BLUR = 3, MOST_RUMOURS = 12 };

void rumours_rebuild(struct game *game);

/* Whether the player has yet to see the thing itself. */
bool rumour_is_open(const struct game *game, const struct rumour *rumour);

/* The cells where a thing may be, if it is rumoured to lie near `middle`. */
gr_rect rumour_area(const struct game *game, gr_point middle);

/* The unseen cell that is nearest to the middle of an open rumour. */
gr_point rumour_sign_cell(const struct game *game, const struct rumour *rumour);

#endif
