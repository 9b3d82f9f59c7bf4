/* Derives the pruning tables from the step rule. Points are relative to the cell entered. */
#include "grid/pruning.h"

#include <string.h>

enum { IMPOSSIBLE = WAY_SETS }; /* a need that no set of neighbours meets */

static int rank_of(gr_point from, gr_point to)
{
    return from.y == to.y ? 2 : from.x == to.x;
}

/* The neighbours that must be open for a step between two neighbours, besides its ends. */
static unsigned needs_of_step(gr_moves moves, gr_point from, gr_point to)
{
    gr_direction way;
    if (!gr_direction_between(from, to, &way) || !(ways_in_reach(moves, ALL_WAYS) & WAY(way)))
        return IMPOSSIBLE;
    if (ways_in_reach(moves, 0) & WAY(way))
        return 0;
    return way_towards(from.x, to.y) | way_towards(to.x, from.y);
}

/* Drops a step wherever the neighbours `needed` for a better way are all there. */
static void drop(uint8_t kept[WAY_SETS], unsigned way, unsigned needed)
{
    if (needed & IMPOSSIBLE)
        return;
    for (unsigned set = needed; set < WAY_SETS; set = (set + 1) | needed)
        kept[set] &= (uint8_t)~WAY(way);
}

static void prune(uint8_t kept[WAY_SETS], gr_moves moves, gr_point parent, unsigned way)
{
    const gr_point centre = {0, 0}, next = compass[way];

    drop(kept, way, gr_point_equal(parent, next) ? 0 : needs_of_step(moves, parent, next));
    for (unsigned side = 0; side < GR_DIRECTIONS; side++) {
        const gr_point middle = compass[side];
        if (rank_of(middle, next) > rank_of(centre, next))
            drop(kept, way,
                 WAY(side) | needs_of_step(moves, parent, middle) |
                     needs_of_step(moves, middle, next));
    }
}

void gr_pruning_derive(struct pruning *pruning, const gr_grid *grid)
{
    memset(pruning->kept, ALL_WAYS, sizeof pruning->kept);
    for (unsigned entered = 0; entered < GR_DIRECTIONS; entered++) {
        for (unsigned way = 0; way < GR_DIRECTIONS; way++)
            prune(pruning->kept[entered], grid->moves, compass[opposite_way(entered)], way);
        for (unsigned open = 0; open < WAY_SETS; open++)
            pruning->onward[entered][open] = pruning->kept[entered][open] & grid->steps[open];
    }
}
