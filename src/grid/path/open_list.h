/*
 * The open list of A*: a ring of buckets, each for a narrow range of f costs. A bucket is a stack,
 * so the order is only nearly that of f cost, and a search must allow for that. A bit for each
 * bucket says whether it has entries, so that finding the next and clearing them all are both fast.
 */
#ifndef GRID_PATH_OPEN_LIST_H
#define GRID_PATH_OPEN_LIST_H

#include "grid/array.h"
#include "grid/path/jump_graph.h"

/* Every entry's bucket must be less than OPEN_BUCKETS - WORD_BITS above the lowest. */
enum { OPEN_BUCKETS = 4096, OPEN_WORDS = OPEN_BUCKETS / WORD_BITS };

/* A way to a node. */
struct offer {
    struct edge edge; /* its cost is that of the whole route so far */
    uint32_t parent;  /* the node that the edge leaves */
};

struct open_entry {
    struct offer offer;
    uint32_t next; /* entries are numbered from 1, and 0 is none */
};

/* The memory of a list, which lasts from one search to the next. It starts as all zeros. */
struct open_buckets {
    struct open_entry *entries;
    size_t capacity;
    uint64_t filled[OPEN_WORDS];
    uint32_t heads[OPEN_BUCKETS]; /* one counts only if its bit is set */
};

/* The part of a list that changes at every turn, which a search keeps in registers. */
struct open_list {
    struct open_buckets *buckets;
    uint32_t pushed, popped;
    uint32_t word; /* no bucket before this word of bits has entries; it counts on past the ring */
};

static inline struct open_list open_list_start(struct open_buckets *buckets, uint32_t least_bucket)
{
    /* Compilers make a memset of this size into a string instruction, which is slow to start. */
#pragma GCC unroll 64
    for (size_t word = 0; word < OPEN_WORDS; word++)
        buckets->filled[word] = 0;
    return (struct open_list){.buckets = buckets, .word = least_bucket / WORD_BITS};
}

/* Makes room for `more` pushes, which then cannot fail. */
static inline bool open_list_reserve(const struct open_list *list, size_t more)
{
    struct open_buckets *buckets = list->buckets;
    struct open_entry *entries = gr_array_reserve(buckets->entries, &buckets->capacity,
                                                  list->pushed + more + 1, sizeof *entries);
    if (entries)
        buckets->entries = entries;
    return entries != NULL;
}

static inline void open_list_push(struct open_list *list, uint32_t bucket,
                                  const struct offer *offer)
{
    struct open_buckets *buckets = list->buckets;
    struct open_entry *entry = &buckets->entries[++list->pushed];
    const size_t slot = bucket % OPEN_BUCKETS;
    const uint64_t before = buckets->filled[slot / WORD_BITS],
                   after = before | 1ULL << slot % WORD_BITS;

    entry->offer = *offer;
    entry->next = buckets->heads[slot] & -(uint32_t)(before == after);
    buckets->heads[slot] = list->pushed;
    buckets->filled[slot / WORD_BITS] = after;
}

/* Returns the lowest bucket that has entries. There must be one. */
static inline uint32_t open_list_lowest(struct open_list *list)
{
    const uint64_t *filled = list->buckets->filled;

    while (!filled[list->word % OPEN_WORDS])
        list->word++;
    return list->word * WORD_BITS + (uint32_t)__builtin_ctzll(filled[list->word % OPEN_WORDS]);
}

/* Removes up to `most` of the newest entries of the lowest bucket. Returns how many there were. */
static inline size_t open_list_pop(struct open_list *list, uint32_t bucket, struct offer *offers,
                                   size_t most)
{
    struct open_buckets *buckets = list->buckets;
    uint64_t *filled = &buckets->filled[list->word % OPEN_WORDS];
    uint32_t next = buckets->heads[bucket % OPEN_BUCKETS], count = 0;

    do {
        offers[count++] = buckets->entries[next].offer;
        next = buckets->entries[next].next;
    } while (count < most && next);

    /* The bucket's bit is the lowest one that is set, and subtracting 1 clears that. */
    buckets->heads[bucket % OPEN_BUCKETS] = next;
    *filled &= *filled - (next == 0);
    list->popped += count;
    return count;
}

#endif
