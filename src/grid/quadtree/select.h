/* Finds the median of a set of keys, or any other place in their order, without sorting them. */
#ifndef GRID_QUADTREE_SELECT_H
#define GRID_QUADTREE_SELECT_H

#include "grid/quadtree/measure.h"

/* No key before `place` is greater than `pivot`, and none from there on is less. */
struct split {
    uint64_t pivot;
    uint32_t place;
};

/*
 * Rearranges the items about a split that is at `wanted`, or very near it, which is below `count`.
 * It goes as far as `leeway` from there if that keeps the items of equal measure on one side.
 */
struct split gr_select(struct measured *items, uint32_t count, enum measure measure,
                       uint32_t wanted, uint32_t leeway);

/* Returns an id, with none greater before `wanted` and none less from there on. */
uint32_t gr_select_id(struct measured *items, uint32_t count, uint32_t wanted);

#endif
