/* The part of a snapshot that says how far a floor's events have got. */
#ifndef SAVE_SNAPSHOT_EVENTS_H
#define SAVE_SNAPSHOT_EVENTS_H

#include "rules/game.h"

void snapshot_events_write(const struct game *game, FILE *out);

/* The game has its floor. */
void snapshot_events_read(struct game *game, gr_line_reader *reader);

#endif
