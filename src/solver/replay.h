/* Turns the way by which a search won into commands, and plays them from the start. */
#ifndef SOLVER_REPLAY_H
#define SOLVER_REPLAY_H

#include "solver/state_search.h"

enum replay_result {
    REPLAY_FAILED,
    REPLAY_WON,
    REPLAY_WON_BY_TEST /* so the commands are not the whole of the way */
};

/* The search must have won. It adds the commands to `solution`. */
enum replay_result replay_win(struct state_search *search, struct solution *solution);

#endif
