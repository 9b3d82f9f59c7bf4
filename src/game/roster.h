/*
 * Which monsters take part in a turn, so that a turn costs nothing for the rest. Sleepers are on no
 * list. Wanderers far from the player lie dormant in a quadtree, until the player comes near.
 */
#ifndef GAME_ROSTER_H
#define GAME_ROSTER_H

#include "game/game.h"

void roster_settle(struct game *game);

/* Must be called before a monster is moved, or its state changed, by anything but its own turn. */
void roster_enlist(struct game *game, struct monster *monster);

/* Leaves in game->active exactly the monsters of this turn, in the order of their indexes. */
void roster_update(struct game *game);

#endif
