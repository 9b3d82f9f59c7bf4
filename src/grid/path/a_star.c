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
#include "grid/legs.h"
#include "grid/path/path.h"

enum { START_NODE = 0 };

/* This is above the f cost of every route that fits a gr_path_cost, and far below 2^32. */
#define NO_F_COST ((uint32_t)GR_UNREACHED + MAX_STEP_COST)

/* A bucket spans about a quarter of a straight step. Wider ones expand more nodes twice. */
enum { BUCKETS_PER_STEP_LOG = 2 };

/* An edge raises the f cost by at most twice its length, and a bucket may be half that span. */
enum { MAX_F_INCREASE = 2 * (2 * MAX_SWEEP + MAX_SCAN) };
_Static_assert(MAX_F_INCREASE >= 2 * (UINT8_MAX + 1), "it covers a step into the costliest cell");
_Static_assert(MAX_F_INCREASE << (BUCKETS_PER_STEP_LOG + 1) < OPEN_BUCKETS - WORD_BITS,
               "the ring holds all f costs");

/* The state of one search. Its graph and its move rule are constants in each copy of the code. */
struct a_star {
    struct search search;
    bool jumps;
    bool keeps_ties; /* a node is expanded for each of its best ways in, as pruning.h requires */
    struct open_list open;
    unsigned bucket_shift;

    /*
     * The best route so far leaves node `last` for `end`. Its f cost allows for a step from there
     * to the goal, if it is to end beside it, so that it compares with those of the entries.
     */
    uint32_t best_f_cost, last;
    gr_point end;
};

/* Returns the least that a route between two cells can cost. */
SPECIALISED uint32_t least_cost(struct search search, gr_point from, gr_point to)
{
    const gr_grid *grid = search.grid;
    const uint32_t cost = (uint32_t)fewest_steps(search.moves, from, to) * grid->straight;

    if (!has_diagonals(search.moves))
        return cost;
    return cost + (uint32_t)min_i32(abs(to.x - from.x), abs(to.y - from.y)) *
                      (grid->diagonal - grid->straight);
}

static bool is_clear(const gr_grid *grid, gr_point from, gr_point to)
{
    const struct legs legs = split_into_legs(grid->moves, from, to);
    uint32_t index = grid_index(grid, from);

    for (const struct leg *leg = legs.of; leg < legs.of + 2; leg++)
        for (int32_t steps = leg->steps; steps > 0; steps--) {
            if (!(grid_steps(grid, index) & leg->direction_bit))
                return false;
            index += grid->offsets[first_direction(leg->direction_bit)];
        }
    return true;
}

static inline uint32_t cost_beyond_end(const gr_path *path)
{
    return path->query.beside ? path->grid->diagonal : 0;
}

/* Tries the direct way from a node to each end of the query, but in steps only to its own cell. */
SPECIALISED void try_ends(struct a_star *a_star, uint32_t node, struct edge reached)
{
    const gr_path *path = a_star->search.path;
    const gr_point cell = point_of(reached.cell);

    for (size_t i = 0; i < path->query.end_count; i++) {
        const gr_point end = path->query.ends[i];
        const uint32_t f_cost =
            reached.cost + least_cost(a_star->search, cell, end) + cost_beyond_end(path);

        if (f_cost < a_star->best_f_cost &&
            (a_star->jumps ? is_clear(path->grid, cell, end) : gr_point_equal(cell, end))) {
            a_star->best_f_cost = f_cost;
            a_star->last = node;
            a_star->end = end;
        }
    }
}

static inline bool boxes_meet(struct box a, struct box b)
{
    return ((a.high.x - b.low.x) | (b.high.x - a.low.x) | (a.high.y - b.low.y) |
            (b.high.y - a.low.y)) >= 0;
}

/* Room for a list of the steps from one cell. */
union step_edges {
    struct edge_list list;
    char room[sizeof(struct edge_list) + GR_DIRECTIONS * sizeof(struct edge)];
};

