/* Reads the run in a slot: its snapshot, and then the commands in its log. */
#ifndef SAVE_SLOT_LOAD_H
#define SAVE_SLOT_LOAD_H

#include "save/slot.h"

/* What came of the log. Unless it was empty, nothing may be logged before the next slot_store. */
enum recovery {
    RECOVERED_NOTHING,
    RECOVERED_ALL,
    RECOVERED_DESPITE_DAMAGE, /* to its heading */
    RECOVERED_PART
};

/* Adds what the player is told of the game's last command. */
typedef void turn_narrator(gr_messages *messages, struct game *game, int32_t hp_before);

/* It gives none after reporting why. */
struct snapshot slot_load(struct slot *slot, turn_narrator *narrate, enum recovery *recovery,
                          gr_diagnostics *diagnostics);

/* False after reporting that what has the log's name is somebody else's file, or is too new. */
bool slot_check_log(const struct slot *slot, gr_diagnostics *diagnostics);

/* Copies the log to a new file beside it. Gives its path for the caller to free, or NULL. */
char *slot_keep_log(const struct slot *slot);

#endif
