/* The parts of a snapshot that have something for each cell: the terrain and the chart. */
#ifndef STORE_CELLS_H
#define STORE_CELLS_H

#include "game/game.h"
#include "store/scanner.h"

void cells_write(const struct game *game, FILE *out);

/* The game has been laid out, and has its monsters. */
void cells_read(struct game *game, struct scanner *scanner);

#endif
