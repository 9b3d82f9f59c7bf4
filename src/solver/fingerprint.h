/* Remembers the positions that a search has met, by their 64-bit fingerprints. */
#ifndef SOLVER_FINGERPRINT_H
#define SOLVER_FINGERPRINT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zero is an empty one. */
struct memo {
    struct memo_slot *slots;
    size_t count, capacity;
};

/* Random bits for one fact. A position's fingerprint is the exclusive or of its facts. */
uint64_t zobrist_key(uint32_t subject, uint32_t detail);

/* The number kept for a position, at first 0. The pointer lasts until the next call. */
int32_t *memo_entry(struct memo *memo, uint64_t fingerprint);
void memo_free(struct memo *memo);

#endif
