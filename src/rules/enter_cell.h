/*
 * The one rule for what entering a cell does. It changes nothing: rules/movement.c carries it out,
 * and pathfinding, the forecast, explore and the solver ask it what would happen.
 */
#ifndef RULES_ENTER_CELL_H
#define RULES_ENTER_CELL_H

#include "level/level.h"

/* All that the rule needs to know of who is entering. */
struct mover {
    enum gait gait;
    bool opens_locks; /* it can use a key, pull out a spike, and crawl */
    bool light_feet;  /* traps do not spring under it */
    int32_t wading;   /* turns that it saves on a step into liquid */
};

struct cell_entry {
    int32_t turns;               /* that the step takes, or 0 if the mover cannot make it */
    const struct item_kind *key; /* that it uses up, or NULL */
    int32_t harm;
    int32_t becomes;            /* the cell's terrain afterwards, or NO_TERRAIN if it stays */
    enum terrain_change change; /* why it becomes that */
};

/* The harm and the change also hold for a mover that is put there, and takes no step. */
struct cell_entry enter_cell(const struct terrain_kind *terrain, struct mover mover);

/* Whether the cell harms and goes on doing so, as lava does and a trap does not. */
static inline bool harm_lasts(struct cell_entry entry)
{
    return entry.harm > 0 && entry.becomes == NO_TERRAIN;
}

#endif
