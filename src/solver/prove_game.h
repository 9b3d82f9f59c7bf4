/*
 * Proves that a game can be won from its first level, with the monsters that can move left aside,
 * or that it cannot.
 *
 * On each floor it first walks the way that the regions and locks suggest. If that fails, or leaves
 * too little for the floors below, it searches the floor's positions for every other way of
 * leaving.
 */
#ifndef SOLVER_PROVE_GAME_H
#define SOLVER_PROVE_GAME_H

#include "solver/bounds.h"

/* Why the answer is not known. */
enum doubt {
    DOUBT_BUDGET,  /* the search ran out, or was stopped */
    DOUBT_MONSTERS /* a win may hang on what a monster does, or on changing places with one */
};

/* A player who is about to start a floor. */
struct arrival {
    const struct adventure *adventure;
    uint64_t seed;
    int32_t depth;
    const struct actor *player; /* as on leaving the floor above */
};

/* Any of these may be NULL. */
struct solver_hooks {
    void *context;

    /* Is shown each floor once, in order, with all that could have been gathered by its end. */
    void (*visit_floor)(void *context, const struct game *game,
                        const struct lock_analysis *analysis, const struct means *means);

    /* Tries a way that the author knows. If it leaves the floor, `*leaving` becomes the player. */
    bool (*try_known_way)(void *context, struct arrival arrival, struct actor *leaving);

    /* Is asked now and then, and may stop the search. */
    bool (*go_on)(void *context);
};

struct game_proof {
    enum answer answer;
    enum doubt doubt;

    /* After a yes. There is no solution if the win took a way that only the author knows. */
    bool has_solution;
    struct solution solution;

    /* Otherwise: the deepest floor that was reached, and a player who could not get past it. */
    int32_t depth;
    struct actor player;
};

struct game_proof prove_game(const struct adventure *adventure, uint64_t seed,
                             struct solver_hooks hooks);
void game_proof_free(struct game_proof *proof);

/* The game of a proof, as it arrives on a floor. The caller frees it. */
struct game *arrive(struct arrival arrival);

#endif
