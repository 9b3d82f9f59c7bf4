/*
 * The nemesis follows the player from floor to floor. The lead is how many turns it would need to
 * reach the player, and carries over at an exit. On arriving, all of it is a head start, which
 * counts down until the nemesis comes in where the player did. It is then a monster like any other.
 */
#ifndef RULES_NEMESIS_H
#define RULES_NEMESIS_H

#include "rules/game.h"

/* The kind that a level sends, or NULL. */
static inline const struct monster_kind *nemesis_sent_by(const struct level *level)
{
    return level->nemesis.count > 0 ? &level->monsters.at[level->nemesis.at->symbol.index] : NULL;
}

/* Likewise for this floor. A proof leaves it aside. */
const struct monster_kind *nemesis_kind(const struct game *game);

/* The monster, once it has come in, or NULL. */
static inline struct actor *nemesis_of(const struct game *game)
{
    return game->nemesis == PLAYER_ID ? NULL : game_actor(game, game->nemesis);
}

/* One that does not recover can be killed. The next floor sends another. */
static inline bool is_nemesis_dead(const struct game *game)
{
    return nemesis_of(game) && nemesis_of(game)->hp == 0;
}

/* Takes it off the floor that the player is leaving. */
void nemesis_leave(struct game *game);

/* For a player who has just arrived, by an exit that adds to the lead, on a level that does. */
void nemesis_arrive(struct game *game, int32_t from_exit, int32_t from_level);

void nemesis_pass_turn(struct game *game);

/* Adds to the lead. Once the nemesis has come in, a gain holds it up and a loss does nothing. */
void change_lead(struct game *game, int32_t turns);

#endif
