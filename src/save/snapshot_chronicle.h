/* The part of a snapshot that holds a game's chronicle. A save without one starts it afresh. */
#ifndef SAVE_SNAPSHOT_CHRONICLE_H
#define SAVE_SNAPSHOT_CHRONICLE_H

#include "rules/game.h"

void snapshot_chronicle_write(const struct game *game, FILE *out);
void snapshot_chronicle_read(struct game *game, gr_line_reader *reader);

#endif
