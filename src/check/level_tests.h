/* Runs the [test] sections of a level. */
#ifndef CHECK_LEVEL_TESTS_H
#define CHECK_LEVEL_TESTS_H

#include "base/diagnostics.h"
#include "rules/game.h"

struct script_result {
    size_t faults; /* commands that were not understood */
    char *status;  /* the status line at the end, for the caller to free */
    bool left;     /* the player left the first level by its exit */
};

/* Plays a game, which it takes, by the commands on `in`, as text mode would, answering on `out`. */
typedef struct script_result script_player(struct game *game, FILE *in, FILE *out);

/*
 * Plays each test of the adventure's first level through text mode, and reports those that fail.
 * Returns whether one of them passed and also left that level by its exit.
 */
bool run_level_tests(const struct adventure *adventure, script_player *play,
                     struct diagnostics *diagnostics);

#endif
