/* Searches for a win that the player survives, where harm cannot be avoided. */
#ifndef SOLVER_SURVIVAL_SEARCH_H
#define SOLVER_SURVIVAL_SEARCH_H

#include "solver/lock_search.h"

/*
 * The region graph is HARM_GATED. On a yes, `stops` gains the gates, the items and the exit to
 * visit in turn. This search knows where the player stands and which traps are sprung, so it is far
 * larger than the one over locks, and is the last resort.
 */
enum answer survival_search(const struct region_graph *graph, const struct actor *player,
                            struct cells *stops);

#endif
