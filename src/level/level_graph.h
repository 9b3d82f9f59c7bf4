/* The graph that exits make of an adventure's levels. */
#ifndef LEVEL_LEVEL_GRAPH_H
#define LEVEL_LEVEL_GRAPH_H

#include "level/adventure.h"

/* The most cells, over all the floors that a run may have to keep for the player's return. */
enum { MAX_KEPT_CELLS = 4 * MAX_MAP_SIDE * MAX_MAP_SIDE };

/*
 * Gives each level its depth, and finds those that the player can return to. It reports an error if
 * those have more than MAX_KEPT_CELLS.
 */
void level_graph_measure(struct adventure *adventure, gr_diagnostics *diagnostics);

#endif
