/* Words the solver's findings about one floor as messages about its file. */
#ifndef CLI_CHECK_PROOF_H
#define CLI_CHECK_PROOF_H

#include "game/solver.h"
#include "level/report.h"

struct hearing {
    struct report *report;
    const struct floor *floor;
    const char *when; /* starts each message: "with seed 7, ", or empty if nothing is random */
};

/* Why a floor is not winnable, as a clause. The caller frees it. */
char *word_cause(const struct floor *floor, const struct proof *proof);

/* Says why a floor is not winnable, and draws what can be reached; or says that it is not known. */
void tell_verdict(const struct hearing *hearing, const struct proof *proof);

/* Warns of a way to waste a key, on a floor that is winnable. */
void tell_of_waste(const struct hearing *hearing, const struct proof *proof);

/* Warns of the items, rooms and floor that can never be reached. */
void tell_of_unreached(const struct hearing *hearing, const struct proof *proof);

/* Where a cell was written, or the level itself if the cell was generated. */
struct location locate_on_floor(const struct floor *floor, gr_point cell);

#endif
