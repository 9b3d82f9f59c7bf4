/* A hash table with linear probing, never more than half full. libc's hsearch cannot grow. */
#include "base/table.h"

#include <string.h>

#include "base/alloc.h"

enum { FIRST_CAPACITY = 64 };

struct index_slot {
    const char *word; /* NULL in a free slot */
    uint32_t hash, number;
};

/* FNV-1a, with the well-mixed high half folded into the low. */
uint64_t hash_text(const char *text)
{
    uint64_t hash = 0xCBF29CE484222325;

    for (; *text; text++)
        hash = (hash ^ (uint8_t)*text) * 0x100000001B3;
    return hash ^ hash >> 32;
}

/* The word's slot, or the free one where it belongs. */
static struct index_slot *probe(const struct index *index, const char *word, uint32_t hash)
{
    for (size_t i = hash;; i++) {
        struct index_slot *slot = &index->slots[i & (index->capacity - 1)];
        if (!slot->word || (slot->hash == hash && strcmp(slot->word, word) == 0))
            return slot;
    }
}

static void grow(struct index *index)
{
    const struct index old = *index;

    index->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    index->slots = allocate(index->capacity, sizeof *index->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].word)
            *probe(index, old.slots[i].word, old.slots[i].hash) = old.slots[i];
    free(old.slots);
}

void index_put(struct index *index, const char *word, uint32_t number)
{
    if (index->count >= index->capacity / 2)
        grow(index);

    const uint32_t hash = (uint32_t)hash_text(word);
    struct index_slot *slot = probe(index, word, hash);
    index->count += !slot->word;
    *slot = (struct index_slot){word, hash, number};
}

bool index_find(const struct index *index, const char *word, uint32_t *number)
{
    if (index->count == 0)
        return false;

    const struct index_slot *slot = probe(index, word, (uint32_t)hash_text(word));
    if (slot->word)
        *number = slot->number;
    return slot->word != NULL;
}

void index_free(struct index *index)
{
    free(index->slots);
    *index = (struct index){0};
}
