/* Fires the events that have been raised. */
#ifndef RULES_EVENTS_H
#define RULES_EVENTS_H

#include "rules/game.h"

/*
 * Goes once through the level's events, in order. One that is raised meanwhile fires if it is yet
 * to come, and otherwise waits for the next call. `turns` is what the player's action will take.
 */
void fire_events(struct game *game, int32_t turns);

#endif
