/* Proves that a floor can be won, monsters aside, or finds why it cannot. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "solver/solution_path.h"

enum verdict {
    VERDICT_WINNABLE,
    VERDICT_UNKNOWN,         /* the budget ran out, or it may hang on the order of healing */
    VERDICT_EXIT_WALLED_OFF, /* even with every lock open */
    VERDICT_PRIZE_WALLED_OFF,
    VERDICT_NO_KEY, /* a lock is in the way, and its key is nowhere */
    VERDICT_KEY_OUT_OF_REACH,
    VERDICT_TOO_FEW_KEYS,
    VERDICT_DEADLY /* every way that would win kills the player first */
};

struct proof {
    enum verdict verdict;
    gr_point blame; /* the exit, the prize or the lock that the verdict speaks of */
    gr_point key;   /* for VERDICT_KEY_OUT_OF_REACH, where one lies */
    struct terrain_grids *grids;
    struct region_graph *graph; /* which ignores harm; NULL if the floor has too many locks */
    struct lock_findings locks;
};

/*
 * If the floor is winnable, a way is added to `solution` unless that is NULL; it takes no harm if
 * any way does not. The player then becomes what leaves the floor, if there is a solution to
 * fill or a level to follow. The proof borrows the floor.
 */
struct proof proof_make(struct floor *floor, struct actor *player, struct solution *solution);
void proof_free(struct proof *proof);

/* Whether some order of opening locks lets the player stand on a cell. If unsure, it says yes. */
bool proof_reaches(const struct proof *proof, gr_point cell);

#endif
