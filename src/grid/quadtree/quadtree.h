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
 * Branches and leaves store boxes in the four lanes of a vector, so one comparison tests four. Both
 * are sorted by rank, so the search for the smallest rectangle meets the likeliest first.
 */
#ifndef GRID_QUADTREE_QUADTREE_H
#define GRID_QUADTREE_QUADTREE_H

#include "grid/minmax.h"
#include "gridrogue.h"

enum {
    LANES = 4,
    LEAF_CAPACITY = 40,   /* a leaf with more is split */
    MERGE_AT = 20,        /* a branch with no more becomes a leaf */
    MAX_CHILD_TENTHS = 6, /* a branch is rebuilt when one child has more of its items */
    MAX_GROWTH = 3,       /* or when it has grown to this many times its size when built */
    MAX_DEPTH = 48,       /* a tree of 2^32 items has at most 38 levels */
};

/* A rectangle by its edges. The right and bottom ones are just outside it. */
struct box {
    int32_t left, top, right, bottom;
};

/* This box touches nothing, and adds nothing to a union. Unused lanes hold it. */
#define NO_BOX ((struct box){INT32_MAX, INT32_MAX, 0, 0})

typedef int32_t lanes __attribute__((vector_size(LANES * sizeof(int32_t))));

struct boxes {
    lanes left, top, right, bottom;
};

struct item {
    struct box box;
    uint32_t id;
};

/* Rectangles are ranked by area, and then by id. The smallest has the lowest rank. */
struct rank {
    uint64_t area;
    uint32_t id;
};

/* This rank comes after that of every rectangle. */
#define NO_RANK ((struct rank){UINT64_MAX, UINT32_MAX})

struct node {
    union {
        struct boxes *blocks; /* a leaf's boxes, in blocks of four, and then its ids */
        struct branch *branch;
    };
    struct rank min_rank;
    uint32_t count;   /* the items in it and below it */
    uint8_t quadrant; /* its quadrant in its parent; its lane changes with `min_rank` */
    bool is_leaf;
};

enum measure { CENTRE_X, CENTRE_Y, AREA, WIDTH, HEIGHT, MEASURES };

/* Items that measure less than the pivot go before the cut. Its duplicates go on either side. */
struct cut {
    struct item pivot;
    enum measure measure;
};

struct branch {
    struct boxes boxes;
    struct node children[LANES];
    struct box intersection; /* of all items below; it may be inside out */
    struct cut first;        /* divides quadrants 0 and 1 from 2 and 3 */
    struct cut second[2];    /* divide 0 from 1, and 2 from 3 */
    uint32_t built_from;     /* how many items the cuts were chosen for */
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
    return (struct box){min_i32(a.left, b.left), min_i32(a.top, b.top), max_i32(a.right, b.right),
                        max_i32(a.bottom, b.bottom)};
}

/*
 * Returns the innermost of each pair of edges. If the boxes are disjoint the result is inside out,
 * but it still holds that a window which touches the result touches both.
 */
static inline struct box box_intersection(struct box a, struct box b)
{
    return (struct box){max_i32(a.left, b.left), max_i32(a.top, b.top), min_i32(a.right, b.right),
                        min_i32(a.bottom, b.bottom)};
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

/* ---- node.c ---------------------------------------------------------------------------------- */

#define EMPTY_LEAF ((struct node){.min_rank = NO_RANK, .is_leaf = true})

/* Frees all that is below a node. */
void gr_node_destroy(struct node *node);

/* Returns the bounding box of a node's items. */
struct box gr_node_box(const struct node *node);

/* Fills a leaf that is empty with at least one item. They must be in order of rank. */
gr_status gr_leaf_fill(struct node *leaf, const struct item *items, unsigned count);
gr_status gr_leaf_insert(struct node *leaf, struct item item);
gr_status gr_leaf_remove(struct node *leaf, struct item item);

/* Returns the index of an item in a leaf, or the leaf's count if it is not there. */
unsigned gr_leaf_find(const struct node *leaf, struct item item);

/* Sorts a branch's lanes and updates its count and rank, after its children have changed. */
void gr_branch_refresh(struct node *node);

/* ---- build.c --------------------------------------------------------------------------------- */

/* An item while it is being sorted, with the measure that it is sorted by. */
struct keyed_item {
    uint64_t key;
    struct item item;
};

/* Replaces what is below `node` by a balanced tree of `items`, or fails and changes nothing. */
gr_status gr_node_build(struct node *node, struct keyed_item *items, uint32_t count);

/*
 * Returns a negative number if `item` goes before the cut, positive if after, and 0 if it
 * duplicates the pivot.
 */
int gr_cut_side(const struct cut *cut, struct item item);

#endif
