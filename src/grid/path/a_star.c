/*
 * A*, for any move rule and step costs, on either of the graphs in successors.h.
 *
 * The goal need not be a node. When a node's list has an end of the query in its box, the search
 * tries the direct way there, and keeps the cheapest route that it has found so.
 *
 * Invariant: unless the route kept is a best one, some entry of the open list is on a best route,
 * and so has a lower f cost. The search stops once its lowest bucket can hold no such entry. Order
 * within a bucket does not matter, since a node that is reached more cheaply is expanded again.
 */
#include "grid/path/offers.h"

/* This is above the f cost of every route whose cost fits 32 bits, and far below 2^32. */
#define NO_F_COST ((uint32_t)GR_UNREACHED + MAX_STEP_COST)

/*
 * A bucket spans from half a straight step to a whole one. An edge raises the f cost by at most
 * twice its own cost.
 */
enum { MAX_F_INCREASE = 2 * MAX_EDGE_LENGTH };
_Static_assert(MAX_F_INCREASE >= 2 * (UINT8_MAX + 1), "it covers a step into the costliest cell");
_Static_assert(2 * MAX_F_INCREASE < OPEN_BUCKETS - WORD_BITS, "the ring holds all f costs");

enum { BATCH = 24 }; /* the most entries that are expanded together */

/*
 * Batches repay a search only when its buckets are crowded. It judges so once it has taken CROWD
 * entries, and some more for each bucket that it has passed and for the distance between its ends.
 */
enum { CROWD = 24, CROWD_PER_BUCKET = 3, STEPS_PER_ENTRY = 4 };

/* A search that is done within so many entries would spend more on shortcuts than they save. */
enum { PLAIN_ENTRIES = 160 };

/* The state of one search. Its graph and its move rule are constants in each copy of the code. */
struct a_star {
    struct search search;
    bool jumps;
    bool keeps_ties; /* a node is expanded for each of its best ways in, as pruning.h may require */
    uint32_t plain_entries; /* it takes shortcuts once it has taken more entries than this */
    struct open_list open;
    unsigned bucket_shift;

    /*
     * The best route so far leaves node `last` for `end`. Its f cost allows for a step from there
     * to the goal, if it is to end beside it, so that it compares with those of the entries.
     */
    uint32_t best_f_cost, last;
    gr_point end;
    bool is_cut_short; /* it has left out entries, whose f costs were too high */
};

/* ---- Ending a route -------------------------------------------------------------------------- */

static inline uint32_t cost_beyond_end(const gr_path *path)
{
    return path->query.beside ? path->grid->diagonal : 0;
}

/* Tries the direct way from a node to each end of the query, but in steps only to its own cell. */
SPECIALISED void try_ends(struct a_star *a_star, struct edge reached)
{
    const gr_path *path = a_star->search.path;
    const gr_point cell = point_of(reached.cell);

    for (size_t i = 0; i < path->query.end_count; i++) {
        const gr_point end = path->query.ends[i];
        const uint32_t f_cost = reached.cost + cost_beyond_end(path) +
                                least_cost(path->grid, a_star->search.moves, cell, end);

        if (f_cost < a_star->best_f_cost &&
            (a_star->jumps ? gr_direct_way_is_clear(path->grid, cell, end)
                           : gr_point_equal(cell, end))) {
            a_star->best_f_cost = f_cost;
            a_star->last = node_of(reached);
            a_star->end = end;
        }
    }
}

/* ---- Expanding nodes ------------------------------------------------------------------------- */

SPECIALISED struct successors successors_of(const struct a_star *a_star, struct edge reached,
                                            union step_edges *steps)
{
    gr_path *path = a_star->search.path;

    return a_star->jumps ? jumps_after(path, reached, a_star->open.popped > a_star->plain_entries)
                         : steps_after(path, reached, steps);
}

SPECIALISED uint32_t f_cost_of(struct search search, struct edge reached)
{
    return reached.cost +
           least_cost(search.grid, search.moves, point_of(reached.cell), search.goal);
}

/* `reached` repeats the offer's cost and cell, since reading them from a new offer would stall. */
SPECIALISED void enqueue(struct a_star *a_star, const struct offer *offer, struct edge reached)
{
    open_list_push(&a_star->open, f_cost_of(a_star->search, reached) >> a_star->bucket_shift,
                   offer);
}

/* Records how a node was reached, and looks for the goal among the cells that its list passes. */
SPECIALISED void visit(struct a_star *a_star, struct offer taken, struct successors next)
{
    gr_path *path = a_star->search.path;

    path->parents[node_of(taken.edge)] = taken.parent;
    if (!(next.parent & BY_SHORTCUT) && boxes_meet(next.list->box, path->query.box))
        try_ends(a_star, taken.edge);
}

/* Queues each edge of a node's list that is the cheapest way so far to where it leads. */
SPECIALISED gr_status expand(struct a_star *a_star, struct offer taken, struct successors next)
{
    const struct edge_list *list = next.list;
    const struct search search = a_star->search;
    if (!list || !open_list_reserve(&a_star->open, list->count))
        return GR_NO_MEMORY;

    visit(a_star, taken, next);
    for (const struct edge *edge = list->edges, *end = edge + list->count; edge < end; edge++) {
        const uint32_t cost = taken.edge.cost + edge->cost;
        struct path_node *node = &search.nodes[node_of(*edge)];
        const uint32_t known = known_cost(search, node);
        const uint32_t way_in = a_star->keeps_ties ? DIRECTION_BIT(last_step_of(*edge)) : 0;

        if (cost < known)
            *node = (struct path_node){cost, search.stamp | way_in};
        else if (a_star->keeps_ties && cost == known && !(node->stamp & way_in))
            node->stamp |= way_in;
        else
            continue;

        struct offer offer;
        write_offer(&offer, taken.edge.cost, next.parent, edge);
        enqueue(a_star, &offer, (struct edge){.cost = cost, .cell = edge->cell});
    }
    return path_count_work(search.path, 1);
}

