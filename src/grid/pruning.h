/*
 * Neighbour pruning, as in jump point search: tables of the steps that a search must take from a
 * cell, given the step by which it entered.
 *
 *      . m n      The search has come from p to c. It drops the step from c to n if p reaches n
 *      p c .      in one step, or in two through a cell m of cost 1 with a last step of higher
 *                 rank. Horizontal steps rank highest, then vertical ones, then diagonals.
 *
 * Pruning loses no shortest route. Of the shortest routes into n, take the one whose last step
 * ranks highest. That step could be dropped only for a shorter route or a step of higher rank, and
 * neither exists. So it is kept however c was entered, and a search may expand each cell just once,
 * from any number of sources.
 */
#ifndef GRID_PRUNING_H
#define GRID_PRUNING_H

#include "grid/grid.h"

struct pruning {
    /* The steps kept, indexed by the entering step and the set of neighbours that cost 1. */
    uint8_t kept[GR_DIRECTIONS][DIRECTION_SETS];
    /* The steps that are both kept and legal, for a grid on which every open cell costs 1. */
    uint8_t kept_legal[GR_DIRECTIONS][DIRECTION_SETS];
};

void gr_pruning_init(struct pruning *pruning, const gr_grid *grid);

/* Returns the steps from a cell that are both kept and legal, on a grid with any costs. */
static inline unsigned pruned_steps(const struct pruning *pruning, const gr_grid *grid,
                                    uint32_t index, gr_direction entered)
{
    const unsigned open = grid->open_neighbours[index];
    return grid->steps[open] & pruning->kept[entered][open ^ grid->costly_neighbours[index]];
}

#endif
