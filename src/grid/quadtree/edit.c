/*
 * Adds rectangles to the quadtree and removes them.
 *
 * Balance is kept as in a scapegoat tree. A branch is rebuilt when it becomes unbalanced, or when
 * it has far more rectangles than its cuts were chosen for. Either takes a number of edits in
 * proportion to the branch's size, so the cost is amortised and the depth stays logarithmic.
 */
#include <stdlib.h>

#include "grid/quadtree/quadtree.h"

gr_quadtree *gr_quadtree_new(void)
{
    gr_quadtree *tree = malloc(sizeof *tree);
    if (tree)
        tree->root = EMPTY_LEAF;
    return tree;
}

void gr_quadtree_free(gr_quadtree *tree)
{
    if (tree)
        gr_node_destroy(&tree->root);
    free(tree);
}

size_t gr_quadtree_count(const gr_quadtree *tree)
{
    return tree->root.count;
}

static bool is_in_world(gr_rect rect)
{
    return rect.x >= 0 && rect.y >= 0 && rect.w > 0 && rect.h > 0 && rect.w <= INT32_MAX - rect.x &&
           rect.h <= INT32_MAX - rect.y;
}

static struct item make_item(uint32_t id, gr_rect rect)
{
    return (struct item){{rect.x, rect.y, rect.x + rect.w, rect.y + rect.h}, id};
}

/* Copies out all that is below a node, and returns the end of the copy. */
static struct keyed_item *collect_items(const struct node *node, struct keyed_item *end)
{
    if (node->is_leaf)
        for (unsigned i = 0; i < node->count; i++)
            (end++)->item = leaf_item(node, i);
    else
        for (unsigned lane = 0; lane < LANES; lane++)
            end = collect_items(&node->branch->children[lane], end);
    return end;
}

/* Builds a node afresh from its own items, and `extra` if there is one. */
static gr_status rebuild(struct node *node, const struct item *extra)
{
    struct keyed_item *items = calloc((size_t)node->count + 1, sizeof *items);
    if (!items)
        return GR_NO_MEMORY;

    struct keyed_item *end = collect_items(node, items);
    if (extra)
        (end++)->item = *extra;
    const gr_status status = gr_node_build(node, items, (uint32_t)(end - items));
    free(items);
    return status;
}

static bool is_unbalanced(uint64_t part, uint64_t whole)
{
    return part * 10 > whole * MAX_CHILD_TENTHS;
}

/* Returns a bit for each quadrant that may hold the item: one, unless it duplicates a pivot. */
static unsigned quadrants_for(const struct branch *branch, struct item item)
{
    const int first = gr_cut_side(&branch->first, item);
    unsigned quadrants = 0;

    for (unsigned half = first > 0; half <= (first >= 0); half++) {
        const int second = gr_cut_side(&branch->second[half], item);
        quadrants |= ((second <= 0 ? 1U : 0U) | (second >= 0 ? 2U : 0U)) << 2 * half;
    }
    return quadrants;
}

static unsigned lane_for(const struct branch *branch, struct item item)
{
    const unsigned quadrant = (unsigned)__builtin_ctz(quadrants_for(branch, item));
    unsigned found = 0;

    for (unsigned lane = 1; lane < LANES; lane++)
        found = branch->children[lane].quadrant == quadrant ? lane : found;
    return found;
}

/* Nothing above the item changes until it is in place, so a failure leaves no trace. */
static gr_status insert_below(struct node *node, struct item item)
{
    if (node->is_leaf)
        return node->count < LEAF_CAPACITY ? gr_leaf_insert(node, item) : rebuild(node, &item);

    struct branch *branch = node->branch;
    const unsigned lane = lane_for(branch, item);
    if (is_unbalanced(branch->children[lane].count + 1, node->count + 1) ||
        node->count / MAX_GROWTH >= branch->built_from)
        return rebuild(node, &item);

    const gr_status status = insert_below(&branch->children[lane], item);
    if (status == GR_OK) {
        set_lane_box(&branch->boxes, lane, box_union(lane_box(&branch->boxes, lane), item.box));
        branch->intersection = box_intersection(branch->intersection, item.box);
        gr_branch_refresh(node);
    }
    return status;
}

static bool contains_item(const struct node *node, struct item item)
{
    if (node->is_leaf)
        return gr_leaf_find(node, item) < node->count;

    const unsigned quadrants = quadrants_for(node->branch, item);
    for (unsigned lane = 0; lane < LANES; lane++) {
        const struct node *child = &node->branch->children[lane];
        if ((quadrants >> child->quadrant & 1) && contains_item(child, item))
            return true;
    }
    return false;
}

static bool needs_rebuilding(const struct node *node)
{
    for (unsigned lane = 0; lane < LANES; lane++)
        if (is_unbalanced(node->branch->children[lane].count, node->count))
            return true;
    return node->count <= MERGE_AT;
}

/* This cannot fail for lack of memory, as a branch that could not be rebuilt is still correct. */
static gr_status remove_below(struct node *node, struct item item)
{
    if (node->is_leaf)
        return gr_leaf_remove(node, item);

    struct branch *branch = node->branch;
    const unsigned quadrants = quadrants_for(branch, item);
    for (unsigned lane = 0; lane < LANES; lane++) {
        struct node *child = &branch->children[lane];
        if (!(quadrants >> child->quadrant & 1) || remove_below(child, item) != GR_OK)
            continue;
        set_lane_box(&branch->boxes, lane, gr_node_box(child));
        gr_branch_refresh(node);
        if (needs_rebuilding(node))
            (void)rebuild(node, NULL);
        return GR_OK;
    }
    return GR_NOT_FOUND;
}

gr_status gr_quadtree_insert(gr_quadtree *tree, uint32_t id, gr_rect rect)
{
    if (!is_in_world(rect))
        return GR_INVALID;
    if (tree->root.count == UINT32_MAX)
        return GR_NO_MEMORY;
    return insert_below(&tree->root, make_item(id, rect));
}

gr_status gr_quadtree_remove(gr_quadtree *tree, uint32_t id, gr_rect rect)
{
    return is_in_world(rect) ? remove_below(&tree->root, make_item(id, rect)) : GR_INVALID;
}

/* The insert goes first, as it is the half that can fail. */
gr_status gr_quadtree_move(gr_quadtree *tree, uint32_t id, gr_rect from, gr_rect to)
{
    if (!is_in_world(from) || !is_in_world(to))
        return GR_INVALID;
    if (!contains_item(&tree->root, make_item(id, from)))
        return GR_NOT_FOUND;

    const gr_status status = gr_quadtree_insert(tree, id, to);
    return status == GR_OK ? gr_quadtree_remove(tree, id, from) : status;
}

gr_status gr_quadtree_load(gr_quadtree *tree, const gr_entry *entries, size_t count)
{
    if (!entries && count > 0)
        return GR_INVALID;
    if (count >= UINT32_MAX)
        return GR_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        if (!is_in_world(entries[i].rect))
            return GR_INVALID;

    struct keyed_item *items = calloc(count + 1, sizeof *items);
    if (!items)
        return GR_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        items[i].item = make_item(entries[i].id, entries[i].rect);
    const gr_status status = gr_node_build(&tree->root, items, (uint32_t)count);
    free(items);
    return status;
}