/* Lists single steps as edges. For the jump graph they cost as plain floor, and are unlinked. */
SPECIALISED void list_steps(const struct a_star *a_star, struct spot from, unsigned directions,
                            struct edge_list *list)
{
    const gr_path *path = a_star->search.path;
    const gr_grid *grid = path->grid;

    *list = (struct edge_list){.box = {from, from}};
    for (; directions; directions &= directions - 1) {
        const gr_direction direction = first_direction(directions);
        const gr_point cell = neighbour_of(point_of(from), direction);
        const uint32_t node = a_star->jumps ? 0 : grid_index(grid, cell);
        const uint32_t cost =
            a_star->jumps ? 1 : cost_among_obstacles(path->query.overlay, grid, node);

        list->edges[list->count] =
            (struct edge){node * GR_DIRECTIONS + direction, cost * grid_step_cost(grid, direction),
                          spot_of(cell)};
        list->count += cost > 0;
    }
}

/* Returns the edges that follow an entry, or NULL if memory runs out. */
SPECIALISED const struct edge_list *edges_after(const struct a_star *a_star, struct edge reached,
                                                union step_edges *steps)
{
    gr_path *path = a_star->search.path;
    if (a_star->jumps)
        return jump_graph_list(&path->graph, &path->pruning, path->grid, reached.arrival,
                               point_of(reached.cell));

    /* Pruning relies on a route through a neighbour, where there may be an obstacle. */
    const uint32_t index = reached.arrival / GR_DIRECTIONS;
    const unsigned directions = path->query.overlay && path->query.overlay[index].near
                                    ? grid_steps(path->grid, index)
                                    : pruned_unequal_steps(&path->pruning, path->grid, index,
                                                           reached.arrival % GR_DIRECTIONS);
    list_steps(a_star, reached.cell, directions, &steps->list);
    return &steps->list;
}

/* Queues each edge of a list that is the cheapest way so far to its node. */
SPECIALISED bool relax(struct a_star *a_star, uint32_t parent, uint32_t cost,
                       const struct edge_list *list)
{
    const struct search search = a_star->search;
    if (!open_list_reserve(&a_star->open, list->count))
        return false;

    for (const struct edge *each = list->edges, *end = each + list->count; each < end; each++) {
        const struct edge edge = {each->arrival, cost + each->cost, each->cell};
        struct path_node *node = &search.nodes[edge.arrival / GR_DIRECTIONS];
        const uint32_t way_in = DIRECTION_BIT(edge.arrival % GR_DIRECTIONS);
        uint32_t stamp = search.stamp;

        if (node->stamp >= stamp && node->cost <= edge.cost) {
            if (!a_star->keeps_ties || node->cost < edge.cost || node->stamp & way_in)
                continue;
            stamp = node->stamp;
        }
        const uint32_t f_cost = edge.cost + least_cost(search, point_of(edge.cell), search.goal);
        *node = (struct path_node){edge.cost, stamp | way_in};
        open_list_push(&a_star->open, f_cost >> a_star->bucket_shift, edge, parent);
    }
    return true;
}

/* Takes entries until the best route is certain. GR_OK even if there is none. */
SPECIALISED gr_status expand_all(struct a_star *a_star)
{
    const struct search search = a_star->search;
    gr_path *path = search.path;
    union step_edges steps;

    while (a_star->open.count > 0) {
        struct open_entry entry;
        const uint32_t least_f_cost = open_list_pop(&a_star->open, &entry) << a_star->bucket_shift;
        const uint32_t node = entry.edge.arrival / GR_DIRECTIONS;

        if (least_f_cost >= a_star->best_f_cost)
            return a_star->best_f_cost == NO_F_COST ? GR_OVERFLOW : GR_OK;
        if (entry.edge.cost != search.nodes[node].cost)
            continue; /* the node has since been reached more cheaply */

        const gr_status status = path_count_work(path, 1);
        if (status != GR_OK)
            return status;
        const struct edge_list *list = edges_after(a_star, entry.edge, &steps);
        if (!list || !relax(a_star, node, entry.edge.cost, list))
            return GR_NO_MEMORY;
        path->parents[node] = entry.parent;
        if (boxes_meet(list->box, path->query.box))
            try_ends(a_star, node, entry.edge);
    }
    return GR_OK;
}

