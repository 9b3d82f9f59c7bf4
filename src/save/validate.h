/* What the rules take for granted, and a save with the right checksum may still get wrong. */
#ifndef SAVE_VALIDATE_H
#define SAVE_VALIDATE_H

#include "rules/game.h"

/* NULL, or what is impossible about the stored part of a game. Each cell in it is on the floor. */
const char *validate_game(const struct game *game);

#endif
