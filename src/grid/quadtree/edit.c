/*
 * Adds rectangles to the quadtree, moves them and removes them.
 *
 * An edit follows the cuts down to a leaf, changes that, and then brings the branches on its trail
 * up to date. So if the leaf cannot grow, the tree still holds what it did.
 *
 * Balance is kept as in a scapegoat tree: a branch is rebuilt when one child has too much of it.
 * Cuts that were chosen for a few rectangles usually serve for many more, so a branch that has only
 * grown is rebuilt just if there are signs that they do not. Either takes a number of edits in
 * proportion to the branch's size, so the cost is amortised and the depth stays logarithmic.
 */
#include <stdlib.h>

#include "grid/quadtree/trail.h"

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

static inline bool is_in_world(gr_rect rect)
{
    return rect.x >= 0 && rect.y >= 0 && rect.w > 0 && rect.h > 0 && rect.w <= INT32_MAX - rect.x &&
           rect.h <= INT32_MAX - rect.y;
}

static inline bool exceeds(uint64_t part, uint64_t whole, unsigned percent)
{
    return part * 100 > whole * percent;
}

static bool any_child_exceeds(const struct node *node, unsigned percent)
{
    bool any = false;
    for (unsigned lane = 0; lane < LANES; lane++)
        any |= exceeds(node->branch->children[lane].count, node->count, percent);
    return any;
}

/* ---- Inserting ------------------------------------------------------------------------------- */

/* Counts a new item in each branch of its trail. */
SPECIALISED void add_to_branches(const struct trail *trail, struct item item)
{
    for (unsigned depth = trail->depth; depth > 0; depth--) {
        struct branch *branch = branch_above(trail, depth);
        trail->nodes[depth - 1]->count++;
        widen_lane(&branch->boxes, lane_at(trail, depth), item.box);
        branch->intersection = box_intersection(branch->intersection, item.box);
    }
    gr_trail_lower_minima(trail, item_rank(item));
}

/*
 * Rebuilds the highest branch above an item whose cuts are stale: it has outgrown them, and either
 * it is uneven or they have left shapes `jumbled` below. Without memory, it stays as it is.
 */
static void rebuild_stale(struct node *node, const struct keyed_item *keyed, bool jumbled)
{
    for (; !node->is_leaf; node = child_in(node->branch, quadrant_for(node->branch, keyed)))
        if (node->count / MAX_GROWTH >= node->branch->built_from &&
            (jumbled || any_child_exceeds(node, UNEVEN_PERCENT))) {
            (void)gr_node_rebuild(node, NULL);
            return;
        }
}

/* Inserts at the end of a trail, which is a full leaf or an unbalanced branch. */
static gr_status insert_by_rebuilding(const struct trail *trail, const struct keyed_item *keyed)
{
    const struct measured measured = measure_rect(box_rect(keyed->item.box), keyed->item.id);
    struct node *node = trail->nodes[trail->depth];

    if (gr_node_rebuild(node, &measured) != GR_OK)
        return GR_NO_MEMORY;
    const bool jumbled = !node->is_leaf && node->branch->parts_shapes;
    add_to_branches(trail, keyed->item);
    rebuild_stale(trail->nodes[0], keyed, jumbled);
    return GR_OK;
}

static gr_status insert(struct node *root, const struct keyed_item *keyed)
{
    struct trail trail;
    struct node *node = trail.nodes[0] = root;

    if (root->count == UINT32_MAX)
        return GR_NO_MEMORY;
    for (trail.depth = 0; !node->is_leaf;) {
        struct node *child = child_in(node->branch, quadrant_for(node->branch, keyed));
        if (exceeds(child->count + 1, node->count + 1, UNBALANCED_PERCENT))
            break;
        node = trail.nodes[++trail.depth] = child;
    }
    if (!node->is_leaf || node->count == LEAF_CAPACITY)
        return insert_by_rebuilding(&trail, keyed);
    if (gr_leaf_insert(node, keyed->item.box, keyed->item.id) != GR_OK)
        return GR_NO_MEMORY;
    add_to_branches(&trail, keyed->item);
    return GR_OK;
}

gr_status gr_quadtree_insert(gr_quadtree *tree, uint32_t id, gr_rect rect)
{
    struct keyed_item keyed;

    if (!is_in_world(rect))
        return GR_INVALID;
    make_keys(&keyed, id, rect);
    return insert(&tree->root, &keyed);
}

/* ---- Removing and moving --------------------------------------------------------------------- */

/* Where an item is stored. */
struct place {
    struct trail trail;
    unsigned index;
    bool suits_other; /* whether `other` belongs in the same leaf */
};