/* The start is node 0, which in neither graph is any other cell. Its edges are single steps. */
SPECIALISED bool expand_start(struct a_star *a_star)
{
    gr_path *path = a_star->search.path;
    const gr_grid *grid = path->grid;
    const struct spot from = spot_of(path->query.from);
    union step_edges steps;

    list_steps(a_star, from, grid_steps(grid, grid_index(grid, path->query.from)), &steps.list);
    if (a_star->jumps && !(gr_jump_graph_update(&path->graph, grid) &&
                           gr_jump_graph_link(&path->graph, grid, &steps.list)))
        return false;
    return relax(a_star, START_NODE, 0, &steps.list);
}

static gr_point cell_of_node(const gr_path *path, bool jumps, uint32_t node)
{
    if (node == START_NODE)
        return path->query.from;
    return jumps ? point_of(path->graph.cell_of[node]) : grid_point(path->grid, node);
}

/* Lists the cells of the direct way between two cells, but for the first. The last is at `last`. */
static inline gr_point *list_backwards(gr_moves moves, gr_point from, gr_point to, gr_point *last)
{
    const struct legs legs = split_into_legs(moves, from, to);

    for (int leg = 1; leg >= 0; leg--)
        for (int32_t steps = legs.of[leg].steps; steps > 0; steps--) {
            *last-- = to;
            to = neighbour_of(to, opposite_direction(first_direction(legs.of[leg].direction_bit)));
        }
    return last;
}

/* Goes back through the nodes twice: to count the route's cells, and to list them. */
SPECIALISED gr_status list_route(const struct a_star *a_star)
{
    gr_path *path = a_star->search.path;
    size_t count = 1;
    gr_point to = a_star->end;

    for (uint32_t node = a_star->last;; node = path->parents[node]) {
        const gr_point from = cell_of_node(path, a_star->jumps, node);
        count += (size_t)fewest_steps(a_star->search.moves, from, to);
        to = from;
        if (node == START_NODE)
            break;
    }
    if (!path_reserve_points(path, count))
        return GR_NO_MEMORY;

    gr_point *point = &path->points[count - 1];
    *point = a_star->end;
    for (uint32_t node = a_star->last; point > path->points; node = path->parents[node]) {
        const gr_point from = cell_of_node(path, a_star->jumps, node);
        point = list_backwards(a_star->search.moves, from, *point, point);
        *point = from;
    }
    path->count = count;
    return GR_OK;
}

/* With equal step costs every f cost is a whole number of steps, so a bucket can span one. */
static unsigned choose_bucket_shift(const gr_grid *grid)
{
    const int step_log = 31 - __builtin_clz(grid->straight);
    return (unsigned)max_i32(step_log - (grid_has_equal_steps(grid) ? 0 : BUCKETS_PER_STEP_LOG), 0);
}

SPECIALISED gr_status run(gr_path *path, bool jumps, gr_moves moves)
{
    const struct query *query = &path->query;
    struct a_star a_star = {.search = begin_search(path, query->to, moves),
                            .jumps = jumps,
                            .keeps_ties = pruning_drops_ties(path->grid),
                            .bucket_shift = choose_bucket_shift(path->grid),
                            .best_f_cost = NO_F_COST};
    const uint32_t least = least_cost(a_star.search, query->from, query->to);

    try_ends(&a_star, START_NODE, (struct edge){.cell = spot_of(query->from)});
    if (a_star.best_f_cost > least) {
        a_star.open = open_list_start(&path->open_buckets, least >> a_star.bucket_shift);
        const gr_status status = expand_start(&a_star) ? expand_all(&a_star) : GR_NO_MEMORY;
        if (status != GR_OK)
            return status;
    }
    if (a_star.best_f_cost == NO_F_COST)
        return GR_NO_PATH;
    path->cost = a_star.best_f_cost - cost_beyond_end(path);
    return list_route(&a_star);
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
