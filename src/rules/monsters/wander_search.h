/* What a monster does while it does not sense the player: it wanders, or it searches. */
#ifndef RULES_MONSTERS_WANDER_SEARCH_H
#define RULES_MONSTERS_WANDER_SEARCH_H

#include "rules/game.h"

/* Where it is heading now: its goal or, for a guard that has come there, a cell of its search. */
gr_point monster_waypoint(struct game *game, const struct actor *monster);

void monster_wander(struct game *game, struct actor *monster, const struct move_plan *move);
void monster_search(struct game *game, struct actor *monster, const struct move_plan *move);

#endif
