/* Answers for routes: checks the question, has it searched, and lists the cells. */
#include "grid/path/path.h"

#include "grid/regions.h"

gr_path *gr_path_new(const gr_grid *grid)
{
    gr_path *path = grid ? calloc(1, sizeof *path) : NULL;
    if (!path)
        return NULL;

    path->grid = grid;
    path->marks = calloc(grid->size, sizeof *path->marks);
    if (!path->marks) {
        free(path);
        return NULL;
    }
    gr_pruning_derive(&path->pruning, grid);
    gr_wading_derive(&path->wading, grid->moves);
    return path;
}

void gr_path_free(gr_path *path)
{
    if (!path)
        return;
    free(path->marks);
    free(path->frontier.links);
    for (int loss = 0; loss < LOSSES; loss++)
        free(path->wading.lists[loss].steps);
    free(path->points);
    free(path->planes);
    gr_regions_free(path->regions);
    gr_wave_free(path->wave);
    free(path);
}

/* A search that fails has walked a whole region. With that labelled, the next fails at once. */
static gr_status remember_failure(gr_path *path, gr_point from)
{
    if (!path->regions)
        path->regions = gr_regions_new(path->grid);
    if (!path->regions || gr_regions_label_around(path->regions, from) != GR_OK)
        return GR_NO_MEMORY;
    return GR_NO_PATH;
}

static gr_status search(gr_path *path, gr_point from, gr_point to)
{
    if (path->search == LAST_SEARCH) {
        memset(path->marks, 0, path->grid->size * sizeof *path->marks);
        path->search = 0;
    }
    path->search++;
    path->marks[grid_index(path->grid, from)] = (struct mark){0, path->search << SEARCH_SHIFT};
    path->cost = 0;
    buckets_clear(&path->frontier);

    if (gr_point_equal(from, to))
        return GR_OK;
    return path->grid->costly_count > 0 ? gr_path_wade(path, from, to)
                                        : gr_path_jump(path, from, to);
}

/* Over costs, each run is one step, and the start has none. */
static size_t count_steps_back(const gr_path *path, gr_point to)
{
    const gr_grid *grid = path->grid;
    if (grid->costly_count == 0)
        return (size_t)path->cost;

    size_t steps = 0;
    for (uint32_t index = grid_index(grid, to); run_length(path->marks[index]) > 0; steps++)
        index -= grid->offsets[run_direction(path->marks[index])];
    return steps;
}

/* Fills in the route from its end, a straight run at a time. */
static gr_status trace_back(gr_path *path, gr_point cell)
{
    const size_t steps = count_steps_back(path, cell);
    if (!path_reserve_points(path, steps + 1))
        return GR_NO_MEMORY;

    gr_point *const first = path->points;
    for (gr_point *point = first + steps; point > first;) {
        const struct mark mark = path->marks[grid_index(path->grid, cell)];
        const gr_point step = compass[run_direction(mark)];
        for (const gr_point *end = point - run_length(mark); point > end; point--) {
            *point = cell;
            cell = (gr_point){cell.x - step.x, cell.y - step.y};
        }
    }
    *first = cell;
    path->count = steps + 1;
    return GR_OK;
}

gr_status gr_path_find(gr_path *path, gr_point from, gr_point to)
{
    path->count = 0;
    if (!grid_holds(path->grid, from) || !grid_holds(path->grid, to))
        return GR_OUTSIDE;
    if (grid_admits(path->grid, from) != GR_OK || grid_admits(path->grid, to) != GR_OK)
        return GR_SOLID;
    if (path->regions && gr_regions_separate(path->regions, from, to))
        return GR_NO_PATH;

    gr_status status = gr_path_sweep(path, from, to);
    if (status != GR_NO_PATH)
        return status;
    status = search(path, from, to);
    if (status == GR_NO_PATH)
        return remember_failure(path, from);
    return status == GR_OK ? trace_back(path, to) : status;
}

/* Only a wave knows all the best routes. It is sent once one is known to exist, and stops there. */
gr_status gr_path_find_straight(gr_path *path, gr_point from, gr_point to)
{
    gr_status status = gr_path_find(path, from, to);
    if (status != GR_OK)
        return status;
    path->count = 0;
    if (!path->wave)
        path->wave = gr_wave_new(path->grid);
    status = path->wave ? gr_wave_reach(path->wave, to, from, 0) : GR_NO_MEMORY;
    if (status != GR_OK)
        return status;

    gr_point cell = from;
    for (size_t count = 1; path_reserve_points(path, count); count++) {
        path->points[count - 1] = cell;
        if (gr_wave_step_straight(path->wave, cell, from, to, &cell) != GR_OK) {
            path->count = count;
            return GR_OK;
        }
    }
    return GR_NO_MEMORY;
}

const gr_point *gr_path_points(const gr_path *path, size_t *count)
{
    *count = path->count;
    return path->points;
}

int32_t gr_path_cost(const gr_path *path)
{
    return path->count > 0 ? path->cost : GR_UNREACHED;
}
