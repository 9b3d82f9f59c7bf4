/* The `if` of an event or an exit. */
#ifndef RULES_CONDITIONS_H
#define RULES_CONDITIONS_H

#include "rules/game.h"

bool conditions_hold(const struct game *game, condition_list conditions);

/* When an event of that id last fired, on any level, or NULL if none has. */
const struct happening *find_happening(const struct game *game, const char *id);

/* Whether any of the conditions is of a type. */
bool asks_for(condition_list conditions, enum condition_type type);

#endif
