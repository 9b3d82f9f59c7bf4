/* Keeps one node of the quadtree in order: a leaf's items, or a branch's lanes. */
#include <stdlib.h>
#include <string.h>

#include "grid/quadtree/quadtree.h"

void gr_node_destroy(struct node *node)
{
    if (node->is_leaf) {
        free(node->blocks);
        return;
    }
    for (unsigned lane = 0; lane < LANES; lane++)
        gr_node_destroy(&node->branch->children[lane]);
    free(node->branch);
}

struct box gr_node_box(const struct node *node)
{
    struct box box = NO_BOX;

    if (node->is_leaf)
        for (unsigned i = 0; i < node->count; i++)
            box = box_union(box, leaf_item(node, i).box);
    else
        for (unsigned lane = 0; lane < LANES; lane++)
            box = box_union(box, lane_box(&node->branch->boxes, lane));
    return box;
}

static void put_item(struct node *leaf, unsigned index, struct item item)
{
    set_lane_box(&leaf->blocks[index / LANES], index % LANES, item.box);
    leaf_ids(leaf)[index] = item.id;
}

/* Sets a leaf's count, which moves its ids if it then needs more blocks or fewer. */
static void set_count(struct node *leaf, unsigned count)
{
    const uint32_t *ids = leaf_ids(leaf);
    const unsigned kept = count < leaf->count ? count : leaf->count;

    leaf->count = count;
    memmove(leaf_ids(leaf), ids, kept * sizeof *ids);
}

/* Blanks the unused lanes of a leaf's last block, which searches read, and updates its rank. */
static void refresh_leaf(struct node *leaf)
{
    for (unsigned i = leaf->count; i % LANES != 0; i++)
        put_item(leaf, i, (struct item){.box = NO_BOX});
    leaf->min_rank = leaf->count > 0 ? item_rank(leaf_item(leaf, 0)) : NO_RANK;
}

static bool grow_leaf(struct node *leaf, unsigned count)
{
    if (blocks_for(count) > blocks_for(leaf->count)) {
        struct boxes *blocks =
            realloc(leaf->blocks, blocks_for(count) * (sizeof *blocks + LANES * sizeof(uint32_t)));
        if (!blocks)
            return false;
        leaf->blocks = blocks;
    }
    set_count(leaf, count);
    return true;
}

gr_status gr_leaf_fill(struct node *leaf, const struct item *items, unsigned count)
{
    if (!grow_leaf(leaf, count))
        return GR_NO_MEMORY;
    for (unsigned i = 0; i < count; i++)
        put_item(leaf, i, items[i]);
    refresh_leaf(leaf);
    return GR_OK;
}

gr_status gr_leaf_insert(struct node *leaf, struct item item)
{
    const struct rank rank = item_rank(item);
    unsigned place = leaf->count;

    if (!grow_leaf(leaf, leaf->count + 1))
        return GR_NO_MEMORY;
    for (; place > 0 && ranks_before(rank, item_rank(leaf_item(leaf, place - 1))); place--)
        put_item(leaf, place, leaf_item(leaf, place - 1));
    put_item(leaf, place, item);
    refresh_leaf(leaf);
    return GR_OK;
}

unsigned gr_leaf_find(const struct node *leaf, struct item item)
{
    for (unsigned place = 0; place < leaf->count; place++) {
        const struct item found = leaf_item(leaf, place);
        if (found.id == item.id && memcmp(&found.box, &item.box, sizeof item.box) == 0)
            return place;
    }
    return leaf->count;
}

gr_status gr_leaf_remove(struct node *leaf, struct item item)
{
    const unsigned place = gr_leaf_find(leaf, item);
    if (place == leaf->count)
        return GR_NOT_FOUND;

    for (unsigned i = place + 1; i < leaf->count; i++)
        put_item(leaf, i - 1, leaf_item(leaf, i));
    set_count(leaf, leaf->count - 1);
    refresh_leaf(leaf);
    return GR_OK;
}

static void swap_lanes(struct branch *branch, unsigned a, unsigned b)
{
    const struct node child = branch->children[a];
    const struct box box = lane_box(&branch->boxes, a);

    branch->children[a] = branch->children[b];
    branch->children[b] = child;
    set_lane_box(&branch->boxes, a, lane_box(&branch->boxes, b));
    set_lane_box(&branch->boxes, b, box);
}

void gr_branch_refresh(struct node *node)
{
    const struct node *children = node->branch->children;

    node->count = children[0].count;
    for (unsigned lane = 1; lane < LANES; lane++) {
        node->count += children[lane].count;
        for (unsigned i = lane;
             i > 0 && ranks_before(children[i].min_rank, children[i - 1].min_rank); i--)
            swap_lanes(node->branch, i, i - 1);
    }
    node->min_rank = children[0].min_rank;
}
