/* The passing of time, in which the monsters act. */
#ifndef RULES_TURN_H
#define RULES_TURN_H

#include "rules/game.h"

/* Lets the time pass that the player needs for an action of so many turns. */
void pass_time(struct game *game, int32_t turns);

/* The turns in which an action of so many will be over. In haste they are fewer, but at least 1. */
int32_t turns_passing(const struct game *game, int32_t turns);

/* The most actions that a monster could have in the next so many turns, if it is awake or woken. */
int32_t most_actions(const struct actor *monster, int32_t turns);

/* The most steps from which it could land a blow in that time. */
int32_t monster_reach(const struct actor *monster, int32_t turns);

#endif
