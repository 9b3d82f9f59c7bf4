/*
 * A position is all that can differ between two moments on one floor of a game with monsters aside,
 * packed into words. A search keeps millions of them, and has one game that it restores them into.
 */
#ifndef SOLVER_POSITION_H
#define SOLVER_POSITION_H

#include "rules/game.h"

typedef GR_LIST(uint64_t) word_list;

/* A game, and what it was like on arriving. */
struct position_codec {
    struct game *game;
    uint8_t *first_terrain;
    size_t offers;
};

struct position_codec position_codec_new(struct game *game);
void position_codec_free(struct position_codec *codec);

/* Adds the game's position to `words`. Returns its hash, which leaves out the player's cell and
 * health. */
uint64_t position_save(struct position_codec *codec, word_list *words);
void position_restore(struct position_codec *codec, const uint64_t *words);

/* A hash of what a player takes from floor to floor, health aside. */
uint64_t hash_belongings(const struct actor *player);

#endif
