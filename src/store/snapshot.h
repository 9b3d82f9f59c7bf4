/* A whole run as text, with every level that it may come to. Reading it needs no other file. */
#ifndef STORE_SNAPSHOT_H
#define STORE_SNAPSHOT_H

#include "game/game.h"
#include "store/scanner.h"

/* What is kept about a run besides its game. */
struct history {
    int64_t started;       /* in seconds since 1970 */
    int64_t commands;      /* that have been accepted */
    const char *recording; /* its name in the folder of recordings, or NULL */
    int64_t recorded;      /* the bytes of it that lead up to this state */
};

/* All zero is none. The game borrows from the adventure, and so does the history. */
struct snapshot {
    struct adventure *adventure;
    struct game *game;
    struct history history;
    uint64_t checksum;
};

/* Gives text for the caller to free, and its checksum. */
char *snapshot_write(const struct game *game, const struct history *history, uint64_t *checksum);

/* Reads from the heading to the checksum. After a fault, which the scanner has, it gives none. */
struct snapshot snapshot_read(struct scanner *scanner);

/* Moves past a snapshot of any version, whole or not. */
void snapshot_skip(struct scanner *scanner);

void snapshot_free(struct snapshot *snapshot);

#endif
