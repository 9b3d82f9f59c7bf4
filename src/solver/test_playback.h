/*
 * Plays a level's own [test] with the monsters in, so that a search can go on from where it ends.
 */
#ifndef SOLVER_TEST_PLAYBACK_H
#define SOLVER_TEST_PLAYBACK_H

#include "rules/command.h"

/* Gives a game the commands of a test. */
struct test_player {
    void (*play)(void *context, struct game *game, const struct level_test *test);
    void *context;
};

/*
 * Both functions leave a game that has played a test and now has its monsters aside. It may have
 * been won or lost. If the test left the level, the player stands on the exit.
 */

/* Starts a game with a test of the first level. A test that wins may play through later levels. */
struct game *start_by_test(const struct adventure *adventure, uint64_t seed,
                           struct test_player player, const struct level_test *test);

/* Takes the exit under the player to a level that is new, and plays one of that level's tests. */
void descend_by_test(struct game *game, struct test_player player, const struct level_test *test);

#endif
