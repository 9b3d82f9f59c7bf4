/* A hash table with linear probing, never more than half full. libc's hsearch cannot grow. */
#include "gridrogue/kit.h"

enum { FIRST_CAPACITY = 16 };

/* It is kept to 16 bytes, as a large table spends most of its time waiting for memory. */
struct gr_table_slot {
    union {
        const char *text;
        uint64_t hash;
    } key;
    uint32_t tag; /* the low bits of the hash, which say where it belongs; 0 if the slot is free */
    uint32_t number;
};

static uint32_t tag_of(gr_table_key key)
{
    return (uint32_t)key.hash | UINT32_C(1) << 31;
}

static bool holds(const struct gr_table_slot *slot, gr_table_key key)
{
    return slot->tag == tag_of(key) &&
           (key.text ? strcmp(slot->key.text, key.text) == 0 : slot->key.hash == key.hash);
}

/* The key's slot, or the free one where it belongs. */
static struct gr_table_slot *probe(const gr_table *table, gr_table_key key)
{
    for (size_t i = tag_of(key);; i++) {
        struct gr_table_slot *slot = &table->slots[i & (table->capacity - 1)];
        if (slot->tag == 0 || holds(slot, key))
            return slot;
    }
}

static void grow(gr_table *table)
{
    const gr_table old = *table;

    table->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    table->slots = gr_allocate(table->capacity, sizeof *table->slots);
    for (const struct gr_table_slot *slot = old.slots; slot && slot < old.slots + old.capacity;
         slot++) {
        if (slot->tag == 0)
            continue;
        size_t i = slot->tag;
        while (table->slots[i & (table->capacity - 1)].tag != 0)
            i++;
        table->slots[i & (table->capacity - 1)] = *slot;
    }
    free(old.slots);
}

uint32_t *gr_table_entry(gr_table *table, gr_table_key key)
{
    if (table->count >= table->capacity / 2)
        grow(table);

    struct gr_table_slot *slot = probe(table, key);
    table->count += slot->tag == 0;
    slot->tag = tag_of(key);
    if (key.text)
        slot->key.text = key.text;
    else
        slot->key.hash = key.hash;
    return &slot->number;
}

bool gr_table_find(const gr_table *table, gr_table_key key, uint32_t *number)
{
    const struct gr_table_slot *slot = table->count > 0 ? probe(table, key) : NULL;
    if (!slot || slot->tag == 0)
        return false;
    *number = slot->number;
    return true;
}

void gr_table_free(gr_table *table)
{
    free(table->slots);
    *table = (gr_table){0};
}
