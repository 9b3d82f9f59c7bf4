/* Batches of 8-way routes on one map, for this library or for that of release 1.0.0. */
#ifndef TESTS_BENCH_ROUTE_TRIAL_H
#define TESTS_BENCH_ROUTE_TRIAL_H

#include "bench/maps.h"

struct library {
    __typeof__(&gr_grid_new) grid_new;
    __typeof__(&gr_grid_load) grid_load;
    __typeof__(&gr_grid_set) grid_set;
    __typeof__(&gr_grid_free) grid_free;
    __typeof__(&gr_path_new) path_new;
    __typeof__(&gr_path_find) path_find;
    __typeof__(&gr_path_cost) path_cost;
    __typeof__(&gr_path_free) path_free;
};

struct library this_library(void);
struct library released_library(void);

struct route_trial {
    struct library library;
    gr_grid *grid;
    gr_path *path;
    problem_list problems; /* borrowed */
    int64_t total_cost;    /* of the last batch, to compare one library's answers with another's */
};

struct route_trial route_trial_open(struct library library, const struct map *map,
                                    problem_list problems);
void route_trial_close(const struct route_trial *trial);

/* Finds every route of a trial. It is a contender's `run`. */
void route_trial_run(void *context);

/* The map's own problems, or else 400 between random cells. The caller frees the list. */
problem_list problems_of(const struct map *map);

#endif
