/* Draws ids by weight, with a binary search of the weights' running totals. */
#include "grid/array.h"

struct entry {
    uint32_t id;
    uint64_t running_total; /* of its weight and those of the entries before it */
};

struct gr_weights {
    struct entry *entries;
    size_t count, capacity;
    uint64_t total;
};

gr_weights *gr_weights_new(void)
{
    return calloc(1, sizeof(gr_weights));
}

void gr_weights_free(gr_weights *weights)
{
    if (weights)
        free(weights->entries);
    free(weights);
}

gr_status gr_weights_add(gr_weights *weights, uint32_t id, int32_t weight)
{
    if (weight < 0)
        return GR_INVALID;

    struct entry *entries =
        gr_array_reserve(weights->entries, &weights->capacity, weights->count + 1, sizeof *entries);
    if (!entries)
        return GR_NO_MEMORY;
    weights->entries = entries;
    weights->total += (uint64_t)weight;
    entries[weights->count++] = (struct entry){id, weights->total};
    return GR_OK;
}

gr_status gr_weights_draw(const gr_weights *weights, gr_rng *rng, uint32_t *id)
{
    if (weights->total == 0)
        return GR_NOT_FOUND;

    /* Taking the remainder changes no id's chance by more than total / 2^64. */
    const uint64_t roll = gr_rng_next(rng) % weights->total;
    size_t low = 0, high = weights->count - 1;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (roll < weights->entries[middle].running_total)
            high = middle;
        else
            low = middle + 1;
    }
    *id = weights->entries[low].id;
    return GR_OK;
}
