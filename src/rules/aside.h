/*
 * A proof plays the real game with the monsters aside. Those that can move are left out, unless
 * events may hang on them. Those that stay never act: they wait to be bumped, killed or led away.
 */
#ifndef RULES_ASIDE_H
#define RULES_ASIDE_H

#include "rules/game.h"

static inline bool stays_in_a_proof(const struct monster_kind *kind)
{
    return kind->speed == 0 || kind->has_role;
}

static inline bool game_leaves_aside(const struct game *game, const struct monster_kind *kind)
{
    return game->monsters_aside && !stays_in_a_proof(kind);
}

/* A foe that cannot move sees just what it would in play, so a proof lets it raise `seen`. */
static inline bool keeps_watch(const struct game *game, const struct actor *monster)
{
    return monster->kind->speed == 0 && is_foe(monster) &&
           game_level(game)->listeners.types >> TRIGGER_SEEN & 1;
}

/* Whether a monster would not stay where a proof has it, and so must not count on a plate. */
static inline bool would_wander_off(const struct game *game, const struct actor *monster)
{
    return game->monsters_aside && monster && actor_can_act(monster);
}

/* Adds the monsters that a floor was built with, less any that are left aside. */
void add_placed_monsters(struct game *game);

/* Whether a follower that stays where it is has been bumped, and could have walked to the player.
 */
bool could_have_followed(const struct game *game, const struct actor *follower);

#endif
