/*
 * A floor is plain if it has only what regions and locks can reason about: terrain, items and foes,
 * with no events, objects, clouds, secrets, breath or branching exits. Proofs of such are far
 * faster.
 */
#ifndef SOLVER_PLAIN_H
#define SOLVER_PLAIN_H

#include "rules/game.h"

bool floor_is_plain(const struct game *game);

/* Whether all of the levels are plain, and follow one another by `next` alone. */
bool is_plain_chain(const struct adventure *adventure);

#endif
