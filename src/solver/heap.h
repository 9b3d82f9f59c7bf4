/* A binary heap of numbered things, the cheapest first. */
#ifndef SOLVER_HEAP_H
#define SOLVER_HEAP_H

#include "gridrogue/kit.h"

struct heap_entry {
    uint64_t cost;
    uint32_t node;
};

struct heap {
    GR_LIST(struct heap_entry) list;
};

void heap_push(struct heap *heap, struct heap_entry entry);

/* The heap must not be empty. */
struct heap_entry heap_pop(struct heap *heap);

#endif
