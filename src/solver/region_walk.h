/* Plays a floor through to its exit, finding the way over its region graph. */
#ifndef SOLVER_REGION_WALK_H
#define SOLVER_REGION_WALK_H

#include "solver/lock_search.h"
#include "solver/solution.h"

/*
 * Opens the locks in turn, fetching a key for each, and then takes the prizes and goes to an exit.
 * Each leg goes by the least harm. If another level follows, it also gathers the keys that can be
 * had unhurt. The graph is of the game's floor, on which nothing has been done yet. Says whether
 * the player now stands on an exit, with every prize taken.
 */
bool walk_to_exit(struct game *game, struct region_graph *graph, const struct cells *locks,
                  struct solution *solution);

/* The harm on the way to an exit if every lock were open. No walk can take less. */
int64_t least_harm_to_exit(struct region_graph *graph);

#endif
