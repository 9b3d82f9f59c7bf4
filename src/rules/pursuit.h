/* What taking a prize sets off. */
#ifndef RULES_PURSUIT_H
#define RULES_PURSUIT_H

#include "rules/game.h"

/* Sets every monster hunting and, the first time, lets the level's pursuers in. */
void start_pursuit(struct game *game);

/* Whether that would let any in. */
bool has_pursuers(const struct game *game);

#endif
