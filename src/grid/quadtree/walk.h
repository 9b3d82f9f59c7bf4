/*
 * The ways in which a search goes through the nodes that touch a window.
 *
 * They are compiled into each search, with its handlers. A search's time goes on waiting for one
 * node to name the next, and on wrong guesses at branches, so those are what the code avoids.
 */
#ifndef GRID_QUADTREE_WALK_H
#define GRID_QUADTREE_WALK_H

#include "grid/quadtree/touching.h"

enum verdict { GO_ON, PASS_OVER, STOP };

/* What a search does on its way. It is passed by value, so that the handlers are inlined. */
struct handlers {
    /* Is asked about a branch before its children are entered. */
    enum verdict (*branch)(void *context, const struct node *node, box probe);

    /* Is given a bit for each item of a leaf that touches the window. False stops the search. */
    bool (*leaf)(void *context, const struct node *leaf, uint64_t hits);
};

/* A node, with a bit for each of its items or lanes that touches the window. */
struct tested {
    const struct node *node;
    uint64_t hits;
};

SPECIALISED struct tested test_node(const struct node *node, box probe)
{
    return (struct tested){node, node->is_leaf ? test_leaf(node->boxes, node->capacity, probe)
                                               : test_branch(node->branch, probe)};
}

/* Runs down for as long as just one lane touches the window. Many searches need no more. */
SPECIALISED struct tested run_down(const struct node *node, box probe)
{
    while (!node->is_leaf) {
        const uint64_t lanes = test_branch(node->branch, probe);
        if (lanes == 0 || lanes & (lanes - 1))
            return (struct tested){node, lanes};
        node = &node->branch->children[first_hit(lanes)];
    }
    return test_node(node, probe);
}

/* ---- Depth first, for a window that few nodes touch ------------------------------------------ */

/* A branch, and the lanes of it that a search has yet to try. */
struct turning {
    const struct branch *branch;
    uint64_t lanes;
};

/* A branch is stacked only if it has another lane to try. */
SPECIALISED void walk_down(struct tested at, box probe, struct handlers on, void *context)
{
    struct turning stack[MAX_DEPTH], *top = stack;

    for (;;) {
        struct turning here = {NULL, 0};

        if (at.node->is_leaf) {
            if (!on.leaf(context, at.node, at.hits))
                return;
        } else {
            const enum verdict verdict = on.branch(context, at.node, probe);
            if (verdict == STOP)
                return;
            if (verdict == GO_ON)
                here = (struct turning){at.node->branch, at.hits};
        }
        if (!here.lanes) {
            if (top == stack)
                return;
            here = *--top;
        }
        if (here.lanes & (here.lanes - 1))
            *top++ = (struct turning){here.branch, here.lanes & (here.lanes - 1)};
        at = test_node(&here.branch->children[first_hit(here.lanes)], probe);
    }
}

/* ---- In batches, for a window that many do --------------------------------------------------- */

enum {
    LEAF_BATCH = 8,
    QUEUED_BRANCHES = 8, /* with more waiting, the newest goes first, which bounds their number */
    RING_SIZE = 256,
};
_Static_assert(RING_SIZE > QUEUED_BRANCHES + LANES * (MAX_DEPTH + 1), "the ring never overflows");

/* All are tested before any is handled, so that their loads overlap. */
SPECIALISED bool handle_leaves(const struct node *const *leaves, size_t count, box probe,
                               struct handlers on, void *context)
{
    uint64_t hits[LEAF_BATCH + LANES];

    for (size_t i = 0; i < count; i++)
        hits[i] = test_leaf(leaves[i]->boxes, leaves[i]->capacity, probe);
    for (size_t i = 0; i < count; i++)
        if (!on.leaf(context, leaves[i], hits[i]))
            return false;
    return true;
}

/*
 * Going depth first, the processor would guess wrongly at each branch how many children are
 * touched, and whether they are leaves. Here each child is written to the ends of two lists, and
 * only the list that it belongs in grows. Nodes that wait in a list are being prefetched meanwhile.
 */
SPECIALISED void walk_across(struct tested at, box probe, struct handlers on, void *context)
{
    const struct node *branches[RING_SIZE], *leaves[LEAF_BATCH + LANES];
    size_t first = 0, end = 0, leaf_count = 0;

    if (at.node->is_leaf) {
        on.leaf(context, at.node, at.hits);
        return;
    }
    for (;;) {
        const struct node *children = at.node->branch->children;
        const enum verdict verdict = on.branch(context, at.node, probe);
        if (verdict == STOP)
            return;

        const uint64_t lanes = verdict == GO_ON ? at.hits : 0;
#pragma GCC unroll 4
        for (unsigned lane = 0; lane < LANES; lane++) {
            const size_t touches = lanes >> lane & 1, is_leaf = touches & children[lane].is_leaf;
            leaves[leaf_count] = branches[end % RING_SIZE] = &children[lane];
            leaf_count += is_leaf;
            end += touches - is_leaf;
        }
        if (first == end || leaf_count >= LEAF_BATCH) {
            if (!handle_leaves(leaves, leaf_count, probe, on, context) || first == end)
                return;
            leaf_count = 0;
        }
        at.node = branches[(end - first > QUEUED_BRANCHES ? --end : first++) % RING_SIZE];
        at.hits = test_branch(at.node->branch, probe);
    }
}

#endif
