/*
 * The state that the route searches share. There are three exact searches, each in its own file:
 *
 *      a_star.c         A* for any query, on the jump graph or a step at a time
 *      bit_parallel.c   breadth-first search on bitmaps, among many corners or islands
 *      weighted.c       A* without branches, for costly cells when all steps cost the same
 *
 * choose.c picks among them, once the walk in direct.c has failed to arrive without a search.
 *
 * As usual in A*, a cell's f cost is its cost from the start plus the least cost to the goal.
 */
#ifndef GRID_PATH_PATH_H
#define GRID_PATH_PATH_H

#include "grid/bucket_queue.h"
#include "grid/path/jump_graph.h"
#include "grid/path/obstacles.h"
#include "grid/path/open_list.h"
#include "grid/pruning.h"
#include "grid/specialised.h"
#include "grid/step_batch.h"

/* What is asked. */
struct query {
    gr_point from, to;
    bool beside;
    const struct overlay_cell *overlay; /* NULL if there are no obstacles */

    gr_point ends[GR_DIRECTIONS]; /* the cells on which the route may end */
    size_t end_count;
    struct box box; /* holds them all */
};

/*
 * What a search knows of a cell, or of a node of the jump graph. It counts only if its stamp is at
 * least the search's own, so nothing is cleared between searches.
 */
struct path_node {
    uint32_t cost;  /* of the best route so far, or its length when breaking ties */
    uint32_t stamp; /* plus that route's last direction, or in A* a set of such directions */
};

/* The flood from the goal that shows when it is walled in. */
struct probe {
    uint8_t *marks;  /* a bit for each cell that it has come to */
    uint32_t *cells; /* those cells, in order */
    size_t count, capacity, expanded;
    int64_t work_due; /* what the search may do before the probe's next turn */
    bool is_cut_off;
};

struct offers {
    struct offer *at;
    size_t count, capacity;
};

enum { F_INCREASES = 3, ZONES = 27 };

struct step_list {
    uint32_t *steps;
    size_t count, capacity;
};

struct weighted_search {
    struct step_list lists[F_INCREASES];    /* the steps still to take, by f increase */
    uint8_t directions[ZONES][F_INCREASES]; /* each zone's directions, by f increase */
    struct step_batches batches;            /* over packed cells */
};

/* Fills in the tables for a move rule. The struct must be all zeros before. */
void gr_weighted_search_init(struct weighted_search *weighted, gr_moves moves);

struct gr_path {
    const gr_grid *grid;
    struct query query;
    struct probe probe;

    gr_point *points;
    size_t count, capacity;
    int64_t cost;

    struct path_node *nodes;
    uint32_t stamp; /* that of the last search */
    union {
        uint32_t *parents; /* for each node that A* has expanded, the node before it */
        uint32_t *areas;   /* for each cell of a straight route, how far it strays from the line */
    };
    struct jump_graph graph;
    struct offers offers; /* those of one batch of A* */

    /* These are made when first needed. */
    gr_regions *regions;          /* labels each region in which a search has failed */
    struct overlay_cell *overlay; /* all zeros between searches */
    gr_wave *wave;                /* for straight routes */
    uint64_t *planes;             /* for the bit-parallel search */
    size_t plane_capacity;
    size_t *corners; /* the points at which a straight route bends */
    size_t corner_capacity;

    struct pruning pruning;
    struct open_buckets open_buckets;
    struct weighted_search weighted;
    struct bucket_queue queue; /* for the weighted search, and for breaking ties */
};

static inline bool path_reserve_points(gr_path *path, size_t count)
{
    gr_point *points = gr_array_reserve(path->points, &path->capacity, count, sizeof *points);
    if (points)
        path->points = points;
    return points != NULL;
}

/* Makes every node stale, and returns the stamp for a new search. */
static inline uint32_t path_new_stamp(gr_path *path)
{
    if (path->stamp > UINT32_MAX - 2 * DIRECTION_SETS) {
        memset(path->nodes, 0, path->grid->size * sizeof *path->nodes);
        path->stamp = 0;
    }
    return path->stamp += DIRECTION_SETS;
}

