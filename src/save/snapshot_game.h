/* The part of a snapshot that holds a game, with the floors that it keeps and its checkpoint. */
#ifndef SAVE_SNAPSHOT_GAME_H
#define SAVE_SNAPSHOT_GAME_H

#include "rules/game.h"

void snapshot_game_write(const struct game *game, FILE *out);

/* Fills in the stored part of a blank game. It is yet to be validated. */
void snapshot_game_read(struct game *game, gr_line_reader *reader);

#endif
