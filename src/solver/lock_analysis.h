/* What the regions and locks of one floor say: a quick way through it, or why there is none. */
#ifndef SOLVER_LOCK_ANALYSIS_H
#define SOLVER_LOCK_ANALYSIS_H

#include "solver/lock_search.h"

enum verdict {
    VERDICT_OPEN,            /* its walls and locks allow a win, harm aside */
    VERDICT_UNKNOWN,         /* it has too many locks to tell */
    VERDICT_EXIT_WALLED_OFF, /* even with every lock open */
    VERDICT_PRIZE_WALLED_OFF,
    VERDICT_NO_KEY, /* a lock is in the way, and its key is nowhere */
    VERDICT_KEY_OUT_OF_REACH,
    VERDICT_TOO_FEW_KEYS
};

struct lock_analysis {
    enum verdict verdict;
    gr_point blame;             /* the exit, the prize or the lock that the verdict speaks of */
    gr_point key;               /* for VERDICT_KEY_OUT_OF_REACH, where one lies */
    struct region_graph *graph; /* it ignores harm, and is NULL if there are too many locks */
    struct lock_findings locks;
};

/*
 * Analyses the floor of a game that has just arrived, for walking and keys alone. It borrows the
 * game.
 */
struct lock_analysis lock_analysis_make(struct game *game);

/* Does the same for one kind of exit, or any if NULL. `thorough` is as for lock_search. */
struct lock_analysis lock_analysis_for_exit(struct game *game, const struct terrain_kind *exit,
                                            bool thorough);
void lock_analysis_free(struct lock_analysis *analysis);

/* Whether some order of opening locks lets the player walk onto a cell. If unsure, it says yes. */
bool lock_analysis_reaches(const struct lock_analysis *analysis, gr_point cell);

#endif
