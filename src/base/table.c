/* A hash table with linear probing, never more than half full. libc's hsearch cannot grow. */
#include "base/table.h"

#include "base/alloc.h"

enum { FIRST_CAPACITY = 16 };

struct table_slot {
    struct table_key key;
    uint32_t number;
    bool used;
};

/* The key's slot, or the free one where it belongs. */
static struct table_slot *probe(const struct table *table, struct table_key key)
{
    for (size_t i = (size_t)key.hash;; i++) {
        struct table_slot *slot = &table->slots[i & (table->capacity - 1)];
        if (!slot->used ||
            (slot->key.hash == key.hash && (!key.text || strcmp(slot->key.text, key.text) == 0)))
            return slot;
    }
}

static void grow(struct table *table)
{
    const struct table old = *table;

    table->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    table->slots = allocate(table->capacity, sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].used)
            *probe(table, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

uint32_t *table_entry(struct table *table, struct table_key key)
{
    if (table->count >= table->capacity / 2)
        grow(table);

    struct table_slot *slot = probe(table, key);
    table->count += !slot->used;
    slot->key = key;
    slot->used = true;
    return &slot->number;
}

bool table_find(const struct table *table, struct table_key key, uint32_t *number)
{
    const struct table_slot *slot = table->count > 0 ? probe(table, key) : NULL;
    if (!slot || !slot->used)
        return false;
    *number = slot->number;
    return true;
}

void table_free(struct table *table)
{
    free(table->slots);
    *table = (struct table){0};
}
