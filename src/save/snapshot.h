/* A whole run as text, with every level that it may come to. Reading it needs no other file. */
#ifndef SAVE_SNAPSHOT_H
#define SAVE_SNAPSHOT_H

#include "gridrogue/kit.h"
#include "rules/game.h"

/* What is kept about a run besides its game. */
struct run_info {
    int64_t started;        /* in seconds since 1970 */
    int64_t commands;       /* that have been accepted */
    const char *recording;  /* its name in the folder of recordings, or NULL */
    int64_t recorded;       /* the bytes of it that lead up to this state */
    const char *level_path; /* of the first level, in a slot that is named after it; or NULL */
    uint64_t level_digest;  /* of that level's text, or 0 if it is not known */
    bool unscored;          /* it has ended, but its score could not be written */
};

/* All zero is none. The game borrows from the adventure, and so does the info. */
struct snapshot {
    struct adventure *adventure;
    struct game *game;
    struct run_info info;
    gr_messages messages;
    uint64_t checksum;
};

/* Gives text for the caller to free, and its checksum. `messages` may be NULL. */
char *snapshot_write(const struct game *game, const struct run_info *info,
                     const gr_messages *messages, uint64_t *checksum);

/* Reads from the heading to the checksum. After a fault, which the reader has, it gives none. */
struct snapshot snapshot_read(gr_line_reader *reader);

/* Reads no more than the first two lines. The texts belong to the reader. */
bool snapshot_read_info(gr_line_reader *reader, struct run_info *info);

/* Moves past a snapshot of any version, whole or not. */
void snapshot_skip(gr_line_reader *reader);

void snapshot_free(struct snapshot *snapshot);

#endif
