/* Finds every rectangle that touches a window or holds a cell. */
#include <string.h>

#include "grid/quadtree/walk.h"

enum { SMALL_SIDE = 8 }; /* a window that is no larger usually touches few nodes */

SPECIALISED void walk_window(const gr_quadtree *tree, gr_rect window, struct handlers on,
                             void *context)
{
    if (window.w <= 0 || window.h <= 0)
        return;
    const box probe = probe_for(window);
    const struct tested start = run_down(&tree->root, probe);
    if (window.w <= SMALL_SIDE && window.h <= SMALL_SIDE)
        walk_down(start, probe, on, context);
    else
        walk_across(start, probe, on, context);
}

static inline bool touches_all_below(const struct node *node, box probe)
{
    return all_edges(node->branch->intersection <= probe);
}

/* Leaves are scattered in memory, so grandchildren are prefetched while children are read. */
SPECIALISED void prefetch_grandchildren(const struct branch *branch, bool only_ids)
{
    for (const struct node *child = branch->children; child < branch->children + LANES; child++)
        for (unsigned lane = 0; lane < LANES && !child->is_leaf; lane++) {
            const struct node *below = &child->branch->children[lane];
            const void *start = only_ids ? leaf_ids(below) : below->contents;
            prefetch_line(start, 0);
            prefetch_line(start, 1);
        }
}

/* ---- Visiting -------------------------------------------------------------------------------- */

struct visitor {
    gr_entry_visitor *visit;
    void *context;
};

SPECIALISED bool visit_hits(void *context, const struct node *leaf, uint64_t hits)
{
    const struct visitor *visitor = context;
    const box *boxes = leaf->boxes;
    const uint32_t *ids = leaf_ids(leaf);

    for (; hits; hits &= hits - 1)
        if (!visitor->visit(visitor->context, ids[first_hit(hits)],
                            box_rect(boxes[first_hit(hits)])))
            return false;
    return true;
}

/* Visits all that is below a node without a test. False if the visitor stopped. */
static bool visit_all(struct visitor visitor, const struct node *node)
{
    if (node->is_leaf)
        return visit_hits(&visitor, node, (UINT64_C(1) << node->count) - 1);

    prefetch_grandchildren(node->branch, false);
    for (unsigned lane = 0; lane < LANES; lane++)
        if (!visit_all(visitor, &node->branch->children[lane]))
            return false;
    return true;
}

SPECIALISED enum verdict visit_if_whole(void *visitor, const struct node *node, box probe)
{
    if (!touches_all_below(node, probe))
        return GO_ON;
    return visit_all(*(const struct visitor *)visitor, node) ? PASS_OVER : STOP;
}

void gr_quadtree_window(const gr_quadtree *tree, gr_rect window, gr_entry_visitor *visit,
                        void *context)
{
    walk_window(tree, window, (struct handlers){.branch = visit_if_whole, .leaf = visit_hits},
                &(struct visitor){visit, context});
}

void gr_quadtree_all_at(const gr_quadtree *tree, gr_point cell, gr_entry_visitor *visit,
                        void *context)
{
    const box probe = cell_probe(cell);
    walk_down(run_down(&tree->root, probe), probe,
              (struct handlers){.branch = visit_if_whole, .leaf = visit_hits},
              &(struct visitor){visit, context});
}

/* ---- Listing --------------------------------------------------------------------------------- */

struct listing {
    uint32_t *ids;
    size_t count, capacity;
};

SPECIALISED bool list_hits(void *context, const struct node *leaf, uint64_t hits)
{
    struct listing *listing = context;
    const uint32_t *ids = leaf_ids(leaf);

    for (; hits; hits &= hits - 1, listing->count++)
        if (listing->count < listing->capacity)
            listing->ids[listing->count] = ids[first_hit(hits)];
    return true;
}

/* Lists all that is below a branch without a test. There must be room. */
static void list_all(const struct branch *branch, uint32_t *ids)
{
    prefetch_grandchildren(branch, true);
    for (const struct node *child = branch->children; child < branch->children + LANES; child++) {
        if (!child->is_leaf)
            list_all(child->branch, ids);
        else if (child->count > 0)
            memcpy(ids, leaf_ids(child), child->count * sizeof *ids);
        ids += child->count;
    }
}

SPECIALISED enum verdict list_if_whole(void *context, const struct node *node, box probe)
{
    struct listing *listing = context;

    if (!touches_all_below(node, probe) || listing->count + node->count > listing->capacity)
        return GO_ON;
    list_all(node->branch, listing->ids + listing->count);
    listing->count += node->count;
    return PASS_OVER;
}

size_t gr_quadtree_list(const gr_quadtree *tree, gr_rect window, uint32_t *ids, size_t capacity)
{
    struct listing listing = {.capacity = capacity};

    listing.ids = ids;
    walk_window(tree, window, (struct handlers){.branch = list_if_whole, .leaf = list_hits},
                &listing);
    return listing.count;
}
