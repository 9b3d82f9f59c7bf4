/* A route finder from the inside. */
#ifndef LIB_PATH_H
#define LIB_PATH_H

#include "lib/buckets.h"
#include "lib/pruning.h"

/* Compiled anew in each caller, which folds away all tests of a constant such as the move rule. */
#define SPECIALISED static inline __attribute__((always_inline))

/* What a search knows of a cell. Each search has its own number, so nothing has to be cleared. */
struct mark {
    uint32_t cost; /* of the best way to it so far */
    uint32_t
        stamp; /* from the top: the search, and that way's last run: its length and direction */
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

struct gr_path {
    const gr_grid *grid;
    struct mark *marks;
    uint32_t search;
    struct buckets frontier; /* cells, by cost so far plus the fewest steps still to go */
    struct pruning pruning;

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

/*
 * Finds and lists a best route between two open cells, where a sweep is the faster way to one.
 * GR_NO_PATH leaves the question to gr_path_search.
 */
gr_status gr_path_sweep(gr_path *path, gr_point from, gr_point to);

/* Searches between two open cells. On GR_OK, the marks lead back from `to` along a best route. */
gr_status gr_path_search(gr_path *path, gr_point from, gr_point to);

#endif
