/* The parts of a snapshot that have something for each cell: the terrain and the player's map. */
#ifndef SAVE_SNAPSHOT_MAP_H
#define SAVE_SNAPSHOT_MAP_H

#include "gridrogue/kit.h"
#include "rules/player_map.h"

void snapshot_map_write(const struct game *game, FILE *out);

/* The game has been laid out, and has its monsters. */
void snapshot_map_read(struct game *game, gr_line_reader *reader);

#endif
