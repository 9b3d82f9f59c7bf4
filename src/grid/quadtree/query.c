/* Searches the quadtree: the smallest rectangle at a cell, all in a window, and its nodes. */
#include <string.h>

#include "grid/quadtree/quadtree.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

/* Returns a bit for each lane in which a comparison was true. */
static inline unsigned lane_bits(lanes held)
{
#ifdef __SSE__
    return (unsigned)_mm_movemask_ps((__m128)held);
#else
    held &= (lanes){1, 2, 4, 8};
    return (unsigned)(held[0] | held[1] | held[2] | held[3]);
#endif
}

/* Returns a bit for each of four boxes that touches `window`, which is the same in every lane. */
static inline unsigned touching(const struct boxes *boxes, const struct boxes *window)
{
    return lane_bits((boxes->left < window->right) & (window->left < boxes->right) &
                     (boxes->top < window->bottom) & (window->top < boxes->bottom));
}

/*
 * Returns a bit for each item of a leaf that touches `window`. Testing every item costs less than a
 * mispredicted early exit.
 */
static inline uint64_t touching_items(const struct node *leaf, const struct boxes *window)
{
    uint64_t bits = 0;
    for (unsigned block = blocks_for(leaf->count); block-- > 0;)
        bits = bits << LANES | touching(&leaf->blocks[block], window);
    return bits;
}

/*
 * Returns a bit for each child that touches `window`. A large tree misses the cache, so all four
 * children are prefetched before the test, and their loads overlap.
 */
static inline unsigned touching_children(const struct branch *branch, const struct boxes *window)
{
#pragma GCC unroll 4
    for (unsigned lane = 0; lane < LANES; lane++) {
        __builtin_prefetch(branch->children[lane].blocks);
        __builtin_prefetch(branch->children[lane].blocks + 2);
    }
    return touching(&branch->boxes, window);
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
static inline struct boxes broadcast(gr_rect rect)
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

/* A branch that the search has entered, and the lanes of it that it has yet to try. */
struct search_frame {
    const struct branch *branch;
    unsigned lanes_left;
    uint32_t depth;
};

static bool report(const struct node *node, uint32_t depth, gr_node_visitor *trace, void *context)
{
    gr_node entered = describe(node, depth);
    entered.tested = node->is_leaf ? node->count : 0;
    return trace(context, &entered);
}

/*
 * Returns the lowest rank at a cell. Lanes and items are sorted by rank, so only a leaf's first hit
 * matters, and once a child cannot beat the best so far, no later child can.
 *
 * A branch is stacked only if it has another lane to try, so most searches run straight down. The
 * function is inlined so that a search without a trace pays nothing for one.
 */
__attribute__((always_inline)) static inline struct rank
find_smallest(const struct node *node, gr_point cell, gr_node_visitor *trace, void *context)
{
    const struct boxes window = broadcast(cell_rect(cell));
    struct search_frame stack[MAX_DEPTH], *top = stack, frame = {0};
    struct rank best = NO_RANK;

    while (!trace || report(node, frame.depth, trace, context)) {
        if (node->is_leaf) {
            const uint64_t hits = touching_items(node, &window);
            const struct rank rank = hits ? item_rank(leaf_item(node, first_bit(hits))) : NO_RANK;
            best = ranks_before(rank, best) ? rank : best;
            frame.lanes_left = 0;
        } else {
            frame = (struct search_frame){node->branch, touching_children(node->branch, &window),
                                          frame.depth + 1};
        }
        while (!frame.lanes_left ||
               !ranks_before(frame.branch->children[first_bit(frame.lanes_left)].min_rank, best)) {
            if (top == stack)
                return best;
            frame = *--top;
        }
        node = &frame.branch->children[first_bit(frame.lanes_left)];
        frame.lanes_left &= frame.lanes_left - 1;
        *top = frame;
        top += frame.lanes_left != 0;
    }
    return best;
}

bool gr_quadtree_at(const gr_quadtree *tree, gr_point cell, uint32_t *id)
{
    const struct rank best = find_smallest(&tree->root, cell, NULL, NULL);
    if (!ranks_before(best, NO_RANK))
        return false;
    *id = best.id;
    return true;
}

void gr_quadtree_trace(const gr_quadtree *tree, gr_point cell, gr_node_visitor *visit,
                       void *context)
{
    find_smallest(&tree->root, cell, visit, context);
}

/* ---- All in a window ------------------------------------------------------------------------- */

/* Returns false if the visitor stopped the visit. */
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
    for (unsigned hits = touching_children(node->branch, window); hits; hits &= hits - 1)
        if (!visit_touching(&node->branch->children[first_bit(hits)], window, visit, context))
            return false;
    return true;
}

