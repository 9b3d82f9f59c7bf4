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

/*
 * Plays the commands of a level's tests from a real arrival on it, monsters and all. If one of them
 * leaves the floor, `*leaving` becomes the player.
 */
bool leave_by_test(struct arrival arrival, script_player *play, struct actor *leaving);

#endif
