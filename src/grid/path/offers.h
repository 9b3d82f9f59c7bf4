/*
 * Makes and sifts offers, the ways to nodes that A* considers, singly or a batch at a time.
 *
 * The processor can predict neither how many edges a node has nor which of them are worth queuing,
 * and a large graph is not in its cache. A batch avoids both waits. Each of its stages is one loop
 * over all its offers, with masks rather than branches, so that their loads overlap.
 */
#ifndef GRID_PATH_OFFERS_H
#define GRID_PATH_OFFERS_H

#include "grid/path/successors.h"

enum { EDGES_PER_COPY = SPARE_EDGES - 1 };

/* Returns the cost of the best way so far to a node, or UINT32_MAX. */
static inline uint32_t known_cost(struct search search, const struct path_node *node)
{
    return node->cost | -(uint32_t)(node->stamp < search.stamp);
}

/* Whether an entry's node has since been reached more cheaply. */
static inline bool is_stale(struct search search, struct edge reached)
{
    return reached.cost != search.nodes[node_of(reached)].cost;
}

typedef uint32_t offer_vector __attribute__((vector_size(sizeof(struct offer))));

/* Extends a way by an edge, in one vector, whose last lane is read from past the edge. */
static inline void write_offer(struct offer *offer, uint32_t cost, uint32_t parent,
                               const struct edge *next)
{
    const offer_vector edge_lanes = {UINT32_MAX, UINT32_MAX, UINT32_MAX, 0};
    offer_vector lanes;

    memcpy(&lanes, next, sizeof lanes);
    lanes = (lanes & edge_lanes) + (offer_vector){0, cost, 0, parent};
    memcpy(offer, &lanes, sizeof lanes);
}

static inline size_t drop_stale(struct search search, struct offer *batch, size_t count)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        const bool stale = is_stale(search, batch[i].edge);
        batch[kept] = batch[i];
        kept += !stale;
    }
    return kept;
}

/* Appends a list's edges as offers. It copies a few at a time, so most lists take one turn. */
static inline bool add_offers(struct offers *offers, uint32_t cost, struct successors next)
{
    const size_t count = next.list->count;
    struct offer *at = gr_array_reserve(offers->at, &offers->capacity,
                                        offers->count + count + SPARE_EDGES, sizeof *at);
    if (!at)
        return false;
    offers->at = at;
    at += offers->count;
    offers->count += count;

    size_t done = 0;
    do {
#pragma GCC unroll 4
        for (size_t i = 0; i < EDGES_PER_COPY; i++)
            write_offer(&at[done + i], cost, next.parent, &next.list->edges[done + i]);
    } while ((done += EDGES_PER_COPY) < count);
    return true;
}

/* Keeps only the offers that are the cheapest so far, and records their costs. */
static inline size_t keep_cheapest(struct search search, struct offer *offers, size_t count)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        const uint32_t cost = offers[i].edge.cost;
        struct path_node *node = &search.nodes[node_of(offers[i].edge)];
        const uint32_t known = known_cost(search, node);

        offers[kept] = offers[i];
        kept += cost < known;
        *node = (struct path_node){cost < known ? cost : known, search.stamp};
    }
    return kept;
}

#endif
