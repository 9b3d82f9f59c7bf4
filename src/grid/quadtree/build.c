/* Builds a balanced quadtree by cutting sets in two, and chooses what each cut measures. */
#include <stdlib.h>
#include <string.h>

#include "grid/quadtree/quadtree.h"

enum {
    SAMPLE_SIZE = 20, /* items on which a cut is tried */
    SHAPE_RATIO = 4,  /* sides that differ by a greater factor make different shapes */
};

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

/* Orders items by key, id and edges. Only duplicates are equal, so a removal can find its item. */
static inline int compare(const struct keyed_item *a, const struct keyed_item *b)
{
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->item.id != b->item.id)
        return a->item.id < b->item.id ? -1 : 1;
    return memcmp(&a->item.box, &b->item.box, sizeof a->item.box);
}

int gr_cut_side(const struct cut *cut, struct item item)
{
    return compare(&(struct keyed_item){measure_box(cut->measure, item.box), item},
                   &(struct keyed_item){measure_box(cut->measure, cut->pivot.box), cut->pivot});
}

static void set_keys(struct keyed_item *items, uint32_t count, enum measure measure)
{
    for (uint32_t i = 0; i < count; i++)
        items[i].key = measure_box(measure, items[i].item.box);
}

/* Returns the nth of a sequence of positions below `count`, unlikely to match any item order. */
static uint32_t pivot_position(uint32_t nth, uint32_t count)
{
    const uint32_t golden_ratio = 0x9E3779B9;
    return (uint32_t)((uint64_t)(uint32_t)(nth * golden_ratio) * count >> 32);
}

/* Hoare's selection: puts at `middle` an item with none greater before it and none less after. */
static void partition(struct keyed_item *items, uint32_t count, enum measure measure,
                      uint32_t middle)
{
    int64_t low = 0, high = (int64_t)count - 1;

    set_keys(items, count, measure);
    for (uint32_t round = 0; low < high; round++) {
        /* The first pivot assumes that the items are sorted, as a rebuilt node's often are. */
        const struct keyed_item pivot =
            items[round == 0 ? middle : low + pivot_position(round, (uint32_t)(high - low + 1))];
        int64_t up = low, down = high;
        while (up <= down) {
            while (compare(&items[up], &pivot) < 0)
                up++;
            while (compare(&items[down], &pivot) > 0)
                down--;
            if (up > down)
                break;
            const struct keyed_item swapped = items[up];
            items[up++] = items[down];
            items[down--] = swapped;
        }
        if (down < middle)
            low = up;
        if (middle < up)
            high = down;
    }
}

/* Returns the area of the items' bounding box. */
static uint64_t bounding_area(const struct keyed_item *items, uint32_t count)
{
    struct box box = NO_BOX;
    for (uint32_t i = 0; i < count; i++)
        box = box_union(box, items[i].item.box);
    return box_area(box);
}

/* What a cut measures, and how many items come before it. */
struct cut_plan {
    enum measure measure;
    uint32_t before;
};

/*
 * Plans a cut between shapes, or returns `plan` if the shapes are alike. Rectangles of very
 * different shapes, such as horizontal and vertical corridors, inflate every box that they share.
 * Separating them gains nothing at once, but lets the cuts below go by position. The median would
 * leave some of one shape among the other, so the cut goes between the shapes, as far as balance
 * allows.
 */
static struct cut_plan plan_by_shape(struct keyed_item *items, uint32_t count, struct cut_plan plan)
{
    uint64_t thinnest = 1, thickest = SHAPE_RATIO; /* the greatest ratio so far */

    for (enum measure measure = WIDTH; measure <= HEIGHT; measure++) {
        uint64_t low = UINT64_MAX, high = 0;
        set_keys(items, count, measure);
        for (uint32_t i = 0; i < count; i++) {
            low = items[i].key < low ? items[i].key : low;
            high = items[i].key > high ? items[i].key : high;
        }
        if (high * thinnest <= thickest * low)
            continue;
        thinnest = low;
        thickest = high;

        uint32_t thin = 0; /* those below the geometric mean of the extremes */
        for (uint32_t i = 0; i < count; i++)
            thin += items[i].key * items[i].key < low * high;
        const uint32_t fewest = count / 4 + 1, most = count - fewest;
        plan = (struct cut_plan){measure, thin < fewest ? fewest : thin > most ? most : thin};
    }
    return plan;
}

static bool all_coincide(const struct keyed_item *items, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++)
        if (memcmp(&items[i].item.box, &items[0].item.box, sizeof(struct box)) != 0)
            return false;
    return true;
}

