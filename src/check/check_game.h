/* Runs the tests of an adventure's levels, and proves it with each of its seeds. */
#ifndef CHECK_CHECK_GAME_H
#define CHECK_CHECK_GAME_H

#include "check/level_tests.h"

struct check_options {
    uint64_t seed;
    script_player *play;                      /* for the levels' tests */
    bool (*go_on)(size_t done, size_t total); /* is told of progress, and may stop the work */
};

/*
 * An adventure that leaves anything to chance is tried with many seeds, from the given one up.
 * Returns the proof for that first seed.
 */
struct game_proof check_game(const struct adventure *adventure, const struct check_options *options,
                             gr_diagnostics *diagnostics);

#endif
