/* Sets up and runs batches of routes, through the calls of either library. */
#include "bench/route_trial.h"

#include "bench/baseline.h"

enum { RANDOM_PROBLEMS = 400 };

#define CALLS(FORM)                                                                                \
    {                                                                                              \
        FORM(gr_grid_new), FORM(gr_grid_load), FORM(gr_grid_set), FORM(gr_grid_free),              \
            FORM(gr_path_new), FORM(gr_path_find), FORM(gr_path_cost), FORM(gr_path_free)          \
    }
#define CURRENT(name) name

struct library this_library(void)
{
    return (struct library)CALLS(CURRENT);
}

struct library released_library(void)
{
    return (struct library)CALLS(BASELINE);
}

struct route_trial route_trial_open(struct library library, const struct map *map,
                                    problem_list problems)
{
    gr_grid *grid = gr_check_alloc(library.grid_new(map->width, map->height, GR_MOVES_8));

    gr_check_memory(library.grid_load(grid, map->costs, NULL));
    return (struct route_trial){library, grid, gr_check_alloc(library.path_new(grid)), problems, 0};
}

void route_trial_close(const struct route_trial *trial)
{
    trial->library.path_free(trial->path);
    trial->library.grid_free(trial->grid);
}

void route_trial_run(void *context)
{
    struct route_trial *trial = context;

    trial->total_cost = 0;
    GR_LIST_EACH (problem, trial->problems) {
        trial->library.path_find(trial->path, problem->from, problem->to);
        trial->total_cost += trial->library.path_cost(trial->path);
    }
}

problem_list problems_of(const struct map *map)
{
    problem_list problems = {0};
    gr_point ends[2 * RANDOM_PROBLEMS];
    gr_rng rng = gr_rng_seed(5, 0);

    GR_LIST_EACH (problem, map->problems)
        GR_LIST_ADD(problems, *problem);
    if (problems.count > 0)
        return problems;

    map_choose_cells(map, &rng, ends, 2 * RANDOM_PROBLEMS);
    for (size_t i = 0; i < RANDOM_PROBLEMS; i++)
        GR_LIST_ADD(problems, ((struct problem){ends[2 * i], ends[2 * i + 1], 0}));
    return problems;
}
