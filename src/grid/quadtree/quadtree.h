/*
 * The quadtree's layout, shared by the files that build, edit and search it.
 *
 * Each rectangle is stored once, in a leaf. A branch divides its rectangles among four children by
 * three cuts near the median, and keeps each child's bounding box. The boxes may overlap, so a
 * rectangle that crosses a cut need not be split:
 *
 *      +-------+ :  +----+         The cuts (dotted) only say where a rectangle is stored.
 *      |   0   | :  |  2 |         A search never reads them: it enters each child whose box
 *      +-------+ :  |    |         it touches.
 *     ...........:  +----+
 *       +--------:-+.........
 *       |    1   : | +---+
 *       +--------:-+ | 3 |
 *                :   +---+
 *
 * A branch keeps its children in four lanes, sorted by rank, so that the search for the smallest
 * rectangle meets the likeliest first. A leaf is sorted by rank only if its rectangles pile up. In
 * any other, a cell is in few of them, and an insert can just append without reading the leaf.
 */
#ifndef GRID_QUADTREE_QUADTREE_H
#define GRID_QUADTREE_QUADTREE_H

#include "grid/quadtree/cut.h"
#include "grid/specialised.h"

enum {
    LANES = 4,
    LEAF_CAPACITY = 40,      /* a leaf with more is split */
    LEAF_STEP = 8,           /* a leaf's memory grows by this many items at a time */
    MERGE_AT = 20,           /* a branch with no more becomes a leaf */
    UNBALANCED_PERCENT = 60, /* a branch is unbalanced when one child has more of its items */
    UNEVEN_PERCENT = 37,     /* and uneven when one has more than this */
    MAX_GROWTH = 3,          /* it has outgrown its cuts at this many times its size when built */
    MAX_DEPTH = 48,          /* a tree of 2^32 items has at most 38 levels */
    CACHE_LINE = 64,         /* in bytes, on most processors */
};

struct item {
    box box;
    uint32_t id;
};

/* Rectangles are ranked by area, and then by id. The smallest has the lowest rank. */
struct rank {
    uint64_t area;
    uint32_t id;
};

/* This rank comes after that of every rectangle. */
#define NO_RANK ((struct rank){INT64_MAX, UINT32_MAX})

/* The lowest rank and the lowest id below a node, which may be those of two items. */
struct minima {
    uint64_t area;
    uint32_t rank_id, id;
};

#define NO_MINIMA ((struct minima){INT64_MAX, UINT32_MAX, UINT32_MAX})

struct node {
    union {
        box *boxes; /* a leaf's `capacity` boxes, the unused being NO_BOX, and then its ids */
        struct branch *branch;
        const void *contents; /* either of those */
    };
    uint32_t count; /* the items in it and below it */
    uint8_t capacity;
    bool is_leaf;
    bool is_sorted;   /* whether it is a leaf that keeps its items in order of rank */
    uint8_t quadrant; /* its quadrant in its parent; its lane changes with its rank */
};

/* The first cut divides quadrants 0 and 1 from 2 and 3, and the others 0 from 1, and 2 from 3. */
enum { CUTS = 3 };

/* What searches read comes first, and what only edits do last. */
struct branch {
    struct node children[LANES];
    struct box_lanes boxes;
    box intersection; /* within that of all items below; it may be inside out */
    struct minima minima[LANES];

    uint64_t pivots[CUTS];
    uint8_t measures[CUTS];
    uint8_t lanes[LANES]; /* by quadrant */
    bool parts_shapes;    /* whether any of its cuts does */
    uint32_t built_from;  /* how many items the cuts were chosen for */
};

struct gr_quadtree {
    struct node root;
};

static inline struct rank item_rank(struct item item)
{
    return (struct rank){box_area(item.box), item.id};
}

static inline struct rank min_rank(const struct minima *minima)
{
    return (struct rank){minima->area, minima->rank_id};
}

/* The ids break a tie without a branch. An area is below 2^62, so the sum cannot overflow. */
static inline bool ranks_before(struct rank a, struct rank b)
{
    return a.area < b.area + (a.id < b.id);
}

/* Asks for the nth cache line from `start`. That may be any address, even outside an object. */
SPECIALISED void prefetch_line(const void *start, int nth)
{
    __builtin_prefetch((const void *)((uintptr_t)start + (uintptr_t)nth * CACHE_LINE));
}

/* An empty leaf may have a null pointer, to which C allows nothing to be added, not even 0. */
static inline uint32_t *ids_after(const box *boxes, size_t capacity)
{
    return (uint32_t *)((uintptr_t)boxes + capacity * sizeof *boxes);
}

static inline uint32_t *leaf_ids(const struct node *leaf)
{
    return ids_after(leaf->boxes, leaf->capacity);
}

static inline struct item leaf_item(const struct node *leaf, size_t index)
{
    return (struct item){leaf->boxes[index], leaf_ids(leaf)[index]};
}

/* ---- leaf.c ---------------------------------------------------------------------------------- */

#define EMPTY_LEAF ((struct node){.is_leaf = true, .is_sorted = true})

/* Fills a leaf that is empty. */
gr_status gr_leaf_fill(struct node *leaf, const struct measured *items, uint32_t count);

/* The leaf has fewer than LEAF_CAPACITY items. */
gr_status gr_leaf_insert(struct node *leaf, box edges, uint32_t id);
void gr_leaf_remove(struct node *leaf, unsigned index);

/* Returns the index of an item in a leaf, or the leaf's count if it is not there. */
unsigned gr_leaf_find(const struct node *leaf, box edges, uint32_t id);

/* ---- node.c ---------------------------------------------------------------------------------- */

/* Frees all that is below a node. */
void gr_node_destroy(struct node *node);

/* These work out, from a node's own items or lanes, what its parent keeps of it. */
box gr_node_box(const struct node *node);
struct minima gr_node_minima(const struct node *node);

/* Puts a branch's lanes in order, after their ranks have changed. */
void gr_branch_sort(struct branch *branch);

/* ---- build.c --------------------------------------------------------------------------------- */

/* Replaces what is below `node` by a balanced tree of `items`, or fails and changes nothing. */
gr_status gr_node_build(struct node *node, struct measured *items, uint32_t count);

/* Builds a node afresh from its own items, and `extra` if there is one. It may fail likewise. */
gr_status gr_node_rebuild(struct node *node, const struct measured *extra);

#endif
