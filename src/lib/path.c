/* Answers for routes: checks the question, has it searched, and lists the cells. */
#include "lib/path.h"

#include "lib/regions.h"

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
    return path;
}

void gr_path_free(gr_path *path)
{
    if (!path)
        return;
    free(path->marks);
    free(path->frontier.links);
    free(path->points);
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

/* Finds the least cost, and leaves the route empty. */
static gr_status measure(gr_path *path, gr_point from, gr_point to)
{
    path->count = 0;
    if (!grid_holds(path->grid, from) || !grid_holds(path->grid, to))
        return GR_OUTSIDE;
    if (grid_admits(path->grid, from) != GR_OK || grid_admits(path->grid, to) != GR_OK)
        return GR_SOLID;
    if (path->regions && gr_regions_separate(path->regions, from, to))
        return GR_NO_PATH;

    const gr_status status = gr_path_search(path, from, to);
    return status == GR_NO_PATH ? remember_failure(path, from) : status;
}

/* Adds a cell to the route, or else empties the route. */
static inline bool append(gr_path *path, gr_point cell)
{
    gr_point *points =
        gr_array_reserve(path->points, &path->capacity, path->count + 1, sizeof cell);
    if (!points) {
        path->count = 0;
        return false;
    }
    path->points = points;
    points[path->count++] = cell;
    return true;
}

static void reverse(gr_point *points, size_t count)
{
    for (gr_point *first = points, *last = points + count - 1; first < last; first++, last--) {
        const gr_point held = *first;
        *first = *last;
        *last = held;
    }
}

/* Cells that were jumped over have no mark, or a dearer one, and are crossed straight on. */
static gr_status trace_back(gr_path *path, gr_point cell)
{
    const gr_grid *grid = path->grid;
    gr_direction back = GR_EAST;

    for (uint32_t cost = (uint32_t)path->cost; append(path, cell); cell = cell_beside(cell, back)) {
        if (cost == 0) {
            reverse(path->points, path->count);
            return GR_OK;
        }
        const uint32_t index = grid_index(grid, cell);
        const struct mark mark = path->marks[index];
        if (mark.search == path->search && mark.cost == cost)
            back = opposite_way(mark.entered);
        cost -= grid->costs[index];
    }
    return GR_NO_MEMORY;
}

gr_status gr_path_find(gr_path *path, gr_point from, gr_point to)
{
    const gr_status status = measure(path, from, to);
    return status == GR_OK ? trace_back(path, to) : status;
}

/* Only a wave knows all the best routes. It is sent once one is known to exist, and stops there. */
gr_status gr_path_find_straight(gr_path *path, gr_point from, gr_point to)
{
    gr_status status = measure(path, from, to);
    if (status != GR_OK)
        return status;
    if (!path->wave)
        path->wave = gr_wave_new(path->grid);
    status = path->wave ? gr_wave_reach(path->wave, to, from, 0) : GR_NO_MEMORY;
    if (status != GR_OK)
        return status;

    for (gr_point cell = from; append(path, cell);)
        if (gr_wave_step_straight(path->wave, cell, from, to, &cell) != GR_OK)
            return GR_OK;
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
