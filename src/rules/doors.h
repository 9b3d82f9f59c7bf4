/* Closing, jamming and finding doors. Opening one is part of a step: see movement.h. */
#ifndef RULES_DOORS_H
#define RULES_DOORS_H

#include "rules/game.h"

/* Whether there is a door beside the player that can be shut so: WHEN_CLOSED or WHEN_JAMMED. */
bool has_door_to_shut(const struct game *game, enum terrain_change how);

/* Turns a secret into what it hides. Any other cell stays as it is. */
void reveal_secret(struct game *game, gr_point cell);

/* Shuts every such door. */
void shut_doors(struct game *game, enum terrain_change how);

#endif
