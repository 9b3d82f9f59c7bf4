/*
 * A route finder from the inside. It has three exact searches, each in its own file: it wades where
 * the grid has costs, sweeps where corners are many and may be cut, and jumps everywhere else.
 */
#ifndef GRID_PATH_PATH_H
#define GRID_PATH_PATH_H

#include "grid/bucket_queue.h"
#include "grid/pruning.h"
#include "grid/step_batch.h"

/* Compiled anew in each caller, which folds away all tests of a constant such as the move rule. */
#define SPECIALISED static inline __attribute__((always_inline))

/* What a search knows of a cell. Each search has its own number, so nothing has to be cleared. */
struct mark {
    uint32_t cost; /* of the best way to it so far; only jumps keep it */

    /* From the top bit down: the search, then the length and direction of that way's last run. */
    uint32_t stamp;
};

enum { RUN_SHIFT = 3, SEARCH_SHIFT = 10, LAST_SEARCH = UINT32_MAX >> SEARCH_SHIFT };

static inline gr_direction run_direction(struct mark mark)
{
    return mark.stamp % GR_DIRECTIONS;
}

static inline uint32_t run_length(struct mark mark)
{
    return mark.stamp % (1 << SEARCH_SHIFT) >> RUN_SHIFT;
}

enum { LOSSES = 3, ZONES = 27 };

struct step_list {
    uint32_t *steps;
    size_t count, capacity;
};

struct wading {
    struct step_list lists[LOSSES]; /* the steps still to take, by what they lose */
    uint8_t ways[ZONES][LOSSES];    /* the set of directions that lose so much, from each zone */
    struct fans fans;               /* over packed cells */
};

/* `wading` must be all zeros. */
void gr_wading_derive(struct wading *wading, gr_moves moves);

struct gr_path {
    const gr_grid *grid;
    struct mark *marks;
    uint32_t search;
    struct buckets frontier; /* cells, by cost so far plus the fewest steps still to go */
    struct pruning pruning;
    struct wading wading;

    gr_point *points;
    size_t count, capacity;
    int32_t cost;

    /* These are made when first needed. */
    gr_regions *regions; /* those in which a search has failed */
    gr_wave *wave;       /* for straight routes */
    uint64_t *planes;    /* for sweeps */
    size_t plane_capacity;
};

static inline bool path_reserve_points(gr_path *path, size_t count)
{
    gr_point *points = gr_array_reserve(path->points, &path->capacity, count, sizeof *points);
    if (points)
        path->points = points;
    return points != NULL;
}

/* One search, passed by value so that its constants stay constants. */
struct search {
    gr_path *path;
    const gr_grid *grid;
    struct mark *marks;
    uint32_t stamp; /* the least that a mark of this search has */
    gr_point goal;
    gr_moves moves;
};

static inline struct search search_for(gr_path *path, gr_point goal, gr_moves moves)
{
    return (struct search){path, path->grid, path->marks, path->search << SEARCH_SHIFT,
                           goal, moves};
}

/* A cell as one number which, unlike an index, gives back the cell without a division. */
static inline uint32_t packed(gr_point cell)
{
    return (uint32_t)cell.y * GR_MAX_SIDE + (uint32_t)cell.x;
}

static inline gr_point unpacked(uint32_t item)
{
    return (gr_point){(int32_t)(item % GR_MAX_SIDE), (int32_t)(item / GR_MAX_SIDE)};
}

/*
 * These search between two different open cells, with the frontier empty and only `from` marked. On
 * GR_OK the cost is set, and the marks lead back from `to` along a best route.
 */
gr_status gr_path_jump(gr_path *path, gr_point from, gr_point to);
gr_status gr_path_wade(gr_path *path, gr_point from, gr_point to);

/*
 * Finds and lists a best route between two open cells, where a sweep is the fastest way to one.
 * GR_NO_PATH leaves the question to another search.
 */
gr_status gr_path_sweep(gr_path *path, gr_point from, gr_point to);

#endif
