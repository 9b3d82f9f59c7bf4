/*
 * Proves that a game can be won from its first level, with the monsters that can move left aside,
 * or that it cannot.
 *
 * It first walks from floor to floor, as regions and locks suggest. If that fails, it asks whether
 * even the most hopeful view rules a win out (bounds.h, reachability.h). Only then does it search
 * the game's positions. Whichever finds a win, it is played from the start by the real rules.
 */
#ifndef SOLVER_PROVE_GAME_H
#define SOLVER_PROVE_GAME_H

#include "solver/bounds.h"
#include "solver/solution.h"
#include "solver/unknown_reason.h"

/* Any of these may be NULL. */
struct solver_hooks {
    void *context;

    /*
     * In a plain chain, this is called once for each floor that the proof reaches, in order, with
     * all that could have been gathered by the end of that floor.
     */
    void (*visit_floor)(void *context, const struct game *game,
                        const struct lock_analysis *analysis, const struct means *means);

    /* Plays a test. Tests are tried only if there is no win with monsters aside. */
    void (*play_test)(void *context, struct game *game, const struct level_test *test);

    /* This is called now and then, and stops the search by returning false. */
    bool (*go_on)(void *context);
};

struct game_proof {
    enum answer answer;
    enum unknown_reason reason;

    /*
     * These are set after a yes. There is no solution if the win needed one of the levels' tests.
     */
    bool has_solution;
    struct solution solution;

    /*
     * These are set otherwise: the deepest level reached, and a player who could not get past it.
     */
    int32_t level_number;
    struct actor player;

    /* These are set if it took a search to say no. */
    size_t positions;
    bool met_deadline;
    GR_LIST(const struct event *) unfired; /* that level's relevant events that never fired */
};

struct game_proof prove_game(const struct adventure *adventure, uint64_t seed,
                             struct solver_hooks hooks);
void game_proof_free(struct game_proof *proof);

/* Whether a player who starts the run on a level can take its prizes and come to such an exit. */
enum answer can_reach_exit(const struct adventure *adventure, uint64_t seed, int32_t level_number,
                           const struct terrain_kind *exit);

#endif
