/* What can befall a monster, besides wounds: sleep, delay, a change of kind, and removal. */
#ifndef RULES_MONSTERS_STATUS_H
#define RULES_MONSTERS_STATUS_H

#include "rules/game.h"

/* Puts a monster into a sleep of so many turns, from which no noise wakes it. */
void lull_monster(struct game *game, struct actor *monster, int32_t turns);

/* Lays low one that cannot be killed, until it recovers. */
void fell_monster(struct game *game, struct actor *monster);

/* Each costs a monster so many turns, and any signalled attack. The player is told of a daze. */
void delay_monster(struct game *game, struct actor *monster, int32_t turns);
void daze_monster(struct game *game, struct actor *monster, int32_t turns);

/* How long it will yet sleep, lie felled or be delayed; and adding to that. */
int32_t turns_out_of_action(const struct actor *monster);
void prolong_delay(struct game *game, struct actor *monster, int32_t turns);

/* Takes a monster off the floor, which is no death. */
void remove_monster(struct game *game, struct actor *monster);

/* Makes a monster another kind, in full health. That takes its next turn. */
void transform_monster(struct game *game, struct actor *monster, const struct monster_kind *kind);

#endif
