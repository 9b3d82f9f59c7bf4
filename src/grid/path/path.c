/* The public calls for routes. They check the ends, choose a search, and list the route's cells. */
#include "grid/path/path.h"

#include "grid/regions.h"
#include "grid/wave/segment.h"

gr_path *gr_path_new(const gr_grid *grid)
{
    gr_path *path = grid ? calloc(1, sizeof *path) : NULL;
    if (!path)
        return NULL;

    path->grid = grid;
    path->nodes = calloc(grid->size, sizeof *path->nodes);
    if (!path->nodes) {
        free(path);
        return NULL;
    }
    gr_pruning_init(&path->pruning, grid);
    gr_weighted_search_init(&path->weighted, grid->moves);
    return path;
}

void gr_path_free(gr_path *path)
{
    if (!path)
        return;
    free(path->nodes);
    free(path->open_list.links);
    for (int f_increase = 0; f_increase < F_INCREASES; f_increase++)
        free(path->weighted.lists[f_increase].steps);
    free(path->points);
    free(path->planes);
    free(path->areas);
    free(path->corners);
    gr_regions_free(path->regions);
    gr_wave_free(path->wave);
    free(path);
}

/*
 * A failed search has already paid for a visit to the whole region of `from`. Labelling that region
 * lets later searches into it or out of it fail at once.
 */
static gr_status label_failed_region(gr_path *path, gr_point from)
{
    if (!path->regions)
        path->regions = gr_regions_new(path->grid);
    if (!path->regions || gr_regions_label_one(path->regions, from) != GR_OK)
        return GR_NO_MEMORY;
    return GR_NO_PATH;
}

/* Empties the open list, and makes every node stale but that of `from`. */
static void start_search(gr_path *path, gr_point from)
{
    if (path->search_id == MAX_SEARCH_ID) {
        memset(path->nodes, 0, path->grid->size * sizeof *path->nodes);
        path->search_id = 0;
    }
    path->search_id++;
    path->nodes[grid_index(path->grid, from)] =
        (struct path_node){0, path->search_id << SEARCH_SHIFT};
    bucket_queue_clear(&path->open_list);
}

static gr_status run_a_star(gr_path *path, gr_point from, gr_point to)
{
    start_search(path, from);
    path->cost = 0;
    if (gr_point_equal(from, to))
        return GR_OK;
    return path->grid->costly_count > 0 ? gr_path_search_weighted(path, from, to)
                                        : gr_path_search_jump(path, from, to);
}

/*
 * On a grid without costs, the steps equal the cost. With costs they must be counted, and there
 * each node's run is one step, except the start's, which is empty.
 */
static size_t count_route_steps(const gr_path *path, gr_point to)
{
    const gr_grid *grid = path->grid;
    if (grid->costly_count == 0)
        return (size_t)path->cost;

    size_t steps = 0;
    for (uint32_t index = grid_index(grid, to); run_length(path->nodes[index]) > 0; steps++)
        index -= grid->offsets[run_direction(path->nodes[index])];
    return steps;
}

/* Fills in the route from its end, a straight run at a time. */
static gr_status trace_back(gr_path *path, gr_point cell)
{
    const size_t steps = count_route_steps(path, cell);
    if (!path_reserve_points(path, steps + 1))
        return GR_NO_MEMORY;

    gr_point *const first = path->points;
    for (gr_point *point = first + steps; point > first;) {
        const struct path_node node = path->nodes[grid_index(path->grid, cell)];
        const gr_point step = direction_deltas[run_direction(node)];
        for (const gr_point *end = point - run_length(node); point > end; point--) {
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
    if (!grid_contains(path->grid, from) || !grid_contains(path->grid, to))
        return GR_OUTSIDE;
    if (grid_check_open(path->grid, from) != GR_OK || grid_check_open(path->grid, to) != GR_OK)
        return GR_SOLID;
    if (path->regions && gr_regions_known_apart(path->regions, from, to))
        return GR_NO_PATH;

    gr_status status = gr_path_find_bit_parallel(path, from, to);
    if (status != GR_NO_PATH)
        return status;
    status = run_a_star(path, from, to);
    if (status == GR_NO_PATH)
        return label_failed_region(path, from);
    return status == GR_OK ? trace_back(path, to) : status;
}

/* Replaces the route by the straightest of the same cost. Only a wave knows all such routes. */
static gr_status straighten(gr_path *path, gr_point from, gr_point to)
{
    if (!path->wave)
        path->wave = gr_wave_new(path->grid);
    gr_status status = path->wave ? gr_wave_reach(path->wave, to, from, 0) : GR_NO_MEMORY;
    if (status != GR_OK)
        return status;

    /* No route has fewer steps than a segment, so the points have room for one. */
    if (gr_segment_trace(path->wave, from, to, &path->points[1])) {
        path->count = (size_t)fewest_steps(path->grid->moves, from, to) + 1;
        return GR_OK;
    }
    start_search(path, from);
    status = gr_path_break_ties(path, from, to);
    if (status == GR_OK)
        status = trace_back(path, to);
    return status == GR_OK ? gr_path_pull_taut(path) : status;
}

/* The plain search goes first, since it is much faster at finding that there is no route. */
gr_status gr_path_find_straight(gr_path *path, gr_point from, gr_point to)
{
    gr_status status = gr_path_find(path, from, to);

    if (status == GR_OK)
        status = straighten(path, from, to);
    if (status != GR_OK)
        path->count = 0;
    return status;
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
