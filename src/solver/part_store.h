/*
 * An append-only store of short runs of bytes, called parts, in which a search keeps its positions.
 * A part that is the same as an earlier one is dropped, so that the two positions share that one.
 */
#ifndef SOLVER_PART_STORE_H
#define SOLVER_PART_STORE_H

#include "gridrogue/kit.h"

/* A part's id is the word at which it starts. The part at 0 is empty. */
typedef uint32_t part_id;

/*
 * Each part is its size in bytes, and then those bytes. Each thing in it is padded to whole words.
 */
struct part_store {
    GR_LIST(uint64_t) words;
};

struct part {
    const void *at;
    size_t size;
};

enum { PART_WORD_BITS = 64 };

static inline size_t part_words(size_t size)
{
    return (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
}

struct part_store part_store_new(void);

/* The result is valid until the next part is added. */
struct part part_at(const struct part_store *store, part_id id);
part_id part_add(struct part_store *store, struct part part);

/* ---- Writing a part piece by piece ----------------------------------------------------------- */

part_id part_begin(struct part_store *store);
void part_put(struct part_store *store, const void *bytes, size_t size);
void part_put_flags(struct part_store *store, const bool *flags, size_t count);

#define PART_PUT_LIST(store, list)                                                                 \
    part_put(store, (const void *)(list).at, (list).count * sizeof(__typeof__(*(list).at)))

/* Writes one of a run of bits, which must be written in order from 0. */
static inline void part_put_bit(struct part_store *store, size_t index, bool bit)
{
    if (index % PART_WORD_BITS == 0)
        GR_LIST_ADD(store->words, 0);
    store->words.at[store->words.count - 1] |= (uint64_t)bit << index % PART_WORD_BITS;
}

/*
 * Returns the part that was begun at `id`, or drops it and returns `before` if they are the same.
 */
part_id part_end(struct part_store *store, part_id id, part_id before);

/* ---- Reading it in the same order ------------------------------------------------------------ */

/* The words of a part that are left to be read. */
struct part_reader {
    const uint64_t *at, *end;
};

struct part_reader part_reader_at(const struct part_store *store, part_id id);
void part_get_flags(struct part_reader *reader, bool *flags, size_t count);

static inline void part_get(struct part_reader *reader, void *bytes, size_t size)
{
    memcpy(bytes, reader->at, size);
    reader->at += part_words(size);
}

/* Fills a list with `number` of the elements that PART_PUT_LIST wrote. */
#define PART_GET_LIST(reader, list, number)                                                        \
    do {                                                                                           \
        while ((list).capacity < (number))                                                         \
            (list).at = (__typeof__((list).at))gr_list_make_room(                                  \
                (void *)(list).at, (list).capacity, &(list).capacity,                              \
                sizeof(__typeof__(*(list).at)));                                                   \
        (list).count = (number);                                                                   \
        if ((list).count > 0)                                                                      \
            part_get(reader, (void *)(list).at, (list).count * sizeof(__typeof__(*(list).at)));    \
    } while (0)

/* Returns one of a run of bits. The reader stays at the start of the run until it skips it. */
static inline bool part_bit(struct part_reader reader, size_t index)
{
    return reader.at[index / PART_WORD_BITS] >> index % PART_WORD_BITS & 1;
}

static inline void part_skip_bits(struct part_reader *reader, size_t count)
{
    reader->at += (count + PART_WORD_BITS - 1) / PART_WORD_BITS;
}

/* Returns how many elements of one size the rest of the part holds. */
static inline size_t part_count_left(struct part_reader reader, size_t size)
{
    return (size_t)(reader.end - reader.at) * sizeof *reader.at / size;
}

#endif