/*
 * Looks first where the item belongs, as it is nearly always there. False if it is not stored.
 * `other` is the item as it is to be. Each intersection on the way is narrowed to it, which does no
 * harm if it never comes, and leaves nothing to do but the boxes once the leaf has loaded.
 */
SPECIALISED bool locate(struct place *place, struct node *root, const struct keyed_item *keyed,
                        const struct keyed_item *other)
{
    struct node *node = place->trail.nodes[0] = root;
    unsigned depth = 0;
    size_t differences = 0;

    while (!node->is_leaf) {
        struct branch *branch = node->branch;
        const size_t quadrant = quadrant_for(branch, keyed);
        node = place->trail.nodes[++depth] = child_in(branch, quadrant);
        differences |= quadrant ^ quadrant_for(branch, other);
        branch->intersection = box_intersection(branch->intersection, other->item.box);

        /* All of a branch, or most of a leaf, is needed. Its lines should not load one by one. */
#pragma GCC unroll 5
        for (int line = 0; line < 5; line++)
            prefetch_line(node->contents, line);
    }
    prefetch_line(leaf_ids(node), -1);
    prefetch_line(leaf_ids(node), -2);
    place->trail.depth = depth;
    place->index = gr_leaf_find(node, keyed->item.box, keyed->item.id);
    place->suits_other = place->index < node->count && !differences;
    return place->index < node->count || gr_trail_search(&place->trail, root, keyed, &place->index);
}

/* This cannot fail for lack of memory, as a branch that could not be rebuilt is still correct. */
static gr_status remove_item(struct node *root, const struct keyed_item *keyed)
{
    const uint32_t id = keyed->item.id;
    struct place place;

    if (!locate(&place, root, keyed, keyed))
        return GR_NOT_FOUND;
    const struct trail *trail = &place.trail;
    gr_leaf_remove(trail->nodes[trail->depth], place.index);
    gr_trail_refit(trail, keyed->item.box, NO_BOX);
    for (unsigned depth = trail->depth; depth > 0; depth--) {
        struct node *parent = trail->nodes[depth - 1];
        struct minima *minima = &parent->branch->minima[lane_at(trail, depth)];

        parent->count--;
        if (minima->rank_id == id || minima->id == id) {
            *minima = gr_node_minima(trail->nodes[depth]);
            gr_branch_sort(parent->branch);
        }
        if (parent->count <= MERGE_AT || any_child_exceeds(parent, UNBALANCED_PERCENT))
            (void)gr_node_rebuild(parent, NULL);
    }
    return GR_OK;
}

gr_status gr_quadtree_remove(gr_quadtree *tree, uint32_t id, gr_rect rect)
{
    struct keyed_item keyed;

    if (!is_in_world(rect))
        return GR_INVALID;
    make_keys(&keyed, id, rect);
    return remove_item(&tree->root, &keyed);
}

/*
 * A rectangle that keeps its rank and crosses no cut, as after most steps, keeps its place. Any
 * other is inserted before it is removed, as inserting is the half that can fail.
 */
gr_status gr_quadtree_move(gr_quadtree *tree, uint32_t id, gr_rect from, gr_rect to)
{
    struct keyed_item was, is;
    struct place place;

    if (!is_in_world(from) || !is_in_world(to))
        return GR_INVALID;
    make_keys(&was, id, from);
    make_keys(&is, id, to);
    if (!locate(&place, &tree->root, &was, &is))
        return GR_NOT_FOUND;
    if (!place.suits_other || (int64_t)from.w * from.h != (int64_t)to.w * to.h) {
        const gr_status status = insert(&tree->root, &is);
        return status == GR_OK ? remove_item(&tree->root, &was) : status;
    }
    place.trail.nodes[place.trail.depth]->boxes[place.index] = is.item.box;
    gr_trail_refit(&place.trail, was.item.box, is.item.box);
    return GR_OK;
}

/* ---- Loading --------------------------------------------------------------------------------- */

gr_status gr_quadtree_load(gr_quadtree *tree, const gr_entry *entries, size_t count)
{
    if (!entries && count > 0)
        return GR_INVALID;
    if (count >= UINT32_MAX)
        return GR_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        if (!is_in_world(entries[i].rect))
            return GR_INVALID;

    struct measured *items = calloc(count + 1, sizeof *items);
    if (!items)
        return GR_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        items[i] = measure_rect(entries[i].rect, entries[i].id);
    const gr_status status = gr_node_build(&tree->root, items, (uint32_t)count);
    free(items);
    return status;
}
