/* Monsters that are no foes. They never hunt: awake, they count as wandering. */
#ifndef RULES_MONSTERS_CHARACTERS_H
#define RULES_MONSTERS_CHARACTERS_H

#include "rules/game.h"

/* Chooses whom it goes to, if anyone: a foe to fight, or the player to follow. */
void character_perceive(struct game *game, struct actor *character);

void character_act(struct game *game, struct actor *character, const struct move_plan *move);

/* A monster of that side that `striker` could strike now, or NULL. Sleepers are left in peace. */
struct actor *monster_in_reach(const struct game *game, const struct actor *striker,
                               enum side side);

/* Whether a monster is alive, awake, and within a few steps of the player. */
bool is_at_hand(const struct game *game, const struct actor *monster);

/* Whether it would follow the player through an exit now. A foe must be able to strike. */
bool would_come_along(const struct game *game, const struct actor *monster);

/* Puts a follower from the last floor down near the player. */
void bring_follower(struct game *game, struct actor follower);

#endif
