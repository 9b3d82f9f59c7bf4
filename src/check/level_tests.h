/* Runs the [test] sections of a level. */
#ifndef CHECK_LEVEL_TESTS_H
#define CHECK_LEVEL_TESTS_H

#include "base/diagnostics.h"
#include "level/adventure.h"

/*
 * Plays each test of the adventure's first level through text mode, and reports those that fail.
 * Returns whether one of them passed and also left that level by its exit.
 */
bool run_level_tests(const struct adventure *adventure, struct diagnostics *diagnostics);

#endif