/* Samples the items. It always takes the largest, which alone can spoil a cut by position. */
static void take_sample(struct keyed_item *sample, const struct keyed_item *items, uint32_t count)
{
    const struct keyed_item *largest = items;
    for (uint32_t i = 1; i < count; i++)
        if (box_area(items[i].item.box) > box_area(largest->item.box))
            largest = &items[i];

    sample[0] = *largest;
    for (uint32_t i = 1; i < SAMPLE_SIZE; i++)
        sample[i] = items[(uint64_t)i * count / SAMPLE_SIZE];
}

/*
 * Halves a sample by each measure in turn, and chooses the measure whose halves cover the least
 * area. A cut by position that leaves little overlap is chosen at once, trying `axis` first.
 */
static struct cut_plan plan_cut(struct keyed_item *items, uint32_t count, enum measure axis)
{
    const enum measure order[MEASURES] = {axis, axis == CENTRE_X ? CENTRE_Y : CENTRE_X, AREA, WIDTH,
                                          HEIGHT};
    struct cut_plan best = {axis, count / 2};
    if (all_coincide(items, count))
        return best;

    struct keyed_item sample[SAMPLE_SIZE];
    take_sample(sample, items, count);

    const uint64_t whole = bounding_area(sample, SAMPLE_SIZE);
    uint64_t least = UINT64_MAX;
    for (unsigned i = 0; i < MEASURES; i++) {
        partition(sample, SAMPLE_SIZE, order[i], SAMPLE_SIZE / 2);
        const uint64_t halves = bounding_area(sample, SAMPLE_SIZE / 2) +
                                bounding_area(sample + SAMPLE_SIZE / 2, SAMPLE_SIZE / 2);
        if (halves < least) {
            least = halves;
            best.measure = order[i];
        }
        if (order[i] <= CENTRE_Y && halves <= whole + whole / 4)
            return best;
    }
    return least <= whole + whole / 4 ? best : plan_by_shape(items, count, best);
}

/* Partitions the items in two, and returns how many come before the cut. */
static uint32_t make_cut(struct cut *cut, struct keyed_item *items, uint32_t count,
                         enum measure axis)
{
    const struct cut_plan plan = plan_cut(items, count, axis);
    partition(items, count, plan.measure, plan.before);
    *cut = (struct cut){items[plan.before].item, plan.measure};
    return plan.before;
}

static gr_status build_leaf(struct node *leaf, const struct keyed_item *items, uint32_t count)
{
    struct item sorted[LEAF_CAPACITY];

    for (uint32_t i = 0; i < count; i++) {
        const struct rank rank = item_rank(items[i].item);
        uint32_t place = i;
        for (; place > 0 && ranks_before(rank, item_rank(sorted[place - 1])); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = items[i].item;
    }
    return count > 0 ? gr_leaf_fill(leaf, sorted, count) : GR_OK;
}

/* Turns an empty leaf into a branch. After an error, the node can still be destroyed. */
static gr_status build_branch(struct node *node, struct keyed_item *items, uint32_t count)
{
    struct branch *branch = malloc(sizeof *branch);
    if (!branch)
        return GR_NO_MEMORY;
    for (unsigned lane = 0; lane < LANES; lane++)
        branch->children[lane] = EMPTY_LEAF;
    node->branch = branch;
    node->is_leaf = false;

    const uint32_t half = make_cut(&branch->first, items, count, CENTRE_X);
    const uint32_t starts[LANES + 1] = {
        0, make_cut(&branch->second[0], items, half, CENTRE_Y), half,
        half + make_cut(&branch->second[1], items + half, count - half, CENTRE_Y), count};
    branch->built_from = count;
    branch->intersection = items[0].item.box;
    for (uint32_t i = 1; i < count; i++)
        branch->intersection = box_intersection(branch->intersection, items[i].item.box);

    for (unsigned lane = 0; lane < LANES; lane++) {
        struct node *child = &branch->children[lane];
        child->quadrant = (uint8_t)lane;
        if (gr_node_build(child, items + starts[lane], starts[lane + 1] - starts[lane]) != GR_OK)
            return GR_NO_MEMORY;
        set_lane_box(&branch->boxes, lane, gr_node_box(child));
    }
    gr_branch_refresh(node);
    return GR_OK;
}

gr_status gr_node_build(struct node *node, struct keyed_item *items, uint32_t count)
{
    struct node built = EMPTY_LEAF;
    const gr_status status = count > LEAF_CAPACITY ? build_branch(&built, items, count)
                                                   : build_leaf(&built, items, count);

    if (status != GR_OK) {
        gr_node_destroy(&built);
        return status;
    }
    built.quadrant = node->quadrant;
    gr_node_destroy(node);
    *node = built;
    return GR_OK;
}
