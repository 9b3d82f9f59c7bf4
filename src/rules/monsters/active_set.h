/*
 * Which monsters take part in a turn, so that a turn costs nothing for the rest. Sleepers are on no
 * list. Wanderers far from the player lie dormant in a quadtree, until the player comes near.
 */
#ifndef RULES_MONSTERS_ACTIVE_SET_H
#define RULES_MONSTERS_ACTIVE_SET_H

#include "rules/game.h"

void active_set_rebuild(struct game *game);

/* Must be called before a monster is moved, or its state changed, by anything but its own turn. */
void active_set_add(struct game *game, struct actor *monster);

/* Leaves in game->active exactly the monsters of this turn, in the order of their handles. */
void active_set_update(struct game *game);

#endif
