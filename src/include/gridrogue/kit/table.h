/* A hash table, from strings or 64-bit hashes to numbers. */
#ifndef GRIDROGUE_KIT_TABLE_H
#define GRIDROGUE_KIT_TABLE_H

#include <stdbool.h>

#include "gridrogue/kit/hash.h"

/* Two keys are the same if their hashes are, and their strings too where they have them. */
typedef struct gr_table_key {
    uint64_t hash;
    const char *text; /* borrowed, or NULL */
} gr_table_key;

static inline gr_table_key gr_text_key(const char *text)
{
    return (gr_table_key){gr_hash_text(text), text};
}

static inline gr_table_key gr_hash_key(uint64_t hash)
{
    return (gr_table_key){hash, NULL};
}

/* All zero is an empty table. Its keys are either all strings or all hashes. */
typedef struct gr_table {
    struct table_slot *slots;
    size_t count, capacity;
} gr_table;

/* The number under a key, which is added with 0 if it is new. It stays put until the next call. */
uint32_t *gr_table_entry(gr_table *table, gr_table_key key);

bool gr_table_find(const gr_table *table, gr_table_key key, uint32_t *number);
void gr_table_free(gr_table *table);

#endif
