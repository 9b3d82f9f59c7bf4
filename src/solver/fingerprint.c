/* Remembers the positions that a search has met, in a hash table that is at most half full. */
#include "solver/fingerprint.h"

#include "base/alloc.h"

enum { FIRST_CAPACITY = 16 };

struct memo_slot {
    uint64_t fingerprint;
    int32_t number;
    bool used;
};

uint64_t zobrist_key(uint32_t subject, uint32_t detail)
{
    gr_rng rng = gr_rng_seed((uint64_t)subject << 32 | detail, 0);
    return gr_rng_next(&rng);
}

static struct memo_slot *find_slot(const struct memo *memo, uint64_t fingerprint)
{
    size_t i = fingerprint & (memo->capacity - 1);
    while (memo->slots[i].used && memo->slots[i].fingerprint != fingerprint)
        i = (i + 1) & (memo->capacity - 1);
    return &memo->slots[i];
}

static void grow(struct memo *memo)
{
    const struct memo old = *memo;
    memo->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    memo->slots = allocate(memo->capacity, sizeof *memo->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].used)
            *find_slot(memo, old.slots[i].fingerprint) = old.slots[i];
    free(old.slots);
}

int32_t *memo_entry(struct memo *memo, uint64_t fingerprint)
{
    if (memo->count * 2 >= memo->capacity)
        grow(memo);
    struct memo_slot *slot = find_slot(memo, fingerprint);
    if (!slot->used) {
        *slot = (struct memo_slot){.fingerprint = fingerprint, .used = true};
        memo->count++;
    }
    return &slot->number;
}

void memo_free(struct memo *memo)
{
    free(memo->slots);
}
