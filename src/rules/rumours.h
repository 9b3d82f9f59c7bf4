/* On a level with rumours, the player knows roughly where the exits and some items lie. */
#ifndef RULES_RUMOURS_H
#define RULES_RUMOURS_H

#include "rules/game.h"

enum { RUMOUR_BLUR = 3, MOST_RUMOURS = 12 };

void rumours_rebuild(struct game *game);

/* Whether the player has yet to see the thing itself. */
bool rumour_is_open(const struct game *game, const struct rumour *rumour);

#endif
