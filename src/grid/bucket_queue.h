/*
 * A bucket queue: a priority queue in which every key must be less than BUCKETS above the least
 * key. Each bucket is a stack, linked through one shared pool. A queue of all zeros is empty.
 */
#ifndef GRID_BUCKET_QUEUE_H
#define GRID_BUCKET_QUEUE_H

#include <string.h>

#include "grid/array.h"

enum { BUCKETS = 512 };

struct link {
    uint32_t item;
    uint32_t next; /* links are numbered from 1, and 0 is none */
};

struct bucket_queue {
    struct link *links;
    size_t capacity;
    size_t count;        /* the items in the queue */
    size_t used;         /* the links that hold an item, or have held one */
    uint32_t first_free; /* the first link in the list of those that can be reused */
    uint32_t heads[BUCKETS];
};

static inline void bucket_queue_clear(struct bucket_queue *queue)
{
    if (queue->count > 0)
        memset(queue->heads, 0, sizeof queue->heads);
    queue->count = queue->used = queue->first_free = 0;
}

/* Makes room for `more` pushes, which then cannot fail. */
static inline bool bucket_queue_reserve(struct bucket_queue *queue, size_t more)
{
    struct link *links =
        gr_array_reserve(queue->links, &queue->capacity, queue->count + more + 1, sizeof *links);
    if (links)
        queue->links = links;
    return links != NULL;
}

static inline void bucket_queue_push(struct bucket_queue *queue, int64_t key, uint32_t item)
{
    uint32_t *head = &queue->heads[(uint64_t)key % BUCKETS];
    uint32_t link = queue->first_free;

    if (link)
        queue->first_free = queue->links[link].next;
    else
        link = (uint32_t)++queue->used;
    queue->links[link] = (struct link){item, *head};
    *head = link;
    queue->count++;
}

static inline bool bucket_queue_has_key(const struct bucket_queue *queue, int64_t key)
{
    return queue->heads[(uint64_t)key % BUCKETS] != 0;
}

/* Removes and returns the newest item with this key. There must be one. */
static inline uint32_t bucket_queue_pop(struct bucket_queue *queue, int64_t key)
{
    uint32_t *head = &queue->heads[(uint64_t)key % BUCKETS];
    const uint32_t link = *head;

    *head = queue->links[link].next;
    queue->links[link].next = queue->first_free;
    queue->first_free = link;
    queue->count--;
    return queue->links[link].item;
}

/* Returns the least key in the queue, searching up from `key`. The queue must not be empty. */
static inline int64_t bucket_queue_min_key(const struct bucket_queue *queue, int64_t key)
{
    while (!bucket_queue_has_key(queue, key))
        key++;
    return key;
}

#endif
