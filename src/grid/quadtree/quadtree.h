/*
 * The quadtree's layout, shared by the files that build, edit and search it.
 *
 * Each rectangle is stored once, in a leaf. A branch parts its rectangles by three cuts near the
 * median, and keeps the tight box of each part. Boxes may overlap, so no rectangle straddles a
 * line:
 *
 *      +-------+ :  +----+         The cuts (dotted) only say where a rectangle is filed.
 *      |   0   | :  |  2 |         A search never reads them: it enters each part whose box
 *      +-------+ :  |    |         it touches.
 *     ...........:  +----+
 *       +--------:-+.........
 *       |    1   : | +---+
 *       +--------:-+ | 3 |
 *                :   +---+
 *
 * Boxes lie four abreast, in branches and in leaves, so one vector comparison tests four. Both are
 * sorted by rank, so the search for the smallest rectangle meets the likeliest first.
 */
#ifndef GRID_QUADTREE_QUADTREE_H
#define GRID_QUADTREE_QUADTREE_H

#include "grid/minmax.h"
#include "gridrogue.h"

enum {
    LANES = 4,
    LEAF_MOST = 40,  /* a leaf with more is split */
    MERGE_AT = 20,   /* a branch with no more becomes a leaf */
    MOST_TENTHS = 6, /* a branch is rebuilt when one part holds more of it than this */
    OUTGROWN = 3,    /* or when it has grown to this many times its first size */
    DEEPEST = 48,    /* 2^32 items are down to a leaf in 38 levels */
};

/* A rectangle by its edges. The right and bottom ones are just outside it. */
struct box {
    int32_t left, top, right, bottom;
};

/* Touches nothing, and adds nothing to a union. Unused lanes hold it. */
#define NO_BOX ((struct box){INT32_MAX, INT32_MAX, 0, 0})

typedef int32_t lanes __attribute__((vector_size(LANES * sizeof(int32_t))));

struct boxes {
    lanes left, top, right, bottom;
};

struct item {
    struct box box;
    uint32_t id;
};

/* The order in which rectangles count as smallest. */
struct rank {
    uint64_t area;
    uint32_t id;
};

/* Comes after the rank of every rectangle. */
#define NO_RANK ((struct rank){UINT64_MAX, UINT32_MAX})

struct node {
    union {
        struct boxes *blocks; /* a leaf's boxes, in blocks of four, and then its ids */
        struct branch *branch;
    };
    struct rank least;
    uint32_t count;   /* the items in it and below it */
    uint8_t quadrant; /* which part of its parent it is; its lane changes with `least` */
    bool is_leaf;
};

enum measure { CENTRE_X, CENTRE_Y, AREA, WIDTH, HEIGHT, MEASURES };

/* Items that measure less than the pivot are filed before the cut. Its twins go on either side. */
struct cut {
    struct item pivot;
    enum measure measure;
};

struct branch {
    struct boxes boxes;
    struct node children[LANES];
    struct box core;      /* whatever touches this touches every item below; it may be inside out */
    struct cut first;     /* parts quadrants 0 and 1 from 2 and 3 */
    struct cut second[2]; /* part 0 from 1, and 2 from 3 */
    uint32_t built_from;  /* how many items the cuts were chosen for */
};

struct gr_quadtree {
    struct node root;
};

static inline gr_rect box_rect(struct box box)
{
    return (gr_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static inline uint64_t box_area(struct box box)
{
    return (uint64_t)(box.right - box.left) * (uint64_t)(box.bottom - box.top);
}

static inline struct box box_union(struct box a, struct box b)
{
    return (struct box){lesser(a.left, b.left), lesser(a.top, b.top), greater(a.right, b.right),
                        greater(a.bottom, b.bottom)};
}

/* The innermost of each pair of edges: the overlap, or a box that is inside out. */
static inline struct box box_core(struct box a, struct box b)
{
    return (struct box){greater(a.left, b.left), greater(a.top, b.top), lesser(a.right, b.right),
                        lesser(a.bottom, b.bottom)};
}

static inline struct box lane_box(const struct boxes *boxes, unsigned lane)
{
    return (struct box){boxes->left[lane], boxes->top[lane], boxes->right[lane],
                        boxes->bottom[lane]};
}

static inline void set_lane_box(struct boxes *boxes, unsigned lane, struct box box)
{
    boxes->left[lane] = box.left;
    boxes->top[lane] = box.top;
    boxes->right[lane] = box.right;
    boxes->bottom[lane] = box.bottom;
}

static inline struct rank item_rank(struct item item)
{
    return (struct rank){box_area(item.box), item.id};
}

static inline bool ranks_before(struct rank a, struct rank b)
{
    return a.area < b.area || (a.area == b.area && a.id < b.id);
}

static inline unsigned blocks_for(unsigned items)
{
    return (items + LANES - 1) / LANES;
}

static inline uint32_t *leaf_ids(const struct node *leaf)
{
    return (uint32_t *)(leaf->blocks + blocks_for(leaf->count));
}

static inline struct item leaf_item(const struct node *leaf, unsigned index)
{
    return (struct item){lane_box(&leaf->blocks[index / LANES], index % LANES),
                         leaf_ids(leaf)[index]};
}

/* ---- quadtree_node.c ------------------------------------------------------------------------- */

#define EMPTY_LEAF ((struct node){.least = NO_RANK, .is_leaf = true})

/* Frees all that is below a node. */
void gr_node_release(struct node *node);

/* The least box round a node's items. */
struct box gr_node_box(const struct node *node);

/* Fills a leaf that is empty with at least one item. They must be in order of rank. */
gr_status gr_leaf_fill(struct node *leaf, const struct item *items, unsigned count);
gr_status gr_leaf_insert(struct node *leaf, struct item item);
gr_status gr_leaf_remove(struct node *leaf, struct item item);

/* The index of an item in a leaf, or the leaf's count if it is not there. */
unsigned gr_leaf_find(const struct node *leaf, struct item item);

/* After a branch's children have changed, puts its lanes in order and sums them up in `node`. */
void gr_branch_settle(struct node *node);

/* ---- quadtree_build.c ------------------------------------------------------------------------ */

/* An item while it is being sorted, with the measure that it is sorted by. */
struct keyed {
    uint64_t key;
    struct item item;
};

/* Replaces what is below `node` by a balanced tree of `items`, or fails and changes nothing. */
gr_status gr_node_build(struct node *node, struct keyed *items, uint32_t count);

/* Negative if `item` is filed before the cut, positive if after, and 0 for the pivot's twin. */
int gr_cut_side(const struct cut *cut, struct item item);

#endif
