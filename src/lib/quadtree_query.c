/* Searches the quadtree: the smallest rectangle at a cell, all in a window, and its nodes. */
#include <string.h>

#include "lib/quadtree.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

enum { ALL_LANES = (1 << LANES) - 1 };

/* A bit for each lane in which a comparison held. */
static inline unsigned lane_bits(lanes held)
{
#ifdef __SSE__
    return (unsigned)_mm_movemask_ps((__m128)held);
#else
    held &= (lanes){1, 2, 4, 8};
    return (unsigned)(held[0] | held[1] | held[2] | held[3]);
#endif
}

/* A bit for each of four boxes that shares a cell with `window`, which is the same in each lane. */
static inline unsigned touching(const struct boxes *boxes, const struct boxes *window)
{
    return lane_bits((boxes->left < window->right) & (window->left < boxes->right) &
                     (boxes->top < window->bottom) & (window->top < boxes->bottom));
}

/* The same for a whole leaf. Testing it all costs less than guessing wrongly where to stop. */
static inline uint64_t touching_items(const struct node *leaf, const struct boxes *window)
{
    uint64_t bits = 0;
    for (unsigned block = blocks_for(leaf->count); block-- > 0;)
        bits = bits << LANES | touching(&leaf->blocks[block].boxes, window);
    return bits;
}

static inline unsigned first_bit(uint64_t bits)
{
    return (unsigned)__builtin_ctzll(bits);
}

static inline int32_t far_edge(int32_t near_edge, int32_t length)
{
    const int64_t edge = (int64_t)near_edge + length;
    return edge < INT32_MAX ? (int32_t)edge : INT32_MAX;
}

/* Copies a rectangle that is not empty into every lane. */
static inline struct boxes spread(gr_rect rect)
{
    const lanes zero = {0};
    return (struct boxes){zero + rect.x, zero + rect.y, zero + far_edge(rect.x, rect.w),
                          zero + far_edge(rect.y, rect.h)};
}

static inline gr_rect cell_rect(gr_point cell)
{
    return (gr_rect){cell.x, cell.y, 1, 1};
}

static gr_node describe(const struct node *node, uint32_t depth)
{
    return (gr_node){.box = node->count > 0 ? box_rect(gr_node_box(node)) : (gr_rect){0},
                     .depth = depth,
                     .count = node->count,
                     .leaf = node->is_leaf};
}

/* ---- The smallest at a cell ------------------------------------------------------------------ */

struct search {
    struct boxes cell;
    struct rank best;
    gr_node_visitor *trace; /* or NULL */
    void *context;
};

static void report(struct search *search, const struct node *node, uint32_t depth)
{
    gr_node entered = describe(node, depth);
    entered.tested = node->is_leaf ? node->count : 0;
    if (!search->trace(search->context, &entered))
        search->best = (struct rank){0, 0}; /* nothing ranks before this, so the search ends */
}

/*
 * Lanes and items are in order of rank. So only a leaf's first hit matters, and once a child has
 * nothing to beat the best so far, neither have those after it.
 */
static void find_smallest(struct search *search, const struct node *node, uint32_t depth)
{
    if (search->trace)
        report(search, node, depth);
    if (node->is_leaf) {
        const uint64_t hits = touching_items(node, &search->cell);
        const struct rank rank = hits ? item_rank(leaf_item(node, first_bit(hits))) : NO_RANK;
        if (ranks_before(rank, search->best))
            search->best = rank;
        return;
    }
    for (unsigned hits = touching(&node->branch->boxes, &search->cell); hits; hits &= hits - 1) {
        const struct node *child = &node->branch->children[first_bit(hits)];
        if (!ranks_before(child->least, search->best))
            return;
        find_smallest(search, child, depth + 1);
    }
}

