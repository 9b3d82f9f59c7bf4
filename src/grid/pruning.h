/*
 * Which steps from a cell can matter, given the step that entered it.
 *
 *      . m n      A search has come from p to c. It need not go on to n if p reaches n in one step,
 *      p c .      or in two, through a cell m that costs 1, by a last step of higher rank.
 *                 Horizontal steps rank above vertical ones, and those above diagonals.
 *
 * Nothing is lost. Of the shortest ways into n, take one whose last step ranks highest. To drop
 * that step there would have to be a shorter way, or one of higher rank. So it is taken however its
 * own cell was entered, and a search may expand each cell just once, from any number of sources.
 */
#ifndef GRID_PRUNING_H
#define GRID_PRUNING_H

#include "grid/grid.h"

struct pruning {
    /* The steps that are not dropped, by entering step and set of neighbours that cost 1. */
    uint8_t kept[GR_DIRECTIONS][WAY_SETS];
    /* The same for a grid without costs, by set of open neighbours, and only the legal steps. */
    uint8_t onward[GR_DIRECTIONS][WAY_SETS];
};

void gr_pruning_derive(struct pruning *pruning, const gr_grid *grid);

/* The legal steps that matter, on a grid with costs. */
static inline unsigned steps_onward(const struct pruning *pruning, const gr_grid *grid,
                                    uint32_t index, gr_direction entered)
{
    const unsigned open = grid->open_around[index];
    return grid->steps[open] & pruning->kept[entered][open ^ grid->costly_around[index]];
}

#endif
