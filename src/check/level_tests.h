/* Runs the [test] sections of a level. */
#ifndef CHECK_LEVEL_TESTS_H
#define CHECK_LEVEL_TESTS_H

#include "gridrogue/kit.h"
#include "solver/prove_game.h"

/* Gives a game the commands on `in`, as text mode would. Counts those it does not understand. */
typedef size_t script_player(struct game *game, FILE *in, FILE *out);

/* Plays each test of one of an adventure's levels, taking that as floor 1, and reports failures. */
void run_level_tests(const struct adventure *adventure, size_t level, script_player *play,
                     gr_diagnostics *diagnostics);

/* Gives a game the commands of a test, and says nothing of what comes of them. */
void play_level_test(struct game *game, const struct level_test *test, script_player *play);

#endif
