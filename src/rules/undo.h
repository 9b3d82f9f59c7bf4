/* Undo and restart. Both go back to a copy made on arriving, and play again what is to stay. */
#ifndef RULES_UNDO_H
#define RULES_UNDO_H

#include "rules/game.h"

/* On a level with undo, makes the game as it is now the point to go back to. */
void set_checkpoint(struct game *game);

/* Leaves the game as it was after the first `count` commands of its history. It has no notices. */
void rewind_game(struct game *game, size_t count);

#endif
