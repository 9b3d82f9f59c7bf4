/*
 * The state that the route searches share. There are three exact searches, each in its own file:
 *
 *      weighted.c       A*, for a grid on which some cells cost more than 1
 *      bit_parallel.c   breadth-first search on bitmaps, where many corners may be cut
 *      jump.c           jump point search, for all other grids
 *
 * As usual in A*, a cell's f cost is its cost from the start plus the fewest steps to the goal.
 */
#ifndef GRID_PATH_PATH_H
#define GRID_PATH_PATH_H

#include "grid/bucket_queue.h"
#include "grid/pruning.h"
#include "grid/specialised.h"
#include "grid/step_batch.h"

/*
 * What a search knows of a cell. A node counts only if its stamp has the current search's id, so
 * nothing is cleared between searches.
 */
struct path_node {
    uint32_t cost; /* of the best route so far, or its length when breaking ties */

    /*
     * The fields, from the top bit down, are the search's id, and the length and direction of the
     * straight run that ends the best route.
     */
    uint32_t stamp;
};

enum { RUN_SHIFT = 3, SEARCH_SHIFT = 10, MAX_SEARCH_ID = UINT32_MAX >> SEARCH_SHIFT };

static inline gr_direction run_direction(struct path_node node)
{
    return node.stamp % GR_DIRECTIONS;
}

static inline uint32_t run_length(struct path_node node)
{
    return node.stamp % (1 << SEARCH_SHIFT) >> RUN_SHIFT;
}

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
    struct path_node *nodes;
    uint32_t search_id;
    struct bucket_queue open_list; /* cells, by f cost */
    struct pruning pruning;
    struct weighted_search weighted;

    gr_point *points;
    size_t count, capacity;
    int32_t cost;

    /* These are made when first needed. */
    gr_regions *regions; /* labels each region in which a search has failed */
    gr_wave *wave;       /* for straight routes */
    uint64_t *planes;    /* for the bit-parallel search */
    size_t plane_capacity;
    uint32_t *areas; /* for each node of a straight route, how far its route strays from the line */
    size_t *corners; /* the points at which a straight route bends */
    size_t corner_capacity;
};

static inline bool path_reserve_points(gr_path *path, size_t count)
{
    gr_point *points = gr_array_reserve(path->points, &path->capacity, count, sizeof *points);
    if (points)
        path->points = points;
    return points != NULL;
}

/* The inputs of one search. It is passed by value, so that the move rule stays a constant. */
struct search {
    gr_path *path;
    const gr_grid *grid;
    struct path_node *nodes;
    uint32_t stamp; /* the least stamp that a node of this search has */
    gr_point goal;
    gr_moves moves;
};

static inline struct search make_search(gr_path *path, gr_point goal, gr_moves moves)
{
    return (struct search){path, path->grid, path->nodes, path->search_id << SEARCH_SHIFT,
                           goal, moves};
}

/* Packs a cell into one number. Unlike an index, it can be unpacked without a division. */
static inline uint32_t pack_cell(gr_point cell)
{
    return (uint32_t)cell.y * GR_MAX_SIDE + (uint32_t)cell.x;
}

static inline gr_point unpack_cell(uint32_t item)
{
    return (gr_point){(int32_t)(item % GR_MAX_SIDE), (int32_t)(item / GR_MAX_SIDE)};
}

/*
 * These search between two different open cells. The open list must be empty, and only the node of
 * `from` stamped. On GR_OK the cost is set, and the nodes lead back from `to` along a best route.
 */
gr_status gr_path_search_jump(gr_path *path, gr_point from, gr_point to);
gr_status gr_path_search_weighted(gr_path *path, gr_point from, gr_point to);

/*
 * Finds and lists a best route between two open cells, if the bit-parallel search suits the grid
 * and the route. GR_NO_PATH means only that another search must answer.
 */
gr_status gr_path_find_bit_parallel(gr_path *path, gr_point from, gr_point to);

/*
 * These two make a straight route, and need `wave` to be a flood from `to` that covers `from`. The
 * first is called as the searches above are, and leaves the cost as it is. The second straightens
 * the points that the first one's nodes lead through.
 */
gr_status gr_path_break_ties(gr_path *path, gr_point from, gr_point to);
gr_status gr_path_pull_taut(gr_path *path);

#endif
