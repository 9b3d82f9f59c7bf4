/* Finds the rectangle that is nearest to a cell, by branch and bound. */
#include "grid/quadtree/quadtree.h"

/* The square of a distance. From a cell far outside the world, it takes 65 bits. */
struct distance {
    bool carry;
    uint64_t low;
};

struct search {
    gr_point cell;
    struct item best;
    struct distance least;
};

/* Returns how far a position is outside the range from `start` to just before `end`. */
static uint64_t gap(int64_t position, int64_t start, int64_t end)
{
    const int64_t before = start - position, after = position - (end - 1);
    const int64_t greater = before > after ? before : after;
    return greater > 0 ? (uint64_t)greater : 0;
}

static struct distance distance_to(gr_point cell, struct box box)
{
    const uint64_t dx = gap(cell.x, box.left, box.right), dy = gap(cell.y, box.top, box.bottom);
    const uint64_t sum = dx * dx + dy * dy;
    return (struct distance){sum < dx * dx, sum};
}

static bool is_nearer(struct distance a, struct distance b)
{
    return a.carry != b.carry ? b.carry : a.low < b.low;
}

static void search_leaf(struct search *search, const struct node *leaf)
{
    for (unsigned i = 0; i < leaf->count; i++) {
        const struct item item = leaf_item(leaf, i);
        const struct distance distance = distance_to(search->cell, item.box);
        if (is_nearer(search->least, distance))
            continue;
        if (is_nearer(distance, search->least) || item.id < search->best.id) {
            search->best = item;
            search->least = distance;
        }
    }
}

/* Enters the nearest child first, as what it finds there rules out most of the others. */
static void search_below(struct search *search, const struct node *node)
{
    if (node->is_leaf) {
        search_leaf(search, node);
        return;
    }
    struct distance distances[LANES];
    unsigned order[LANES];

    for (unsigned lane = 0; lane < LANES; lane++) {
        unsigned place = lane;
        distances[lane] = distance_to(search->cell, lane_box(&node->branch->boxes, lane));
        for (; place > 0 && is_nearer(distances[lane], distances[order[place - 1]]); place--)
            order[place] = order[place - 1];
        order[place] = lane;
    }
    for (unsigned i = 0; i < LANES && !is_nearer(search->least, distances[order[i]]); i++)
        search_below(search, &node->branch->children[order[i]]);
}

bool gr_quadtree_nearest(const gr_quadtree *tree, gr_point cell, gr_entry *nearest)
{
    struct search search = {.cell = cell, .least = {true, UINT64_MAX}};

    if (tree->root.count == 0)
        return false;
    search_below(&search, &tree->root);
    *nearest = (gr_entry){search.best.id, box_rect(search.best.box)};
    return true;
}
