/* Fills and edits a leaf of the quadtree. */
#include <stdlib.h>
#include <string.h>

#include "grid/quadtree/quadtree.h"

/* Makes room for `count` items, which is more than there is. */
static bool grow(struct node *leaf, uint32_t count)
{
    const uint32_t capacity = (count + LEAF_STEP - 1) / LEAF_STEP * LEAF_STEP;
    box *boxes = realloc(leaf->boxes, capacity * (sizeof *boxes + sizeof(uint32_t)));
    if (!boxes)
        return false;

    uint32_t *ids = memmove(boxes + capacity, boxes + leaf->capacity, leaf->count * sizeof *ids);
    for (size_t i = capacity - LEAF_STEP; i < capacity; i++) {
        boxes[i] = NO_BOX;
        ids[i] = 0;
    }
    leaf->boxes = boxes;
    leaf->capacity = (uint8_t)capacity;
    return true;
}

static bool is_in_order(const struct node *leaf)
{
    for (size_t i = 1; i < leaf->count; i++)
        if (ranks_before(item_rank(leaf_item(leaf, i)), item_rank(leaf_item(leaf, i - 1))))
            return false;
    return true;
}

/* Writes each item at the place that its rank gives it, which takes no branch to count. */
static void sort_into(const struct node *leaf, const struct measured *items)
{
    struct rank ranks[LEAF_CAPACITY];
    uint32_t places[LEAF_CAPACITY];

    for (uint32_t i = 0; i < leaf->count; i++) {
        const struct rank rank = ranks[i] = (struct rank){measured_area(&items[i]), items[i].id};
        uint32_t place = i;
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            const bool overtakes = ranks_before(rank, ranks[earlier]);
            places[earlier] += overtakes;
            place -= overtakes;
        }
        places[i] = place;
    }
    for (uint32_t i = 0; i < leaf->count; i++) {
        leaf->boxes[places[i]] = measured_box(&items[i]);
        leaf_ids(leaf)[places[i]] = items[i].id;
    }
}

gr_status gr_leaf_fill(struct node *leaf, const struct measured *items, uint32_t count)
{
    struct node filled = *leaf;

    if (count == 0)
        return GR_OK;
    if (!grow(&filled, count))
        return GR_NO_MEMORY;
    for (uint32_t i = 0; i < count; i++) {
        filled.boxes[i] = measured_box(&items[i]);
        leaf_ids(&filled)[i] = items[i].id;
    }
    filled.count = count;
    filled.is_sorted = gr_items_pile_up(items, count, box_area(gr_node_box(&filled)), 1);
    if (filled.is_sorted && !is_in_order(&filled))
        sort_into(&filled, items);
    *leaf = filled;
    return GR_OK;
}

gr_status gr_leaf_insert(struct node *leaf, box edges, uint32_t id)
{
    if (leaf->count == leaf->capacity && !grow(leaf, leaf->count + 1))
        return GR_NO_MEMORY;

    const struct rank rank = {box_area(edges), id};
    box *boxes = leaf->boxes;
    uint32_t *ids = leaf_ids(leaf);
    size_t place = leaf->count++;

    if (leaf->is_sorted)
        for (; place > 0 &&
               ranks_before(rank, (struct rank){box_area(boxes[place - 1]), ids[place - 1]});
             place--) {
            boxes[place] = boxes[place - 1];
            ids[place] = ids[place - 1];
        }
    boxes[place] = edges;
    ids[place] = id;
    return GR_OK;
}

/* It compares all the ids at once, and then the boxes of those that match. */
unsigned gr_leaf_find(const struct node *leaf, box edges, uint32_t id)
{
    uint64_t equal = 0;

    for (size_t end = leaf->capacity; end > 0; end -= LEAF_STEP) {
        box ids[2]; /* as vectors of four numbers */
        memcpy(ids, &leaf_ids(leaf)[end - LEAF_STEP], sizeof ids);
        equal = equal << LEAF_STEP | lane_bits(ids[1] == (int32_t)id) << LANES |
                lane_bits(ids[0] == (int32_t)id);
    }
    for (; equal; equal &= equal - 1)
        if (all_edges(leaf->boxes[__builtin_ctzll(equal)] == edges))
            return (unsigned)__builtin_ctzll(equal);
    return leaf->count;
}

void gr_leaf_remove(struct node *leaf, unsigned index)
{
    const unsigned last = --leaf->count;
    uint32_t *ids = leaf_ids(leaf);

    if (leaf->is_sorted) {
        memmove(&leaf->boxes[index], &leaf->boxes[index + 1], (last - index) * sizeof(box));
        memmove(&ids[index], &ids[index + 1], (last - index) * sizeof *ids);
    } else {
        leaf->boxes[index] = leaf->boxes[last];
        ids[index] = ids[last];
    }
    leaf->boxes[last] = NO_BOX;
}
