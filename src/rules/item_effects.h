/* What items do when they are used. */
#ifndef RULES_ITEM_EFFECTS_H
#define RULES_ITEM_EFFECTS_H

#include "rules/command.h"

enum aim { AIM_NONE, AIM_CELL, AIM_MONSTER };

enum aim item_aim(const struct item_kind *kind);

/* Whether an item could be used now, on `target` if it is aimed. */
enum refusal item_check(const struct game *game, const struct item_kind *kind, gr_point target);
void item_use(struct game *game, const struct item_kind *kind, gr_point target);

/* Whether there is a door beside the player that can be closed, or spiked. */
bool has_door_to_shut(const struct game *game, enum builtin_terrain into);

/* Turns every such door into a closed door, or a spiked one. */
void shut_doors(struct game *game, enum builtin_terrain into);

#endif
