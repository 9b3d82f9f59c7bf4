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
 *
 * That holds for other step costs too, with two exceptions. A diagonal may be the dearer way into a
 * costly cell, so no step into one is dropped. And if a diagonal costs as much as two straight
 * steps, a step may be dropped for a route that only ties. A search must then expand a cell for
 * each of its best ways in, or else not prune.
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

static inline bool pruning_drops_ties(const gr_grid *grid)
{
    return grid->diagonal == 2 * grid->straight;
}

/* Returns the steps from a cell that are both kept and legal, if all steps cost the same. */
static inline unsigned pruned_steps(const struct pruning *pruning, const gr_grid *grid,
                                    uint32_t index, gr_direction entered)
{
    const unsigned open = grid->open_neighbours[index];
    return grid->steps[open] & pruning->kept[entered][open ^ grid->costly_neighbours[index]];
}

/* Does the same for any step costs. */
static inline unsigned pruned_unequal_steps(const struct pruning *pruning, const gr_grid *grid,
                                            uint32_t index, gr_direction entered)
{
    return pruned_steps(pruning, grid, index, entered) |
           (grid_steps(grid, index) & grid->costly_neighbours[index]);
}

#endif
