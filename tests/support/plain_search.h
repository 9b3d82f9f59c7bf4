/* A search of a whole game, monsters and all, that knows nothing but game_apply. */
#ifndef SUPPORT_PLAIN_SEARCH_H
#define SUPPORT_PLAIN_SEARCH_H

#include "solver/prove_game.h"

/* No random game's events count more turns than this. */
enum { LONGEST_TIMER = 9 };

/* It gives up after some thousand states. It adds the id of each event that it sees fire. */
enum answer search_plainly(const struct adventure *adventure, gr_table *fired);

bool wins_in_play(const struct adventure *adventure, const struct solution *solution);

#endif
