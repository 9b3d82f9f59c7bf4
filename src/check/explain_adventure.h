/* Words why a game with events, objects or branches cannot be won, or can be thrown away. */
#ifndef CHECK_EXPLAIN_ADVENTURE_H
#define CHECK_EXPLAIN_ADVENTURE_H

#include "check/explain.h"
#include "solver/dead_end.h"
#include "solver/reachability.h"

/* Says why an adventure cannot be won. The game and the context are on the level that is blamed. */
void explain_lost_adventure(const struct explain_context *context, const struct game_proof *proof,
                            struct game *game);

void warn_of_dead_end(const struct adventure *adventure, struct dead_end dead_end, uint64_t seed,
                      const char *when, gr_diagnostics *diagnostics);

/* Words why one of a level's events can never fire, as a clause. The caller frees it. */
char *describe_idle_event(const struct reachability *reachability, const struct event *event);

#endif
