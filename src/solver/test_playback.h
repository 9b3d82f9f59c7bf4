/* A level's own [test], played with the monsters in, as a way that the author knows. */
#ifndef SOLVER_TEST_PLAYBACK_H
#define SOLVER_TEST_PLAYBACK_H

#include "rules/command.h"

/* Gives a game the commands of a test. */
struct test_player {
    void (*play)(void *context, struct game *game, const struct level_test *test);
    void *context;
};

/*
 * Each gives a game with monsters aside that has just played a test on its level. It has won, or
 * died, or goes on from there; if the test left the level, the player stands on the exit.
 */

/* The test is of the first level. It may play on through later ones, if it wins. */
struct game *start_by_test(const struct adventure *adventure, uint64_t seed,
                           struct test_player player, const struct level_test *test);

/* The test is of the level to which the exit under the player leads, for the first time. */
void descend_by_test(struct game *game, struct test_player player, const struct level_test *test);

#endif
