/* Finds and mends a trail through the quadtree. */
#include "grid/quadtree/trail.h"

static bool may_be_beside(const struct branch *branch, unsigned cut, bool after,
                          const struct keyed_item *keyed)
{
    const uint64_t key = keyed->keys[branch->measures[cut]];
    return after ? key >= branch->pivots[cut] : key <= branch->pivots[cut];
}

static bool search_below(struct trail *trail, unsigned depth, struct node *node,
                         const struct keyed_item *keyed, unsigned *index)
{
    trail->nodes[depth] = node;
    if (node->is_leaf) {
        trail->depth = depth;
        *index = gr_leaf_find(node, keyed->item.box, keyed->item.id);
        return *index < node->count;
    }
    struct branch *branch = node->branch;
    for (unsigned quadrant = 0; quadrant < LANES; quadrant++)
        if (may_be_beside(branch, 0, quadrant / 2, keyed) &&
            may_be_beside(branch, 1 + quadrant / 2, quadrant % 2, keyed) &&
            all_edges(lane_box(&branch->boxes, branch->lanes[quadrant]) <= keyed->item.box) &&
            search_below(trail, depth + 1, child_in(branch, quadrant), keyed, index))
            return true;
    return false;
}

bool gr_trail_search(struct trail *trail, struct node *root, const struct keyed_item *keyed,
                     unsigned *index)
{
    return search_below(trail, 0, root, keyed, index);
}

void gr_trail_refit(const struct trail *trail, box was, box is)
{
    for (unsigned depth = trail->depth; depth > 0; depth--) {
        struct box_lanes *boxes = &branch_above(trail, depth)->boxes;
        const box bounds = lane_box(boxes, lane_at(trail, depth));

        /* A box holds if no edge has gone past it, and none that was on it has drawn back. */
        if (all_edges((is >= bounds) & ((was > bounds) | (is == bounds))))
            return;
        was = bounds;
        is = gr_node_box(trail->nodes[depth]);
        set_lane_box(boxes, lane_at(trail, depth), is);
    }
}

void gr_trail_lower_minima(const struct trail *trail, struct rank rank)
{
    for (unsigned depth = trail->depth; depth > 0; depth--) {
        struct branch *branch = branch_above(trail, depth);
        struct minima *minima = &branch->minima[lane_at(trail, depth)];
        const bool ranks_first = ranks_before(rank, min_rank(minima));

        if (!ranks_first && rank.id >= minima->id)
            return;
        minima->id = rank.id < minima->id ? rank.id : minima->id;
        if (ranks_first) {
            *minima = (struct minima){rank.area, rank.id, minima->id};
            gr_branch_sort(branch);
        }
    }
}
