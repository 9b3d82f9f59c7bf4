/* The `expect` of a [test]. */
#ifndef CHECK_EXPECTATIONS_H
#define CHECK_EXPECTATIONS_H

#include "rules/game.h"

/*
 * Reports each expectation that is badly written, or that is not met by the game as it is now and
 * all that was told on the way there. They are parted by blanks or commas:
 *
 *     state=won  hp>=10  has key 2  happened alarm  not said "Chains rattle"
 */
void check_expectations(const struct level_test *test, const struct game *game,
                        const char *transcript, gr_diagnostics *diagnostics);

#endif
