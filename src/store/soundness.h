/* What the rules take for granted, and a save with the right checksum may still get wrong. */
#ifndef STORE_SOUNDNESS_H
#define STORE_SOUNDNESS_H

#include "game/game.h"

/* NULL, or what is impossible about the stored part of a game. Each cell in it is on the floor. */
const char *find_impossibility(const struct game *game);

#endif
