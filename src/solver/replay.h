/* Turns the way by which a search won into commands, and plays them from the start. */
#ifndef SOLVER_REPLAY_H
#define SOLVER_REPLAY_H

#include "solver/state_search.h"

enum replay_result {
    REPLAY_FAILED,
    REPLAY_WON,
    REPLAY_WON_BY_TEST /* a test was played, so the solution lacks some commands */
};

/* Replays a search that has won, and adds the commands to `solution`. */
enum replay_result replay_win(struct state_search *search, struct solution *solution);

#endif
