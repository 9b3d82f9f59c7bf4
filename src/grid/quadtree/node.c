/* Sums up one node of the quadtree for its parent, and keeps a branch's lanes in order. */
#include <stdlib.h>

#include "grid/quadtree/quadtree.h"

void gr_node_destroy(struct node *node)
{
    if (node->is_leaf) {
        free(node->boxes);
        return;
    }
    for (unsigned lane = 0; lane < LANES; lane++)
        gr_node_destroy(&node->branch->children[lane]);
    free(node->branch);
}

/* It joins boxes in pairs, so that fewer unions wait for one another. */
static inline box union_of_four(const box *boxes)
{
    return box_union(box_union(boxes[0], boxes[1]), box_union(boxes[2], boxes[3]));
}

static inline box union_of_lanes(const struct box_lanes *lanes)
{
    return union_of_four(
        (box[]){lane_box(lanes, 0), lane_box(lanes, 1), lane_box(lanes, 2), lane_box(lanes, 3)});
}

box gr_node_box(const struct node *node)
{
    box bounds = NO_BOX;

    if (!node->is_leaf)
        return union_of_lanes(&node->branch->boxes);
    for (unsigned i = 0; i < node->count; i += 4)
        bounds = box_union(bounds, union_of_four(&node->boxes[i]));
    return bounds;
}

static inline void lower(struct minima *minima, struct minima other)
{
    const bool is_before = ranks_before(min_rank(&other), min_rank(minima));

    minima->rank_id ^= (minima->rank_id ^ other.rank_id) & -(uint32_t)is_before;
    minima->area = other.area < minima->area ? other.area : minima->area;
    minima->id = other.id < minima->id ? other.id : minima->id;
}

struct minima gr_node_minima(const struct node *node)
{
    struct minima minima = NO_MINIMA;

    if (node->is_leaf)
        for (unsigned i = 0; i < node->count; i++) {
            const struct item item = leaf_item(node, i);
            lower(&minima, (struct minima){box_area(item.box), item.id, item.id});
        }
    else
        for (unsigned lane = 0; lane < LANES; lane++)
            lower(&minima, node->branch->minima[lane]);
    return minima;
}

void gr_branch_sort(struct branch *branch)
{
    const struct branch old = *branch;
    uint8_t places[LANES] = {0};

    /* A lane's place is the number of lanes that come before it, which takes no branch to count. */
#pragma GCC unroll 4
    for (unsigned lane = 1; lane < LANES; lane++)
#pragma GCC unroll 4
        for (unsigned earlier = 0; earlier < lane; earlier++) {
            const bool swaps =
                ranks_before(min_rank(&old.minima[lane]), min_rank(&old.minima[earlier]));
            places[lane] += !swaps;
            places[earlier] += swaps;
        }
    for (unsigned lane = 0; lane < LANES; lane++) {
        set_lane_box(&branch->boxes, places[lane], lane_box(&old.boxes, lane));
        branch->children[places[lane]] = old.children[lane];
        branch->minima[places[lane]] = old.minima[lane];
        branch->lanes[old.children[lane].quadrant] = places[lane];
    }
}
