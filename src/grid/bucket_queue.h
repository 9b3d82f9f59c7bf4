/*
 * A priority queue for keys that all lie within BUCKETS of the least: a ring of stacks, which are
 * chained through one pool of links. It starts as all zeros.
 */
#ifndef GRID_BUCKET_QUEUE_H
#define GRID_BUCKET_QUEUE_H

#include <string.h>

#include "grid/array.h"

enum { BUCKETS = 512 };

struct link {
    uint32_t item;
    uint32_t below; /* links are numbered from 1, and 0 is none */
};

struct buckets {
    struct link *links;
    size_t capacity;
    size_t count;  /* the items in the queue */
    size_t used;   /* the links that hold an item, or have held one */
    uint32_t idle; /* the top of a stack of the latter */
    uint32_t tops[BUCKETS];
};

static inline void buckets_clear(struct buckets *buckets)
{
    if (buckets->count > 0)
        memset(buckets->tops, 0, sizeof buckets->tops);
    buckets->count = buckets->used = buckets->idle = 0;
}

/* Makes room for so many more pushes. */
static inline bool buckets_reserve(struct buckets *buckets, size_t more)
{
    struct link *links = gr_array_reserve(buckets->links, &buckets->capacity,
                                          buckets->count + more + 1, sizeof *links);
    if (links)
        buckets->links = links;
    return links != NULL;
}

static inline void buckets_push(struct buckets *buckets, int64_t key, uint32_t item)
{
    uint32_t *top = &buckets->tops[(uint64_t)key % BUCKETS];
    uint32_t link = buckets->idle;

    if (link)
        buckets->idle = buckets->links[link].below;
    else
        link = (uint32_t)++buckets->used;
    buckets->links[link] = (struct link){item, *top};
    *top = link;
    buckets->count++;
}

static inline bool buckets_hold(const struct buckets *buckets, int64_t key)
{
    return buckets->tops[(uint64_t)key % BUCKETS] != 0;
}

/* Takes the newest item with a key that is held. */
static inline uint32_t buckets_pop(struct buckets *buckets, int64_t key)
{
    uint32_t *top = &buckets->tops[(uint64_t)key % BUCKETS];
    const uint32_t link = *top;

    *top = buckets->links[link].below;
    buckets->links[link].below = buckets->idle;
    buckets->idle = link;
    buckets->count--;
    return buckets->links[link].item;
}

/* The least key held, given one that is no greater. The queue must not be empty. */
static inline int64_t buckets_least(const struct buckets *buckets, int64_t key)
{
    while (!buckets_hold(buckets, key))
        key++;
    return key;
}

#endif
