/*
 * Counts a grid's islands, the groups of solid cells that a route can pass on either side. The more
 * there are, the shorter a detour is, and the more choices a search meets.
 *
 * Finding them would take a flood. But their number less that of the open regions is the negative
 * of the Euler number, which is a sum over single cells, and so can be kept up to date by each
 * edit. A cell adds 1 if it closes a loop round its north-west neighbour, and takes 1 away if it
 * starts a region:
 *
 *      # .             ? #
 *      . c   +1        # c   -1
 *
 * That sum is what is meant here by the count of islands. It serves only to choose a search.
 */
#ifndef GRID_ISLANDS_H
#define GRID_ISLANDS_H

#include "grid/bitmap.h"
#include "grid/moves.h"

/* Returns the part of the count that depends on the cells of an area. */
int32_t gr_islands_by_area(const struct bitmap *open, gr_rect area);

/*
 * Returns what a cell adds to the count by opening: one less than the groups of open neighbours
 * that it joins. Two cardinal neighbours are in one group if the diagonal between them is open too.
 */
static inline int32_t islands_by_cell(unsigned open_neighbours)
{
    static const int8_t sizes[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const unsigned sides = open_neighbours & CARDINAL_DIRECTIONS;
    const unsigned next_sides = sides >> 1 | sides << (CARDINALS - 1);

    return sizes[sides & ~(next_sides & open_neighbours >> CARDINALS)] - 1;
}

#endif
