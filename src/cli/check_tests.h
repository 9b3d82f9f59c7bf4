/* Runs the [test] sections of a level. */
#ifndef CLI_CHECK_TESTS_H
#define CLI_CHECK_TESTS_H

#include "level/adventure.h"
#include "level/report.h"

/*
 * Plays each test of the adventure's first level through text mode, and reports those that fail.
 * Returns whether one of them passed and also left that level by its exit.
 */
bool run_level_tests(const struct adventure *adventure, struct report *report);

#endif
