/*
 * A*, for any move rule and step costs. It runs on either of two graphs:
 *
 *      jumps   the jump graph, which takes every open cell to cost 1 and knows of no obstacle
 *      steps   a node for each cell, and an edge at its true cost for each step that pruning keeps
 *
 * The goal need not be a node. When a node's list has an end of the query in its box, the search
 * tries the direct way there, and keeps the cheapest route that it has found so.
 *
 * Invariant: unless the route kept is a best one, some entry of the open list is on a best route,
 * and so has a lower f cost. The search stops once its lowest bucket can hold no such entry. Order
 * within a bucket does not matter, since a node that is reached more cheaply is expanded again.
 */
#include "grid/path/path.h"

/* This is above the f cost of every route whose cost fits 32 bits, and far below 2^32. */
#define NO_F_COST ((uint32_t)GR_UNREACHED + MAX_STEP_COST)

/*
 * A bucket spans from half a straight step to a whole one. An edge raises the f cost by at most
 * twice its length, which is here in straight steps.
 */
enum { MAX_F_INCREASE = 2 * (2 * MAX_SWEEP + MAX_SCAN) };
_Static_assert(MAX_F_INCREASE >= 2 * (UINT8_MAX + 1), "it covers a step into the costliest cell");
_Static_assert(2 * MAX_F_INCREASE < OPEN_BUCKETS - WORD_BITS, "the ring holds all f costs");

/*
 * A search starts to use batches once it has taken CROWD entries, and more for each bucket passed,
 * and more for its length. Till then it may be heading straight for the goal, and one node is
 * enough.
 */
enum { BATCH = 24, CROWD = 24, CROWD_PER_BUCKET = 3, STEPS_PER_ENTRY = 4 };

enum { EDGES_PER_COPY = SPARE_EDGES - 1 };

/* The state of one search. Its graph and its move rule are constants in each copy of the code. */
struct a_star {
    struct search search;
    bool jumps;
    bool keeps_ties; /* a node is expanded for each of its best ways in, as pruning.h may require */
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

/* ---- The two graphs -------------------------------------------------------------------------- */

/* Room for a list of the steps from one cell, which may be read as far as a jump graph's list. */
union step_edges {
    struct edge_list list;
    char room[sizeof(struct edge_list) + (GR_DIRECTIONS + SPARE_EDGES) * sizeof(struct edge)];
};

static inline const struct edge_list *list_steps(const gr_path *path, struct spot from,
                                                 unsigned directions, union step_edges *steps)
{
    const gr_grid *grid = path->grid;
    struct edge_list *list = &steps->list;

    *list = (struct edge_list){.box = {from, from}};
    for (; directions; directions &= directions - 1) {
        const gr_direction direction = first_direction(directions);
        const gr_point cell = neighbour_of(point_of(from), direction);
        const uint32_t index = grid_index(grid, cell);
        const uint32_t cost = cost_among_obstacles(path->query.overlay, grid, index);

        list->edges[list->count] =
            (struct edge){index * GR_DIRECTIONS + direction, cost * grid_step_cost(grid, direction),
                          spot_of(cell)};
        list->count += cost > 0;
    }
    return list;
}

/* These two return the edges that follow the start, and any other node. NULL if memory runs out. */
SPECIALISED const struct edge_list *edges_from_start(const struct a_star *a_star,
                                                     union step_edges *steps)
{
    gr_path *path = a_star->search.path;
    const gr_point from = path->query.from;

    if (a_star->jumps)
        return gr_jump_graph_start(&path->graph, from);
    return list_steps(path, spot_of(from), grid_steps(path->grid, grid_index(path->grid, from)),
                      steps);
}

SPECIALISED const struct edge_list *edges_after(const struct a_star *a_star, struct edge reached,
                                                union step_edges *steps)
{
    gr_path *path = a_star->search.path;
    if (a_star->jumps)
        return jump_graph_list(&path->graph, reached);

