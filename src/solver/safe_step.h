/* Recognises a step that can only help, so that a search need try no other move beside it. */
#ifndef SOLVER_SAFE_STEP_H
#define SOLVER_SAFE_STEP_H

#include "solver/moves.h"

/* Whether the player is better off without a terrain: it harms, or blocks the view for a blink. */
static inline bool is_obstacle(const struct terrain_kind *terrain)
{
    return terrain->harm > 0 || (terrain->opaque && terrain_is_open(terrain));
}

/* Whether a step takes an item or opens a door, can be walked back, and can do no harm at all. */
bool step_only_helps(struct move_finder *finder, gr_point from, gr_point to);

#endif
