/* Follows a rectangle down the quadtree's cuts, and mends the branches on the way back up. */
#ifndef GRID_QUADTREE_TRAIL_H
#define GRID_QUADTREE_TRAIL_H

#include "grid/quadtree/quadtree.h"

/* The nodes from the root down to `nodes[depth]`, each a child of the one before. */
struct trail {
    struct node *nodes[MAX_DEPTH];
    unsigned depth;
};

/* An item with its key by every measure, so that to follow a cut takes one comparison. */
struct keyed_item {
    struct item item;
    uint64_t keys[MEASURES];
};

SPECIALISED void make_keys(struct keyed_item *keyed, uint32_t id, gr_rect rect)
{
    const struct measured measured = measure_rect(rect, id);

    keyed->item = (struct item){rect_box(rect), id};
#pragma GCC unroll 4
    for (enum measure measure = 0; measure < MEASURES; measure++)
        keyed->keys[measure] = key_of(&measured, measure);
}

/* A key that equals a pivot goes after it. */
static inline size_t is_after_cut(const struct branch *branch, unsigned cut,
                                  const struct keyed_item *keyed)
{
    return keyed->keys[branch->measures[cut]] >= branch->pivots[cut];
}

/* Returns the quadrant in which an item belongs. It tests all three cuts, so that none waits. */
static inline size_t quadrant_for(const struct branch *branch, const struct keyed_item *keyed)
{
    const size_t half = is_after_cut(branch, 0, keyed);
    const size_t sides = is_after_cut(branch, 1, keyed) | is_after_cut(branch, 2, keyed) << 1;

    return 2 * half + (sides >> half & 1);
}

static inline struct node *child_in(struct branch *branch, size_t quadrant)
{
    return &branch->children[branch->lanes[quadrant]];
}

/* Returns the branch above the node at a depth from 1, and that node's lane in it. */
static inline struct branch *branch_above(const struct trail *trail, unsigned depth)
{
    return trail->nodes[depth - 1]->branch;
}

static inline size_t lane_at(const struct trail *trail, unsigned depth)
{
    return (size_t)(trail->nodes[depth] - branch_above(trail, depth)->children);
}

/*
 * Finds the trail to an item, and its index in the leaf. Unlike quadrant_for, it looks on both
 * sides of a pivot that equals the item's key. False if the item is not stored.
 */
bool gr_trail_search(struct trail *trail, struct node *root, const struct keyed_item *keyed,
                     unsigned *index);

/* Mends the boxes on a trail, after a box in its leaf has changed. It may have become NO_BOX. */
void gr_trail_refit(const struct trail *trail, box was, box is);

/* Lowers the minima on a trail to a new item's. This reorders lanes, and so spoils the trail. */
void gr_trail_lower_minima(const struct trail *trail, struct rank rank);

#endif
