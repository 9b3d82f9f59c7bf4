/* Adds parts to the store, and finds them again. */
#include "solver/part_store.h"

struct part_store part_store_new(void)
{
    struct part_store store = {0};

    GR_LIST_ADD(store.words, 0);
    return store;
}

struct part part_at(const struct part_store *store, part_id id)
{
    return (struct part){&store->words.at[id + 1], (size_t)store->words.at[id]};
}

void part_put(struct part_store *store, const void *bytes, size_t size)
{
    const size_t start = store->words.count;

    for (size_t left = part_words(size); left > 0; left--)
        GR_LIST_ADD(store->words, 0);
    if (size > 0)
        memcpy(&store->words.at[start], bytes, size);
}

void part_put_flags(struct part_store *store, const bool *flags, size_t count)
{
    for (size_t i = 0; i < count; i++)
        part_put_bit(store, i, flags[i]);
}

part_id part_begin(struct part_store *store)
{
    GR_LIST_ADD(store->words, 0);
    return (part_id)store->words.count - 1;
}

part_id part_end(struct part_store *store, part_id id, part_id before)
{
    uint64_t *words = store->words.at;

    words[id] = (store->words.count - id - 1) * sizeof(uint64_t);
    if (words[id] != words[before] ||
        memcmp(&words[id + 1], &words[before + 1], (size_t)words[id]) != 0)
        return id;
    store->words.count = id;
    return before;
}

part_id part_add(struct part_store *store, struct part part)
{
    const part_id id = part_begin(store);

    part_put(store, part.at, part.size);
    return part_end(store, id, 0);
}

struct part_reader part_reader_at(const struct part_store *store, part_id id)
{
    const uint64_t *first = &store->words.at[id + 1];
    return (struct part_reader){first, first + store->words.at[id] / sizeof(uint64_t)};
}

void part_get_flags(struct part_reader *reader, bool *flags, size_t count)
{
    for (size_t i = 0; i < count; i++)
        flags[i] = part_bit(*reader, i);
    part_skip_bits(reader, count);
}
