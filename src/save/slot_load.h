/* Reads the run in a slot: its snapshot, and then the commands in its log. */
#ifndef SAVE_SLOT_LOAD_H
#define SAVE_SLOT_LOAD_H

#include "save/log_entry.h"
#include "save/snapshot.h"

/* What came of the log. Unless it was empty, a snapshot must be stored before more is logged. */
enum recovery {
    RECOVERED_NOTHING,
    RECOVERED_ALL,
    RECOVERED_DESPITE_DAMAGE, /* to its heading */
    RECOVERED_PART
};

/* Adds what the player is told of the game's last command. */
typedef void turn_narrator(gr_messages *messages, struct game *game, int32_t hp_before);

/* As gr_slot_take, for a log of the game's entries, and with advice on the game's options. */
gr_slot_state slot_take(gr_slot *slot, gr_diagnostics *diagnostics);

/* Gives an empty snapshot after reporting why the run cannot be read. */
struct snapshot slot_load(gr_slot *slot, turn_narrator *narrate, enum recovery *recovery,
                          gr_diagnostics *diagnostics);

#endif
