/* Finds which of a node's items or children touch a window, as a bit for each. */
#ifndef GRID_QUADTREE_TOUCHING_H
#define GRID_QUADTREE_TOUCHING_H

#include "grid/quadtree/quadtree.h"

static inline size_t first_hit(uint64_t hits)
{
    return (unsigned)__builtin_ctzll(hits);
}

/* Testing every box of a leaf costs less than a mispredicted early exit. */
SPECIALISED uint64_t test_leaf(const box *boxes, size_t capacity, box probe)
{
    uint64_t hits = 0;

    _Static_assert(LEAF_STEP == 2 * BOXES_PER_TEST, "two tests cover a step");
    prefetch_line(ids_after(boxes, capacity), 0);
    for (size_t end = capacity; end > 0; end -= LEAF_STEP)
        hits = hits << LEAF_STEP | boxes_touching(&boxes[end - LEAF_STEP], probe) |
               boxes_touching(&boxes[end - BOXES_PER_TEST], probe) << BOXES_PER_TEST;
    return hits;
}

/*
 * A large tree misses the cache, so all four children are prefetched before the test. What a search
 * reads of a branch lies in three lines.
 */
SPECIALISED uint64_t test_branch(const struct branch *branch, box probe)
{
#pragma GCC unroll 4
    for (unsigned lane = 0; lane < LANES; lane++)
#pragma GCC unroll 3
        for (int line = 0; line < 3; line++)
            prefetch_line(branch->children[lane].contents, line);
    return lanes_touching(&branch->boxes, probe);
}

#endif
