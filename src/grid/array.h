/* Arrays that grow by doubling. */
#ifndef GRID_ARRAY_H
#define GRID_ARRAY_H

#include <stdlib.h>

#include "gridrogue.h"

/*
 * Returns the array with room for `count` items. On failure it returns NULL, and the old array is
 * still valid.
 */
static inline void *gr_array_reserve(void *items, size_t *capacity, size_t count, size_t item_size)
{
    if (count <= *capacity)
        return items;
    if (count > SIZE_MAX / 2 / item_size)
        return NULL;

    void *grown = realloc(items, 2 * count * item_size);
    if (grown)
        *capacity = 2 * count;
    return grown;
}

#endif
