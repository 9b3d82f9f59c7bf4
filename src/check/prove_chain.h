/* Proves each level of an adventure in turn, and runs its tests. */
#ifndef CHECK_PROVE_CHAIN_H
#define CHECK_PROVE_CHAIN_H

#include "base/diagnostics.h"
#include "check/level_tests.h"
#include "solver/solution_path.h"

struct check_options {
    uint64_t seed;
    script_player *play;                      /* for the levels' tests */
    bool (*go_on)(size_t done, size_t total); /* is told of progress, and may stop the work */
};

/*
 * A level that leaves anything to chance is tried with many seeds, from `seed` up. Returns whether
 * a way through the whole chain was found for `seed` itself; it goes into `solution` unless that is
 * NULL.
 */
bool prove_chain(const struct adventure *adventure, const struct check_options *options,
                 struct solution *solution, struct diagnostics *diagnostics);

#endif
