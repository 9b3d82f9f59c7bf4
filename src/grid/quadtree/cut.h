/* Cuts a set of rectangles in two, by position where that works and otherwise by size or shape. */
#ifndef GRID_QUADTREE_CUT_H
#define GRID_QUADTREE_CUT_H

#include "grid/quadtree/measure.h"

/* Keys below the pivot go before the cut, and those above it after. Equal ones go either way. */
struct cut {
    uint64_t pivot;
    enum measure measure;
    bool parts_shapes; /* whether the set was a crowd of very different shapes */
    uint32_t before;   /* how many items, which is from a quarter to three quarters of them */
};

/*
 * Chooses a cut, across `axis` if that is good enough, and moves the items that come before it to
 * the front. There are at least 10 items.
 */
struct cut gr_cut_make(struct measured *items, uint32_t count, enum measure axis);

/* Says whether the items have enough area to cover `area` more than `layers` times. */
bool gr_items_pile_up(const struct measured *items, uint32_t count, uint64_t area, unsigned layers);

#endif