    /* Pruning relies on a route through a neighbour, where there may be an obstacle. */
    const uint32_t index = node_of(reached);
    const unsigned directions =
        path->query.overlay && path->query.overlay[index].near
            ? grid_steps(path->grid, index)
            : pruned_unequal_steps(&path->pruning, path->grid, index, last_step_of(reached));
    return list_steps(path, reached.cell, directions, steps);
}

/* ---- Expanding one node ---------------------------------------------------------------------- */

/* Returns the cost of the best way so far to a node, or UINT32_MAX. */
static inline uint32_t known_cost(struct search search, const struct path_node *node)
{
    return node->cost | -(uint32_t)(node->stamp < search.stamp);
}

SPECIALISED uint32_t f_cost_of(struct search search, struct edge reached)
{
    return reached.cost +
           least_cost(search.grid, search.moves, point_of(reached.cell), search.goal);
}

/* Whether an entry's node has since been reached more cheaply. */
static inline bool is_stale(struct search search, struct edge reached)
{
    return reached.cost != search.nodes[node_of(reached)].cost;
}

typedef uint32_t offer_vector __attribute__((vector_size(sizeof(struct offer))));

/* Extends a way by an edge, in one vector. The last lane is read from past the edge, and replaced.
 */
static inline void write_offer(struct offer *offer, struct edge reached, const struct edge *next)
{
    const offer_vector edge_lanes = {UINT32_MAX, UINT32_MAX, UINT32_MAX, 0};
    offer_vector lanes;

    memcpy(&lanes, next, sizeof lanes);
    lanes = (lanes & edge_lanes) + (offer_vector){0, reached.cost, 0, node_of(reached)};
    memcpy(offer, &lanes, sizeof lanes);
}

SPECIALISED void enqueue(struct a_star *a_star, const struct offer *offer)
{
    open_list_push(&a_star->open, f_cost_of(a_star->search, offer->edge) >> a_star->bucket_shift,
                   offer);
}

/* Records how a node was reached, and looks for the goal among the cells that its list passes. */
SPECIALISED void visit(struct a_star *a_star, struct offer taken, const struct edge_list *list)
{
    gr_path *path = a_star->search.path;

    path->parents[node_of(taken.edge)] = taken.parent;
    if (boxes_meet(list->box, path->query.box))
        try_ends(a_star, taken.edge);
}

/* Queues each edge of a node's list that is the cheapest way so far to where it leads. */
SPECIALISED gr_status expand(struct a_star *a_star, struct offer taken,
                             const struct edge_list *list)
{
    const struct search search = a_star->search;
    if (!list || !open_list_reserve(&a_star->open, list->count))
        return GR_NO_MEMORY;

    visit(a_star, taken, list);
    for (const struct edge *edge = list->edges, *end = edge + list->count; edge < end; edge++) {
        const uint32_t cost = taken.edge.cost + edge->cost;
        struct path_node *node = &search.nodes[node_of(*edge)];
        const uint32_t known = known_cost(search, node),
                       way_in = DIRECTION_BIT(last_step_of(*edge));

        if (cost < known)
            *node = (struct path_node){cost, search.stamp | way_in};
        else if (a_star->keeps_ties && cost == known && !(node->stamp & way_in))
            node->stamp |= way_in;
        else
            continue;

        struct offer offer;
        write_offer(&offer, taken.edge, edge);
        enqueue(a_star, &offer);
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
    return expand(a_star, taken, edges_after(a_star, taken.edge, &steps));
}

/* ---- Expanding a batch ----------------------------------------------------------------------- */

/*
 * The processor can predict neither how many edges a node has nor which of them are worth queuing,
 * and a large graph is not in its cache. Where buckets are crowded, a batch avoids both waits. Each
 * stage is one loop over the whole batch, with masks rather than branches, so its loads overlap.
 */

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
static inline bool add_offers(struct offers *offers, struct edge reached,
                              const struct edge_list *list)
{
    const size_t count = list->count;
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
            write_offer(&at[done + i], reached, &list->edges[done + i]);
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
        const struct edge_list *list = edges_after(a_star, batch[i].edge, &steps);
        if (!list || !add_offers(offers, batch[i].edge, list))
            return GR_NO_MEMORY;
        visit(a_star, batch[i], list);
    }

    const size_t kept = keep_cheapest(a_star->search, offers->at, offers->count);
    if (!open_list_reserve(&a_star->open, kept))
        return GR_NO_MEMORY;
    for (const struct offer *offer = offers->at; offer != offers->at + kept; offer++)
        enqueue(a_star, offer);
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
    gr_status status = expand(a_star, start, edges_from_start(a_star, &steps));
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

SPECIALISED gr_status run(gr_path *path, bool jumps, gr_moves moves)
{
    struct a_star a_star = {.search = begin_search(path, path->query.to, moves),
                            .jumps = jumps,
                            .keeps_ties = pruning_drops_ties(path->grid),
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
gr_status gr_path_search_jumps(gr_path *path)
{
    switch (path->grid->moves) {
    case GR_MOVES_4:
        return run(path, true, GR_MOVES_4);
    case GR_MOVES_HEX:
        return run(path, true, GR_MOVES_HEX);
    default:
        return run(path, true, GR_MOVES_8);
    }
}

gr_status gr_path_search_steps(gr_path *path)
{
    return run(path, false, path->grid->moves);
}
