/* Adds to a binary heap, and takes from it. */
#include "solver/heap.h"

void heap_push(struct heap *heap, struct heap_entry entry)
{
    GR_LIST_ADD(heap->list, entry);

    struct heap_entry *entries = heap->list.at;
    size_t i = heap->list.count - 1;
    for (; i > 0 && entries[(i - 1) / 2].cost > entry.cost; i = (i - 1) / 2)
        entries[i] = entries[(i - 1) / 2];
    entries[i] = entry;
}

struct heap_entry heap_pop(struct heap *heap)
{
    struct heap_entry *entries = heap->list.at;
    const size_t count = --heap->list.count;
    const struct heap_entry cheapest = entries[0];
    size_t i = 0;

    for (size_t child = 1; child < count; i = child, child = 2 * i + 1) {
        child += child + 1 < count && entries[child + 1].cost < entries[child].cost;
        if (entries[child].cost >= entries[count].cost)
            break;
        entries[i] = entries[child];
    }
    entries[i] = entries[count];
    return cheapest;
}
