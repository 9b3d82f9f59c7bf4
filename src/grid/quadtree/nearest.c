/* Finds the rectangle that is nearest to a cell, by branch and bound. */
#include "grid/quadtree/quadtree.h"

/*
 * What orders rectangles: the square of a distance, and then an id. From a cell far outside the
 * world, the square takes 65 bits. For a node, it is no more than that of any rectangle below.
 */
struct remoteness {
    uint64_t square;
    bool carry;
    uint32_t id;
};

struct search {
    gr_point cell;
    box best;
    struct remoteness least;
};

/* Returns how far a position is outside the range from `start` to just before `end`. */
static uint64_t gap(int64_t position, int64_t start, int64_t end)
{
    const int64_t before = start - position, after = position - (end - 1);
    const int64_t greater = before > after ? before : after;
    return greater > 0 ? (uint64_t)greater : 0;
}

static struct remoteness remoteness_of(gr_point cell, box edges, uint32_t id)
{
    const uint64_t dx = gap(cell.x, edges[LEFT], -edges[INVERSE_RIGHT]);
    const uint64_t dy = gap(cell.y, edges[TOP], -edges[INVERSE_BOTTOM]);
    const uint64_t sum = dx * dx + dy * dy;
    return (struct remoteness){sum, sum < dx * dx, id};
}

static bool is_nearer(struct remoteness a, struct remoteness b)
{
    if (a.carry != b.carry)
        return b.carry;
    return a.square != b.square ? a.square < b.square : a.id < b.id;
}

static void search_leaf(struct search *search, const struct node *leaf)
{
    for (unsigned i = 0; i < leaf->count; i++) {
        const struct remoteness each =
            remoteness_of(search->cell, leaf->boxes[i], leaf_ids(leaf)[i]);
        if (is_nearer(each, search->least)) {
            search->best = leaf->boxes[i];
            search->least = each;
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
    const struct branch *branch = node->branch;
    struct remoteness bounds[LANES];
    unsigned order[LANES];

    for (unsigned lane = 0; lane < LANES; lane++) {
        unsigned place = lane;
        bounds[lane] =
            remoteness_of(search->cell, lane_box(&branch->boxes, lane), branch->minima[lane].id);
        for (; place > 0 && is_nearer(bounds[lane], bounds[order[place - 1]]); place--)
            order[place] = order[place - 1];
        order[place] = lane;
    }
    for (unsigned i = 0; i < LANES && is_nearer(bounds[order[i]], search->least); i++)
        search_below(search, &branch->children[order[i]]);
}

bool gr_quadtree_nearest(const gr_quadtree *tree, gr_point cell, gr_entry *nearest)
{
    struct search search = {.cell = cell, .least = {UINT64_MAX, true, UINT32_MAX}};

    if (tree->root.count == 0)
        return false;
    search_below(&search, &tree->root);
    *nearest = (gr_entry){search.least.id, box_rect(search.best)};
    return true;
}
