/* A whole run as text, with every level that it may come to. Reading it needs no other file. */
#ifndef SAVE_SNAPSHOT_H
#define SAVE_SNAPSHOT_H

#include "base/line_reader.h"
#include "rules/game.h"

/* What is kept about a run besides its game. */
struct run_info {
    int64_t started;       /* in seconds since 1970 */
    int64_t commands;      /* that have been accepted */
    const char *recording; /* its name in the folder of recordings, or NULL */
    int64_t recorded;      /* the bytes of it that lead up to this state */
};

/* All zero is none. The game borrows from the adventure, and so does the history. */
struct snapshot {
    struct adventure *adventure;
    struct game *game;
    struct run_info history;
    uint64_t checksum;
};

/* Gives text for the caller to free, and its checksum. */
char *snapshot_write(const struct game *game, const struct run_info *history, uint64_t *checksum);

/* Reads from the heading to the checksum. After a fault, which the reader has, it gives none. */
struct snapshot snapshot_read(struct line_reader *reader);

/* Moves past a snapshot of any version, whole or not. */
void snapshot_skip(struct line_reader *reader);

void snapshot_free(struct snapshot *snapshot);

#endif
