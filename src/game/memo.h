/* Remembers the positions that a search has met, by their 64-bit fingerprints. */
#ifndef GAME_MEMO_H
#define GAME_MEMO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zero is an empty one. */
struct memo {
    struct memo_slot *slots;
    size_t count, capacity;
};

/* Random bits for one fact. A position's fingerprint is the exclusive or of its facts. */
uint64_t memo_fact(uint32_t subject, uint32_t detail);

/* The number kept for a position, at first 0. The pointer lasts until the next call. */
int32_t *memo_entry(struct memo *memo, uint64_t fingerprint);
void memo_free(struct memo *memo);

#endif
