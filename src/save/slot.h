/*
 * The two files that hold a run: the snapshot, and beside it a log of the commands since.
 *
 * The log's heading has the checksum of the snapshot that it follows, so a log that a crash has
 * left behind a newer snapshot is ignored. The log is also the lock. What fails sets errno.
 */
#ifndef SAVE_SLOT_H
#define SAVE_SLOT_H

#include <sys/stat.h>

#include "save/log_entry.h"
#include "save/snapshot.h"

struct slot {
    char *path, *log_path;
    int log;           /* open and locked, or -1 */
    int64_t logged;    /* the bytes of it that hold */
    uint64_t checksum; /* of the snapshot */
    struct stat found; /* the snapshot as it was before the slot was claimed; zero for none */
};

extern const gr_file_format log_format;

void slot_open(struct slot *slot, const char *path);
void slot_close(struct slot *slot);

/* Takes the lock, unless it has it. EWOULDBLOCK if another copy has it, or has saved since. */
bool slot_claim(struct slot *slot);

/*
 * These need the lock. A snapshot that is too large to be loaded again is refused. `recorded` is
 * the length of the recording, with this entry.
 */
bool slot_store(struct slot *slot, const char *snapshot, size_t size, uint64_t checksum);
bool slot_log(struct slot *slot, struct log_entry entry, int64_t recorded);
bool slot_empty(struct slot *slot);

/* Moves a run that is not in use to a slot that is empty. */
bool slot_move(const char *from, const char *to);

#endif