void gr_quadtree_window(const gr_quadtree *tree, gr_rect window, gr_entry_visitor *visit,
                        void *context)
{
    if (window.w <= 0 || window.h <= 0)
        return;
    const struct boxes edges = broadcast(window);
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

static void list_hits(struct listing *listing, const struct node *leaf)
{
    size_t count = listing->count;

    __builtin_prefetch(leaf_ids(leaf));
    for (uint64_t hits = touching_items(leaf, &listing->window); hits; hits &= hits - 1, count++)
        if (count < listing->capacity)
            listing->ids[count] = leaf_ids(leaf)[first_bit(hits)];
    listing->count = count;
}

static inline __attribute__((always_inline)) void prefetch_ids(const struct branch *branch)
{
    for (const struct node *child = branch->children; child < branch->children + LANES; child++) {
        const char *first =
            child->is_leaf ? (const char *)leaf_ids(child) : (const char *)child->branch->children;
        __builtin_prefetch(first);
        __builtin_prefetch(first + 64);
    }
}

/* Lists all that is below a branch without a test. There must be room. */
static void list_all(const struct branch *branch, uint32_t *ids)
{
    /* Leaves are scattered in memory, so grandchildren are prefetched while children are copied. */
    for (const struct node *child = branch->children; child < branch->children + LANES; child++)
        if (!child->is_leaf)
            prefetch_ids(child->branch);
    for (const struct node *child = branch->children; child < branch->children + LANES; child++) {
        if (!child->is_leaf)
            list_all(child->branch, ids);
        else if (child->count > 0)
            memcpy(ids, leaf_ids(child), child->count * sizeof *ids);
        ids += child->count;
    }
}

static bool touches_all_items(const struct branch *branch, struct box window)
{
    const struct box intersection = branch->intersection;
    return (intersection.left < window.right) & (window.left < intersection.right) &
           (intersection.top < window.bottom) & (window.top < intersection.bottom);
}

/* Prefetches the rest of a branch, or of a typical leaf, that will be read after a sibling. */
static inline __attribute__((always_inline)) void prefetch_rest(const struct node *node)
{
    __builtin_prefetch(node->blocks + 1);
    __builtin_prefetch(node->blocks + 3);
    __builtin_prefetch(node->blocks + 4);
    __builtin_prefetch(node->blocks + 5);
}

static void list_touching(struct listing *listing, const struct node *node)
{
    if (node->is_leaf) {
        list_hits(listing, node);
        return;
    }
    const struct branch *branch = node->branch;
    if (touches_all_items(branch, lane_box(&listing->window, 0)) &&
        listing->count + node->count <= listing->capacity) {
        list_all(branch, listing->ids + listing->count);
        listing->count += node->count;
        return;
    }
    unsigned hits = touching_children(branch, &listing->window);
    for (unsigned later = hits & (hits - 1); later; later &= later - 1)
        prefetch_rest(&branch->children[first_bit(later)]);
    for (; hits; hits &= hits - 1)
        list_touching(listing, &branch->children[first_bit(hits)]);
}

size_t gr_quadtree_list(const gr_quadtree *tree, gr_rect window, uint32_t *ids, size_t capacity)
{
    if (window.w <= 0 || window.h <= 0)
        return 0;
    struct listing listing = {.window = broadcast(window), .capacity = capacity};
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
