/* Saves that survive a kill or a full disk: a snapshot, and a log of the commands since. */
#ifndef GRIDROGUE_KIT_SAVES_H
#define GRIDROGUE_KIT_SAVES_H

#include "gridrogue/kit/files.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* Bytes that are aligned for any type, and followed by a NUL that `size` does not count. */
typedef struct gr_bytes {
    const void *at;
    size_t size;
} gr_bytes;

/* What a save held when it was opened. It lasts until the save is closed. */
typedef struct gr_saved {
    gr_bytes snapshot; /* its `at` is NULL if nothing was saved */
    const gr_bytes *commands;
    size_t command_count;
} gr_saved;

typedef struct gr_save gr_save;

/*
 * Opens saves/NAME.save in the program's state folder or, if the name has a slash, that path, and
 * keeps other copies of the game out of it. Returns NULL after reporting that it is in use or
 * damaged, and leaves it as it is. A damaged log gives a warning, and the commands before the
 * damage.
 */
gr_save *gr_save_open(const char *name, gr_saved *saved, gr_diagnostics *diagnostics);

/* It accepts NULL, and writes nothing. */
void gr_save_close(gr_save *save);

/*
 * These two return false with the reason in errno, and the save then holds what it held before.
 * A snapshot replaces all that was there. A command is refused whenever a snapshot is due: before
 * the first, after any failure, and once the log is long. So a game needs only:
 *
 *     gr_save_command(save, &key, sizeof key) || gr_save_snapshot(save, &game, sizeof game)
 */
bool gr_save_snapshot(gr_save *save, const void *bytes, size_t size);
bool gr_save_command(gr_save *save, const void *bytes, size_t size);

/* Empties the save, as when its run has ended. It stays open. False leaves the reason in errno. */
bool gr_save_remove(gr_save *save);

/* ---- The files under a save, for a game whose snapshots and commands have a format of its own --
 */

enum { GR_LONGEST_LOG = 1 << 24 }; /* bytes, after which a snapshot should take its place */

/*
 * The log lies beside the snapshot, and is also the lock. Its heading has the checksum of the
 * snapshot that it follows, so a log that a crash has left behind a newer snapshot can be told.
 */
typedef struct gr_slot {
    char *path, *log_path;
    int log;            /* open and locked, or -1 */
    int64_t logged;     /* the bytes of it that hold; at 0, the next entry starts it afresh */
    uint64_t checksum;  /* of the snapshot; whoever reads that sets it */
    gr_file_info found; /* the snapshot as it was before the slot was claimed */
} gr_slot;

/* Opening touches no file. */
void gr_slot_open(gr_slot *slot, const char *path);
void gr_slot_close(gr_slot *slot);

/* Says whether a line of a log is an entry. It may cut the line up. */
typedef bool gr_log_entry_test(char *line, void *context);

/* All but the first two have been reported, and the caller may add a note. */
typedef enum {
    GR_SLOT_CLAIMED,
    GR_SLOT_UNCLAIMED,   /* it cannot be written now, and errno says why */
    GR_SLOT_IN_USE,      /* by another copy of the game */
    GR_SLOT_FOREIGN_LOG, /* what has the log's name is somebody else's file */
    GR_SLOT_UNUSABLE
} gr_slot_state;

/* Checks that the slot's files are fit to be used, and then claims it. */
gr_slot_state gr_slot_take(gr_slot *slot, gr_log_entry_test *is_entry, void *context,
                           gr_diagnostics *diagnostics);

/* Takes the lock, unless it has it. EWOULDBLOCK if another copy has it, or has saved since. */
bool gr_slot_claim(gr_slot *slot);

/* These need the lock. A snapshot that is too large to be loaded again is refused. */
bool gr_slot_store(gr_slot *slot, const char *snapshot, size_t size, uint64_t checksum);
bool gr_slot_log(gr_slot *slot, const char *line);
bool gr_slot_empty(gr_slot *slot);

/* Moves a save that is not in use to a slot that is empty. */
bool gr_slot_move(const char *from, const char *to);

/* A missing log reads as empty. Returns NULL after reporting why it cannot be read. */
gr_text_file *gr_slot_read_log(const gr_slot *slot, gr_diagnostics *diagnostics);

/* Copies the log to a new file beside it. Gives its path for the caller to free, or NULL. */
char *gr_slot_keep_log(const gr_slot *slot);

/* What a log holds. A torn last line is left out, as its command was never shown. */
typedef struct gr_log_survey {
    bool has_heading, has_after;
    uint64_t after;      /* the checksum of the snapshot that it follows */
    const char *entries; /* where they start, or NULL if there are none */
    bool has_stray_line; /* before them */
    bool has_zeros;      /* as a power cut can leave at its end */
} gr_log_survey;

gr_log_survey gr_survey_log(const char *text, size_t size, gr_log_entry_test *is_entry,
                            void *context);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
