/* Finds which terrain each cell of a floor could come to have, and where the player could go. */
#ifndef SOLVER_REACHABLE_CELLS_H
#define SOLVER_REACHABLE_CELLS_H

#include "solver/reachability.h"

/* Notes that the cell at an index could have a terrain. If that is news, it sets `has_changed`. */
void allow_terrain(struct floor_reachability *here, size_t terrain, size_t cell);

/* Updates a floor's `may_be`, `cells` and `terrains`, given what the player could have by now. */
void find_reachable_cells(const struct reachability *reachability, struct floor_reachability *here);

#endif
