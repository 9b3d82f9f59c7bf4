/* Builds a balanced quadtree by median cuts, and chooses what each cut measures. */
#include <stdlib.h>
#include <string.h>

#include "lib/quadtree.h"

enum { SAMPLE = 20 }; /* no part that is cut has fewer items */

static uint64_t measure_box(enum measure measure, struct box box)
{
    switch (measure) {
    case CENTRE_X:
        return (uint64_t)box.left + (uint64_t)box.right;
    case CENTRE_Y:
        return (uint64_t)box.top + (uint64_t)box.bottom;
    case WIDTH:
        return (uint64_t)(box.right - box.left);
    case HEIGHT:
        return (uint64_t)(box.bottom - box.top);
    default:
        return box_area(box);
    }
}

/* By key, then id, then edges: only twins are equal, so a removal knows which way to go. */
static inline int compare(const struct keyed *a, const struct keyed *b)
{
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->item.id != b->item.id)
        return a->item.id < b->item.id ? -1 : 1;
    return memcmp(&a->item.box, &b->item.box, sizeof a->item.box);
}

int gr_cut_side(const struct cut *cut, struct item item)
{
    return compare(&(struct keyed){measure_box(cut->measure, item.box), item},
                   &(struct keyed){measure_box(cut->measure, cut->pivot.box), cut->pivot});
}

static void set_keys(struct keyed *items, uint32_t count, enum measure measure)
{
    for (uint32_t i = 0; i < count; i++)
        items[i].key = measure_box(measure, items[i].item.box);
}

/* The nth of a sequence of places below `count` that no pattern in the items is likely to share. */
static uint32_t scattered(uint32_t nth, uint32_t count)
{
    const uint32_t golden_ratio = 0x9E3779B9;
    return (uint32_t)((uint64_t)(uint32_t)(nth * golden_ratio) * count >> 32);
}

/* Hoare's selection: puts the median at count / 2, none greater before it and none less after. */
static void halve(struct keyed *items, uint32_t count, enum measure measure)
{
    const int64_t middle = count / 2;
    int64_t low = 0, high = (int64_t)count - 1;

    set_keys(items, count, measure);
    for (uint32_t round = 1; low < high; round++) {
        const struct keyed pivot = items[low + scattered(round, (uint32_t)(high - low + 1))];
        int64_t up = low, down = high;
        while (up <= down) {
            while (compare(&items[up], &pivot) < 0)
                up++;
            while (compare(&items[down], &pivot) > 0)
                down--;
            if (up > down)
                break;
            const struct keyed swapped = items[up];
            items[up++] = items[down];
            items[down--] = swapped;
        }
        if (down < middle)
            low = up;
        if (middle < up)
            high = down;
    }
}

/* The area of the least box round some items. */
static uint64_t cover(const struct keyed *items, uint32_t count)
{
    struct box box = NO_BOX;
    for (uint32_t i = 0; i < count; i++)
        box = box_union(box, items[i].item.box);
    return box_area(box);
}

/*
 * Cuts a sample by each measure in turn, and takes the one whose halves cover the least. A cut
 * by position that leaves little overlap is taken at once, the one along `axis` first.
 */
static enum measure choose_measure(const struct keyed *items, uint32_t count, enum measure axis)
{
    const enum measure order[MEASURES] = {axis, axis == CENTRE_X ? CENTRE_Y : CENTRE_X, AREA, WIDTH,
                                          HEIGHT};
    struct keyed sample[SAMPLE];
    for (uint32_t i = 0; i < SAMPLE; i++)
        sample[i] = items[(uint64_t)i * count / SAMPLE];

    const uint64_t whole = cover(sample, SAMPLE);
    uint64_t least = UINT64_MAX;
    enum measure best = axis;
    for (unsigned i = 0; i < MEASURES; i++) {
        halve(sample, SAMPLE, order[i]);
        const uint64_t halves = cover(sample, SAMPLE / 2) + cover(sample + SAMPLE / 2, SAMPLE / 2);
        if (order[i] <= CENTRE_Y && halves <= whole + whole / 4)
            return order[i];
        if (halves < least) {
            least = halves;
            best = order[i];
        }
    }
    return best;
}

static struct cut cut_in_half(struct keyed *items, uint32_t count, enum measure axis)
{
    const enum measure measure = choose_measure(items, count, axis);
    halve(items, count, measure);
    return (struct cut){items[count / 2].item, measure};
}

static gr_status build_leaf(struct node *leaf, const struct keyed *items, uint32_t count)
{
    struct item sorted[LEAF_MOST];

    for (uint32_t i = 0; i < count; i++) {
        const struct rank rank = item_rank(items[i].item);
        uint32_t place = i;
        for (; place > 0 && ranks_before(rank, item_rank(sorted[place - 1])); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = items[i].item;
    }
    return count > 0 ? gr_leaf_fill(leaf, sorted, count) : GR_OK;
}

/* Turns an empty leaf into a branch. After an error, it is still fit to be released. */
static gr_status build_branch(struct node *node, struct keyed *items, uint32_t count)
{
    struct branch *branch = malloc(sizeof *branch);
    if (!branch)
        return GR_NO_MEMORY;
    for (unsigned lane = 0; lane < LANES; lane++)
        branch->children[lane] = EMPTY_LEAF;
    node->branch = branch;
    node->is_leaf = false;

    const uint32_t half = count / 2, rest = count - half;
    const uint32_t starts[LANES + 1] = {0, half / 2, half, half + rest / 2, count};
    branch->first = cut_in_half(items, count, CENTRE_X);
    branch->second[0] = cut_in_half(items, half, CENTRE_Y);
    branch->second[1] = cut_in_half(items + half, rest, CENTRE_Y);

    for (unsigned lane = 0; lane < LANES; lane++) {
        struct node *child = &branch->children[lane];
        child->quadrant = (uint8_t)lane;
        if (gr_node_build(child, items + starts[lane], starts[lane + 1] - starts[lane]) != GR_OK)
            return GR_NO_MEMORY;
        set_lane_box(&branch->boxes, lane, gr_node_box(child));
    }
    gr_branch_settle(node);
    return GR_OK;
}

gr_status gr_node_build(struct node *node, struct keyed *items, uint32_t count)
{
    struct node built = EMPTY_LEAF;
    const gr_status status =
        count > LEAF_MOST ? build_branch(&built, items, count) : build_leaf(&built, items, count);

    if (status != GR_OK) {
        gr_node_release(&built);
        return status;
    }
    built.quadrant = node->quadrant;
    gr_node_release(node);
    *node = built;
    return GR_OK;
}
