/* Words the solver's findings about one floor as messages about its file. */
#ifndef CHECK_EXPLAIN_H
#define CHECK_EXPLAIN_H

#include "gridrogue/kit.h"
#include "solver/prove_game.h"

struct explain_context {
    gr_diagnostics *diagnostics;
    const struct floor *floor;
    const char *when; /* it starts each message: "with seed 7, ", or empty if nothing is random */
};

/* Says why a plain floor cannot be won, by a player who has just arrived. */
void explain_loss(const struct explain_context *context, struct game *game);

/* Words a verdict against a floor's walls and locks, as a clause. The caller frees it. */
char *describe_cause(const struct floor *floor, const struct lock_analysis *analysis);

/* Says why a game cannot be won, and draws what can be reached; or says why that is not known. */
void explain_proof(const struct game_proof *proof, const struct adventure *adventure, uint64_t seed,
                   const char *when, gr_diagnostics *diagnostics);

/* Warns of a way to waste a key, on a floor that is winnable. */
void warn_of_wasted_key(const struct explain_context *context,
                        const struct lock_analysis *analysis);

/* Where a cell was written, or the level itself if the cell was generated. */
gr_location locate_on_floor(const struct floor *floor, gr_point cell);

#endif
