/*
 * A proof plays the real game with the monsters aside. Those that can move are left out, unless
 * events may hang on them. Those that stay never act: they wait to be bumped, killed or led away.
 */
#ifndef RULES_ASIDE_H
#define RULES_ASIDE_H

#include "rules/game.h"

static inline bool game_leaves_aside(const struct game *game, const struct monster_kind *kind)
{
    return game->monsters_aside && kind->speed > 0 && !kind->has_role;
}

/* Adds the monsters that a floor was built with, less any that are left aside. */
void add_placed_monsters(struct game *game);

/* Whether a follower that stays where it is could have walked to the player. */
bool could_have_followed(const struct game *game, const struct actor *follower);

#endif