/* In the bucket of the best route, an entry is skipped unless its own f cost is lower. */
SPECIALISED gr_status expand_next(struct a_star *a_star, uint32_t bucket, bool is_last_bucket)
{
    union step_edges steps;
    struct offer taken;

    open_list_pop(&a_star->open, bucket, &taken, 1);
    if (is_stale(a_star->search, taken.edge) ||
        (is_last_bucket && f_cost_of(a_star->search, taken.edge) >= a_star->best_f_cost))
        return GR_OK;
    return expand(a_star, taken, successors_of(a_star, taken.edge, &steps));
}

/* The oldest entry goes first, so that the search goes on from the newest, as it does singly. */
SPECIALISED gr_status expand_batch(struct a_star *a_star, uint32_t bucket)
{
    struct offers *offers = &a_star->search.path->offers;
    struct offer batch[BATCH];
    union step_edges steps;
    const size_t size =
        drop_stale(a_star->search, batch, open_list_pop(&a_star->open, bucket, batch, BATCH));

    offers->count = 0;
    for (size_t i = size; i-- > 0;) {
        const struct successors next = successors_of(a_star, batch[i].edge, &steps);
        if (!next.list || !add_offers(offers, batch[i].edge.cost, next))
            return GR_NO_MEMORY;
        visit(a_star, batch[i], next);
    }

    const size_t kept = keep_cheapest(a_star->search, offers->at, offers->count);
    if (!open_list_reserve(&a_star->open, kept))
        return GR_NO_MEMORY;
    for (const struct offer *offer = offers->at; offer != offers->at + kept; offer++)
        enqueue(a_star, offer, offer->edge);
    return path_count_work(a_star->search.path, (int64_t)size);
}

/* ---- The search ------------------------------------------------------------------------------ */

/* Expands nodes until the best route is certain. GR_OK even if there is none. */
SPECIALISED gr_status expand_all(struct a_star *a_star)
{
    const struct search search = a_star->search;
    const gr_point from = search.path->query.from;
    const struct offer start = {{START_NODE * GR_DIRECTIONS, 0, spot_of(from)}, START_NODE};
    const uint32_t first_bucket =
        least_cost(search.grid, search.moves, from, search.goal) >> a_star->bucket_shift;
    const int64_t quiet_entries =
        a_star->keeps_ties
            ? (int64_t)UINT32_MAX
            : CROWD + fewest_steps(search.moves, from, search.goal) / STEPS_PER_ENTRY;
    union step_edges steps;

    a_star->open = open_list_start(&search.path->open_buckets, first_bucket);
    gr_status status =
        expand(a_star, start, successors_of_start(search.path, a_star->jumps, &steps));
    while (status == GR_OK && a_star->open.popped < a_star->open.pushed) {
        const uint32_t bucket = open_list_lowest(&a_star->open);
        const bool is_last_bucket = bucket >= a_star->best_f_cost >> a_star->bucket_shift;

        a_star->is_cut_short = is_last_bucket;
        if (is_last_bucket && bucket << a_star->bucket_shift >= a_star->best_f_cost)
            break;

        const bool is_crowded = a_star->open.popped >
                                quiet_entries + CROWD_PER_BUCKET * (int64_t)(bucket - first_bucket);
        status = is_crowded && !is_last_bucket ? expand_batch(a_star, bucket)
                                               : expand_next(a_star, bucket, is_last_bucket);
    }
    return status;
}

SPECIALISED gr_status run(gr_path *path, bool jumps, bool shortcuts, gr_moves moves,
                          bool keeps_ties)
{
    struct a_star a_star = {.search = begin_search(path, path->query.to, moves),
                            .jumps = jumps,
                            .plain_entries = shortcuts ? PLAIN_ENTRIES : UINT32_MAX,
                            .keeps_ties = keeps_ties,
                            .bucket_shift = 31 - (unsigned)__builtin_clz(path->grid->straight),
                            .best_f_cost = NO_F_COST};

    const gr_status status = expand_all(&a_star);
    if (status != GR_OK)
        return status;
    if (a_star.best_f_cost == NO_F_COST)
        return a_star.is_cut_short ? GR_OVERFLOW : GR_NO_PATH;
    path->cost = a_star.best_f_cost - cost_beyond_end(path);
    return gr_path_trace_parents(path, jumps, a_star.last, a_star.end);
}

/* The two rules of eight moves differ only in their edges. */
gr_status gr_path_search_jumps(gr_path *path, bool shortcuts)
{
    switch (path->grid->moves) {
    case GR_MOVES_4:
        return run(path, true, shortcuts, GR_MOVES_4, false);
    case GR_MOVES_HEX:
        return run(path, true, shortcuts, GR_MOVES_HEX, false);
    default:
        return pruning_drops_ties(path->grid) ? run(path, true, shortcuts, GR_MOVES_8, true)
                                              : run(path, true, shortcuts, GR_MOVES_8, false);
    }
}

gr_status gr_path_search_steps(gr_path *path)
{
    return run(path, false, false, path->grid->moves, pruning_drops_ties(path->grid));
}
