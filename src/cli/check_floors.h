/* Proves each level of an adventure in turn, and runs its tests. */
#ifndef CLI_CHECK_FLOORS_H
#define CLI_CHECK_FLOORS_H

#include "game/journey.h"
#include "level/report.h"

/*
 * A level that leaves anything to chance is tried with many seeds, from `seed` up. Returns whether
 * a way through the whole chain was found for `seed` itself; it goes into `solution` unless that is
 * NULL.
 */
bool check_floors(const struct adventure *adventure, uint64_t seed, struct solution *solution,
                  struct report *report);

#endif
