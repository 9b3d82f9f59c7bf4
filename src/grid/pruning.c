/* Derives the pruning tables from the step rule. Points are relative to the cell entered. */
#include "grid/pruning.h"

#include <stdatomic.h>
#include <string.h>

enum { IMPOSSIBLE = DIRECTION_SETS }; /* a bit that is in no set of neighbours */

static int step_rank(gr_point from, gr_point to)
{
    return from.y == to.y ? 2 : from.x == to.x;
}

/*
 * Returns the cells that must be open for a step between two neighbours, apart from its ends, or
 * IMPOSSIBLE if the move rule has no such step.
 */
static unsigned open_cells_needed(gr_moves moves, gr_point from, gr_point to)
{
    gr_direction direction;
    if (!gr_direction_between(from, to, &direction) ||
        !(allowed_directions(moves, ALL_DIRECTIONS) & DIRECTION_BIT(direction)))
        return IMPOSSIBLE;
    if (allowed_directions(moves, 0) & DIRECTION_BIT(direction))
        return 0;
    return direction_bit_towards(from.x, to.y) | direction_bit_towards(to.x, from.y);
}

/* Drops a step for every set of neighbours that includes all of `needed`. */
static void drop_step(uint8_t kept[DIRECTION_SETS], unsigned direction, unsigned needed)
{
    if (needed & IMPOSSIBLE)
        return;
    for (unsigned set = needed; set < DIRECTION_SETS; set = (set + 1) | needed)
        kept[set] &= (uint8_t)~DIRECTION_BIT(direction);
}

/* Drops a step wherever `parent` has a better route to the cell that the step enters. */
static void prune_step(uint8_t kept[DIRECTION_SETS], gr_moves moves, gr_point parent,
                       unsigned direction)
{
    const gr_point centre = {0, 0}, next = direction_deltas[direction];

    drop_step(kept, direction,
              gr_point_equal(parent, next) ? 0 : open_cells_needed(moves, parent, next));
    for (unsigned side = 0; side < GR_DIRECTIONS; side++) {
        const gr_point middle = direction_deltas[side];
        if (step_rank(middle, next) > step_rank(centre, next))
            drop_step(kept, direction,
                      DIRECTION_BIT(side) | open_cells_needed(moves, parent, middle) |
                          open_cells_needed(moves, middle, next));
    }
}

static void derive(struct pruning *pruning, const gr_grid *grid)
{
    memset(pruning->kept, ALL_DIRECTIONS, sizeof pruning->kept);
    for (unsigned entered = 0; entered < GR_DIRECTIONS; entered++) {
        for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++)
            prune_step(pruning->kept[entered], grid->moves,
                       direction_deltas[opposite_direction(entered)], direction);
        for (unsigned open = 0; open < DIRECTION_SETS; open++)
            pruning->kept_legal[entered][open] = pruning->kept[entered][open] & grid->steps[open];
    }
}

/*
 * Deriving the tables takes longer than a short search, so the first thread to do it for a move
 * rule keeps a copy. No thread waits: until that copy is ready, each derives its own.
 */
void gr_pruning_init(struct pruning *pruning, const gr_grid *grid)
{
    static struct {
        atomic_bool claimed, ready;
        struct pruning tables;
    } copies[GR_MOVES_HEX + 1];

    if (atomic_load(&copies[grid->moves].ready)) {
        *pruning = copies[grid->moves].tables;
        return;
    }
    derive(pruning, grid);
    if (!atomic_exchange(&copies[grid->moves].claimed, true)) {
        copies[grid->moves].tables = *pruning;
        atomic_store(&copies[grid->moves].ready, true);
    }
}
