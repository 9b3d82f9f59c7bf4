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

/* The slot for a starting level, which is NULL for the campaign, and for a chosen seed if any. */
char *slot_path(const char *level_path, const uint64_t *seed);

void slot_open(struct slot *slot, const char *path);
void slot_close(struct slot *slot);

/* Takes the lock, unless it has it. EWOULDBLOCK if another copy has it, or has saved since. */
bool slot_claim(struct slot *slot);

/* What came of the log. Unless it was empty, nothing may be logged before the next slot_store. */
enum recovery { RECOVERED_NOTHING, RECOVERED_ALL, RECOVERED_PART };

/* Reads the snapshot, and follows the log. It gives none after reporting why. */
struct snapshot slot_load(struct slot *slot, enum recovery *recovery,
                          struct diagnostics *diagnostics);

/*
 * These need the lock. A snapshot that is too large to be loaded again is refused. `recorded` is
 * the length of the recording, with this step.
 */
bool slot_store(struct slot *slot, const char *snapshot, size_t size, uint64_t checksum);
bool slot_log(struct slot *slot, struct log_entry step, int64_t recorded);
bool slot_empty(struct slot *slot);

#endif
