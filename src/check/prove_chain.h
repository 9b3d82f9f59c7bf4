/* Proves each level of an adventure in turn, and runs its tests. */
#ifndef CHECK_PROVE_CHAIN_H
#define CHECK_PROVE_CHAIN_H

#include "base/diagnostics.h"
#include "solver/solution_path.h"

/*
 * A level that leaves anything to chance is tried with many seeds, from `seed` up. Returns whether
 * a way through the whole chain was found for `seed` itself; it goes into `solution` unless that is
 * NULL.
 */
bool prove_chain(const struct adventure *adventure, uint64_t seed, struct solution *solution,
                 struct diagnostics *diagnostics);

#endif
