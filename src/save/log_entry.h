/* An accepted command as logs and recordings keep it: "turn 12 use dart 5,3 89ab0123456789ab". */
#ifndef SAVE_LOG_ENTRY_H
#define SAVE_LOG_ENTRY_H

#include "gridrogue/kit.h"
#include "rules/game.h"

struct log_entry {
    int32_t turn; /* after the command, like the hash */
    const char *command;
    uint64_t hash;
};

/*
 * A hash of all that a turn is likely to touch: the player, the random generator, what is in sight
 * and the monsters on the player's trail. It costs nothing for the rest of the floor, where a
 * difference shows once it matters. Saving and loading do not change it.
 */
uint64_t state_hash(const struct game *game);

void log_entry_write(struct log_entry entry, FILE *out);

/* Cuts the line up, and borrows the command from it. */
bool log_entry_read(char *line, struct log_entry *entry);

/* Applies the command, and says whether it was accepted and led to the same state. */
bool log_entry_replay(struct log_entry entry, struct game *game);

#endif
