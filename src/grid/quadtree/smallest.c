/* Finds the smallest rectangle at a cell, and shows the nodes: those that it enters, or all. */
#include "grid/quadtree/touching.h"

static gr_node describe(const struct node *node, uint32_t depth)
{
    return (gr_node){.box = node->count > 0 ? box_rect(gr_node_box(node)) : (gr_rect){0},
                     .depth = depth,
                     .count = node->count,
                     .leaf = node->is_leaf};
}

/* ---- The smallest at a cell ------------------------------------------------------------------ */

static bool report(const struct node *node, uint32_t depth, gr_node_visitor *trace, void *context)
{
    gr_node entered = describe(node, depth);
    entered.tested = node->is_leaf ? node->count : 0;
    return trace(context, &entered);
}

/* Returns the lowest of `best` and the ranks of some hits. In a sorted leaf, the first will do. */
SPECIALISED struct rank lowest_rank(const struct node *leaf, uint64_t hits, struct rank best)
{
    for (hits &= leaf->is_sorted ? -hits : hits; hits; hits &= hits - 1) {
        const struct rank rank = item_rank(leaf_item(leaf, first_hit(hits)));
        best = ranks_before(rank, best) ? rank : best;
    }
    return best;
}

/* Says whether the first of some lanes has a rank below `best`. If not, no later lane has. */
SPECIALISED bool may_beat(const struct branch *branch, uint64_t lanes, struct rank best)
{
    return ranks_before(min_rank(&branch->minima[first_hit(lanes)]), best);
}

/*
 * Returns the contents of the first of some lanes. All four were loaded to be prefetched, and to
 * choose among them is quicker than to load one again.
 */
SPECIALISED const void *first_contents(const struct branch *branch, uint32_t lanes)
{
    const void *first = branch->children[0].contents, *second = branch->children[1].contents;
    const void *third = branch->children[2].contents, *fourth = branch->children[3].contents;
    const void *early = lanes & 1 ? first : second, *late = lanes & 4 ? third : fourth;
    return lanes & 3 ? early : late;
}

/* A branch that the search has entered, the lanes of it that it has yet to try, and their depth. */
struct search_frame {
    const struct branch *branch;
    uint32_t lanes, depth;
};

/*
 * Returns a rank with the id of the smallest at a cell, or with the area of NO_RANK. A branch
 * is stacked only if it has another lane to try, so most searches run straight down. The function
 * is inlined so that a search without a trace pays nothing for one.
 */
SPECIALISED struct rank find_smallest(const struct node *node, box probe, gr_node_visitor *trace,
                                      void *context)
{
    struct search_frame stack[MAX_DEPTH], *top = stack;
    struct rank best = NO_RANK;
    const void *contents = node->contents;

    for (uint32_t depth = 0; !trace || report(node, depth, trace, context);) {
        if (node->is_leaf) {
            const uint64_t hits = test_leaf(contents, node->capacity, probe);
            /* A lone hit needs no rank. Whether there is one is a coin toss: no branch. */
            if (!trace && top == stack && best.area == NO_RANK.area && !(hits & (hits - 1)))
                return (struct rank){hits ? 1 : NO_RANK.area,
                                     leaf_ids(node)[first_hit(hits | !hits)]};
            best = lowest_rank(node, hits, best);
        } else {
            const struct branch *branch = contents;
            const uint32_t lanes = (uint32_t)test_branch(branch, probe);
            if (lanes && (best.area == NO_RANK.area || may_beat(branch, lanes, best))) {
                node = &branch->children[first_hit(lanes)];
                contents = first_contents(branch, lanes);
                depth += trace != NULL;
                *top = (struct search_frame){branch, lanes & (lanes - 1), depth};
                top += top->lanes != 0;
                continue;
            }
        }
        do {
            if (top == stack)
                return best;
            top--;
        } while (!may_beat(top->branch, top->lanes, best));
        node = &top->branch->children[first_hit(top->lanes)];
        contents = node->contents;
        depth = top->depth;
        top->lanes &= top->lanes - 1;
        top += top->lanes != 0;
    }
    return best;
}

bool gr_quadtree_at(const gr_quadtree *tree, gr_point cell, uint32_t *id)
{
    if (tree->root.count == 0)
        return false;
    const struct rank best = find_smallest(&tree->root, cell_probe(cell), NULL, NULL);
    const bool found = best.area != NO_RANK.area;
    uint32_t unused, *const places[] = {&unused, id}; /* indexing avoids a branch */

    *places[found] = best.id;
    return found;
}

void gr_quadtree_trace(const gr_quadtree *tree, gr_point cell, gr_node_visitor *visit,
                       void *context)
{
    find_smallest(&tree->root, cell_probe(cell), visit, context);
}

/* ---- Every node ------------------------------------------------------------------------------ */

static bool visit_nodes(const struct node *node, uint32_t depth, gr_node_visitor *visit,
                        void *context)
{
    const gr_node described = describe(node, depth);

    if (!visit(context, &described))
        return false;
    for (unsigned lane = 0; !node->is_leaf && lane < LANES; lane++)
        if (!visit_nodes(&node->branch->children[lane], depth + 1, visit, context))
            return false;
    return true;
}

void gr_quadtree_visit(const gr_quadtree *tree, gr_node_visitor *visit, void *context)
{
    visit_nodes(&tree->root, 0, visit, context);
}
