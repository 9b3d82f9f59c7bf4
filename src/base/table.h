/* A hash table, from strings or 64-bit hashes to numbers. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include <stdbool.h>

#include "base/hash.h"

/* Two keys are the same if their hashes are, and their strings too where they have them. */
struct table_key {
    uint64_t hash;
    const char *text; /* borrowed, or NULL */
};

static inline struct table_key text_key(const char *text)
{
    return (struct table_key){hash_text(text), text};
}

static inline struct table_key hash_key(uint64_t hash)
{
    return (struct table_key){hash, NULL};
}

/* All zero is an empty table. Its keys are either all strings or all hashes. */
struct table {
    struct table_slot *slots;
    size_t count, capacity;
};

/* The number under a key, which is added with 0 if it is new. It stays put until the next call. */
uint32_t *table_entry(struct table *table, struct table_key key);

bool table_find(const struct table *table, struct table_key key, uint32_t *number);
void table_free(struct table *table);

#endif