/* In A*, this node is the start. In neither of its graphs is it any other cell. */
enum { START_NODE = 0 };

/* A parent is a node. But if the edge from it was a shortcut, it is an arrival with this bit. */
#define BY_SHORTCUT (UINT32_C(1) << 31)

/* Lists the route that takes the direct way from each node of A* to the next, and then to `end`. */
gr_status gr_path_trace_parents(gr_path *path, bool jumps, uint32_t last, gr_point end);

/* Lists the route along which the directions in the nodes' stamps lead back from `to`. */
gr_status gr_path_trace_steps(gr_path *path, gr_point from, gr_point to);

void gr_path_reverse(gr_path *path);

/* The inputs of one search. It is passed by value, so that the move rule stays a constant. */
struct search {
    gr_path *path;
    const gr_grid *grid;
    struct path_node *nodes;
    uint32_t stamp;
    gr_point goal;
    gr_moves moves;
};

static inline struct search begin_search(gr_path *path, gr_point goal, gr_moves moves)
{
    return (struct search){path, path->grid, path->nodes, path_new_stamp(path), goal, moves};
}

/* Returns the least that a route between two cells can cost. `moves` is the grid's move rule. */
SPECIALISED uint32_t least_cost(const gr_grid *grid, gr_moves moves, gr_point from, gr_point to)
{
    const uint32_t cost = (uint32_t)fewest_steps(moves, from, to) * grid->straight;

    if (!has_diagonals(moves))
        return cost;
    return cost + (uint32_t)min_i32(abs(to.x - from.x), abs(to.y - from.y)) *
                      (grid->diagonal - grid->straight);
}

/* Whether each step of the way that legs.h describes is legal. */
bool gr_direct_way_is_clear(const gr_grid *grid, gr_point from, gr_point to);

/* Packs a cell into one number. Unlike an index, it can be unpacked without a division. */
static inline uint32_t pack_cell(gr_point cell)
{
    return (uint32_t)cell.y * GR_MAX_SIDE + (uint32_t)cell.x;
}

static inline gr_point unpack_cell(uint32_t item)
{
    return (gr_point){(int32_t)(item % GR_MAX_SIDE), (int32_t)(item / GR_MAX_SIDE)};
}

void gr_probe_reset(struct probe *probe);
gr_status gr_probe_advance(gr_path *path);

/*
 * A search reports its work, in units of about one node expanded, so that the probe can keep pace.
 * It must stop with any status but GR_OK.
 */
static inline gr_status path_count_work(gr_path *path, int64_t work)
{
    return (path->probe.work_due -= work) > 0 ? GR_OK : gr_probe_advance(path);
}

/* Answers the query by the searches below. On GR_OK it has set the points and the cost. */
gr_status gr_path_search(gr_path *path);

/*
 * Walks to the goal itself over plain floor: it takes every open cell to cost 1, and ignores
 * obstacles. GR_NO_PATH means only that it gave up, and `steps_left` then says how near it came.
 */
gr_status gr_path_walk_direct(gr_path *path, int32_t *steps_left);

/*
 * Searches to the goal itself over plain floor, with eight directions at equal step costs. Unless
 * the probe is cut off, GR_NO_PATH means only that another search must answer.
 */
gr_status gr_path_search_bit_parallel(gr_path *path);

/* Runs A* on the jump graph, and so over plain floor. */
gr_status gr_path_search_jumps(gr_path *path, bool shortcuts);

/* Runs A* a step at a time, at true costs. It can answer any query. */
gr_status gr_path_search_steps(gr_path *path);

/* Searches at true costs. It needs equal step costs, and a query without options. */
gr_status gr_path_search_weighted(gr_path *path);

/*
 * These two make a straight route, and need `wave` to be a flood from `to` that covers `from`. The
 * first lists a route, and the second straightens it. Both leave the cost as it is.
 */
gr_status gr_path_break_ties(gr_path *path, gr_point from, gr_point to);
gr_status gr_path_pull_taut(gr_path *path);

#endif
