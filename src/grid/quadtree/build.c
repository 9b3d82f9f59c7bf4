/* Builds a balanced quadtree, or part of one, from the top down. */
#include <stdlib.h>

#include "grid/quadtree/quadtree.h"

static gr_status build(struct node *node, struct measured *items, uint32_t count);

/* Makes a branch's nth cut, and returns how many items come before it. */
static uint32_t add_cut(struct branch *branch, unsigned nth, struct measured *items, uint32_t count)
{
    const struct cut cut = gr_cut_make(items, count, nth == 0 ? CENTRE_X : CENTRE_Y);

    branch->pivots[nth] = cut.pivot;
    branch->measures[nth] = (uint8_t)cut.measure;
    branch->parts_shapes |= cut.parts_shapes;
    return cut.before;
}

static box intersection_below(const struct node *node)
{
    if (!node->is_leaf)
        return node->branch->intersection;

    box intersection = node->boxes[0];
    for (unsigned i = 1; i < node->count; i++)
        intersection = box_intersection(intersection, node->boxes[i]);
    return intersection;
}

static gr_status build_branch(struct node *node, struct measured *items, uint32_t count)
{
    struct branch *branch = malloc(sizeof *branch);
    if (!branch)
        return GR_NO_MEMORY;
    *node = (struct node){.branch = branch, .count = count};
    for (unsigned lane = 0; lane < LANES; lane++)
        branch->children[lane] = EMPTY_LEAF;

    branch->intersection = rect_box((gr_rect){0, 0, INT32_MAX, INT32_MAX});
    branch->parts_shapes = false;
    branch->built_from = count;

    const uint32_t half = add_cut(branch, 0, items, count);
    const uint32_t starts[LANES + 1] = {0, add_cut(branch, 1, items, half), half,
                                        half + add_cut(branch, 2, items + half, count - half),
                                        count};
    for (unsigned lane = 0; lane < LANES; lane++) {
        struct node *child = &branch->children[lane];
        if (build(child, items + starts[lane], starts[lane + 1] - starts[lane]) != GR_OK)
            return GR_NO_MEMORY;
        child->quadrant = (uint8_t)lane;
        set_lane_box(&branch->boxes, lane, gr_node_box(child));
        branch->minima[lane] = gr_node_minima(child);
        branch->intersection = box_intersection(branch->intersection, intersection_below(child));
    }
    gr_branch_sort(branch);
    return GR_OK;
}

/* Fills a leaf that is empty, or turns it into a branch. After an error, it can be destroyed. */
static gr_status build(struct node *node, struct measured *items, uint32_t count)
{
    return count > LEAF_CAPACITY ? build_branch(node, items, count)
                                 : gr_leaf_fill(node, items, count);
}

gr_status gr_node_build(struct node *node, struct measured *items, uint32_t count)
{
    struct node built = EMPTY_LEAF;
    const gr_status status = build(&built, items, count);

    if (status != GR_OK) {
        gr_node_destroy(&built);
        return status;
    }
    built.quadrant = node->quadrant;
    gr_node_destroy(node);
    *node = built;
    return GR_OK;
}

/* Copies out all that is below a node, and returns the end of the copy. */
static struct measured *collect_items(const struct node *node, struct measured *end)
{
    if (node->is_leaf)
        for (unsigned i = 0; i < node->count; i++)
            *end++ = measure_rect(box_rect(node->boxes[i]), leaf_ids(node)[i]);
    else
        for (unsigned quadrant = 0; quadrant < LANES; quadrant++)
            end = collect_items(&node->branch->children[node->branch->lanes[quadrant]], end);
    return end;
}

gr_status gr_node_rebuild(struct node *node, const struct measured *extra)
{
    struct measured few[2 * LEAF_CAPACITY]; /* most rebuilds only split a leaf */
    struct measured *items = node->count < sizeof few / sizeof *few
                                 ? few
                                 : calloc((size_t)node->count + 1, sizeof *items);
    if (!items)
        return GR_NO_MEMORY;

    struct measured *end = collect_items(node, items);
    if (extra)
        *end++ = *extra;
    const gr_status status = gr_node_build(node, items, (uint32_t)(end - items));
    if (items != few)
        free(items);
    return status;
}