bool gr_quadtree_at(const gr_quadtree *tree, gr_point cell, uint32_t *id)
{
    struct search search = {.cell = spread(cell_rect(cell)), .best = NO_RANK};

    find_smallest(&search, &tree->root, 0);
    if (!ranks_before(search.best, NO_RANK))
        return false;
    *id = search.best.id;
    return true;
}

void gr_quadtree_trace(const gr_quadtree *tree, gr_point cell, gr_node_visitor *visit,
                       void *context)
{
    struct search search = {spread(cell_rect(cell)), NO_RANK, visit, context};
    find_smallest(&search, &tree->root, 0);
}

/* ---- All in a window ------------------------------------------------------------------------- */

/* False if the visitor has had enough. */
static bool visit_touching(const struct node *node, const struct boxes *window,
                           gr_entry_visitor *visit, void *context)
{
    if (node->is_leaf) {
        for (uint64_t hits = touching_items(node, window); hits; hits &= hits - 1) {
            const struct item item = leaf_item(node, first_bit(hits));
            if (!visit(context, item.id, box_rect(item.box)))
                return false;
        }
        return true;
    }
    for (unsigned hits = touching(&node->branch->boxes, window); hits; hits &= hits - 1)
        if (!visit_touching(&node->branch->children[first_bit(hits)], window, visit, context))
            return false;
    return true;
}

void gr_quadtree_window(const gr_quadtree *tree, gr_rect window, gr_entry_visitor *visit,
                        void *context)
{
    if (window.w <= 0 || window.h <= 0)
        return;
    const struct boxes edges = spread(window);
    visit_touching(&tree->root, &edges, visit, context);
}

void gr_quadtree_all_at(const gr_quadtree *tree, gr_point cell, gr_entry_visitor *visit,
                        void *context)
{
    gr_quadtree_window(tree, cell_rect(cell), visit, context);
}

struct listing {
    struct boxes window;
    uint32_t *ids;
    size_t count, capacity;
};

static void list_leaf(struct listing *listing, const struct node *leaf)
{
    const struct block *blocks = leaf->blocks;
    uint64_t hits = touching_items(leaf, &listing->window);
    size_t count = listing->count;

    /* Where rectangles pile up, whole blocks are hit, and their ids are copied four at a time. */
    for (; (hits & ALL_LANES) == ALL_LANES && count + LANES <= listing->capacity; hits >>= LANES) {
        memcpy(listing->ids + count, blocks++->ids, sizeof blocks->ids);
        count += LANES;
    }
    for (; hits; hits &= hits - 1, count++)
        if (count < listing->capacity)
            listing->ids[count] = blocks[first_bit(hits) / LANES].ids[first_bit(hits) % LANES];
    listing->count = count;
}

static void list_touching(struct listing *listing, const struct node *node)
{
    if (node->is_leaf) {
        list_leaf(listing, node);
        return;
    }
    for (unsigned hits = touching(&node->branch->boxes, &listing->window); hits; hits &= hits - 1)
        list_touching(listing, &node->branch->children[first_bit(hits)]);
}

size_t gr_quadtree_list(const gr_quadtree *tree, gr_rect window, uint32_t *ids, size_t capacity)
{
    if (window.w <= 0 || window.h <= 0)
        return 0;
    struct listing listing = {.window = spread(window), .capacity = capacity};
    listing.ids = ids;
    list_touching(&listing, &tree->root);
    return listing.count;
}

/* ---- Every node ------------------------------------------------------------------------------ */

static bool visit_nodes(const struct node *node, uint32_t depth, gr_node_visitor *visit,
                        void *context)
{
    const gr_node described = describe(node, depth);

    if (!visit(context, &described))
        return false;
    for (unsigned lane = 0; !node->is_leaf && lane < LANES; lane++)
        if (!visit_nodes(&node->branch->children[lane], depth + 1, visit, context))
            return false;
    return true;
}

void gr_quadtree_visit(const gr_quadtree *tree, gr_node_visitor *visit, void *context)
{
    visit_nodes(&tree->root, 0, visit, context);
}
