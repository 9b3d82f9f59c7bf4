/* Finds a move after which a game can no longer be won. */
#ifndef SOLVER_DEAD_END_H
#define SOLVER_DEAD_END_H

#include "solver/state_search.h"

/* The search for a dead end gets one part in so many of a proof's budget. */
enum { DEAD_END_SHARE = 20 };

struct dead_end {
    int32_t level_number;      /* or 0 if none was found */
    gr_point at;               /* the exit that is taken, the lock that is opened, or the trigger */
    const struct event *event; /* that the move fires, or NULL */
};

/*
 * Pushes, wounds, running out of time, and moves that end the game at once do not count. None is
 * found in a game that could be saved by something that the search leaves out, such as a sprint.
 */
struct dead_end find_dead_end(struct search_options options);

#endif
