/* Searches for a win that the player survives, where harm cannot be avoided. */
#ifndef GAME_GAUNTLET_H
#define GAME_GAUNTLET_H

#include "game/locks.h"

/*
 * The atlas is HARM_GATED. On a yes, `stops` gains the gates, the goods and the exit to visit in
 * turn. This search knows where the player stands and which traps are sprung, so it is far larger
 * than the one over locks, and is the last resort.
 */
enum answer gauntlet_search(const struct atlas *atlas, const struct traveller *traveller,
                            struct cells *stops);

#endif
