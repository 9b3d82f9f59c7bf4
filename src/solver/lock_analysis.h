/* What the regions and locks of one floor say: a quick way through it, or why there is none. */
#ifndef SOLVER_LOCK_ANALYSIS_H
#define SOLVER_LOCK_ANALYSIS_H

#include "solver/region_walk.h"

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
    struct region_graph *graph; /* which ignores harm; NULL if the floor has too many locks */
    struct lock_findings locks;
};

/* It knows of walking and of keys, and of nothing else. It borrows a game that has just arrived. */
struct lock_analysis lock_analysis_make(struct game *game);
void lock_analysis_free(struct lock_analysis *analysis);

/* Whether some order of opening locks lets the player walk onto a cell. If unsure, it says yes. */
bool lock_analysis_reaches(const struct lock_analysis *analysis, gr_point cell);

/*
 * Plays the game to an exit, unhurt if that can be done, and says whether it got there with
 * every prize. A failure proves nothing. Either way, the proof no longer describes the floor.
 */
bool lock_analysis_play(const struct lock_analysis *analysis, struct game *game,
                        struct solution *solution);

/* Whether any cell of the floor harms the player. */
bool floor_has_harm(const struct game *game);

/* Makes an analysis and plays it, to one kind of exit. */
bool walk_floor(struct game *game, const struct terrain_kind *exit, struct solution *solution);

struct exit_list {
    const struct terrain_kind *at[MAX_TERRAINS];
    size_t count;
};

/* The kinds of exit that the floor has. */
struct exit_list list_exits(const struct game *game);

#endif
