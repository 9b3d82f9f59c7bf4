/* The public calls for routes. They check a query, and prepare it for the searches. */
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
    path->parents = malloc(grid->size * sizeof *path->parents);
    if (!path->nodes || !path->parents) {
        gr_path_free(path);
        return NULL;
    }
    gr_pruning_init(&path->pruning, grid);
    path->graph = (struct jump_graph){.grid = grid, .pruning = &path->pruning};
    gr_weighted_search_init(&path->weighted, grid->moves);
    return path;
}

void gr_path_free(gr_path *path)
{
    if (!path)
        return;
    free(path->nodes);
    free(path->parents);
    free(path->points);
    gr_jump_graph_destroy(&path->graph);
    free(path->open_buckets.entries);
    free(path->offers.at);
    free(path->queue.links);
    for (int f_increase = 0; f_increase < F_INCREASES; f_increase++)
        free(path->weighted.lists[f_increase].steps);
    free(path->probe.marks);
    free(path->probe.cells);
    free(path->overlay);
    free(path->planes);
    free(path->corners);
    gr_regions_free(path->regions);
    gr_wave_free(path->wave);
    free(path);
}

/* Lists the cells on which the route may end. */
static void find_ends(struct query *query, const gr_grid *grid)
{
    const gr_point to = query->to;

    query->end_count = 0;
    if (!query->beside) {
        query->ends[query->end_count++] = to;
        query->box = (struct box){spot_of(to), spot_of(to)};
        return;
    }
    query->box = box_round_cell(to);
    for (unsigned rest = grid_steps(grid, grid_index(grid, to)); rest; rest &= rest - 1) {
        const gr_point end = neighbour_of(to, first_direction(rest));
        if (cost_among_obstacles(query->overlay, grid, grid_index(grid, end)) > 0)
            query->ends[query->end_count++] = end;
    }
}

/*
 * A failure has already paid for a visit to the whole region of one end. Labelling that region lets
 * later searches into it or out of it fail at once.
 */
static gr_status label_failed_region(gr_path *path)
{
    const gr_point end = path->probe.is_cut_off ? path->query.to : path->query.from;

    if (!path->regions)
        path->regions = gr_regions_new(path->grid);
    if (!path->regions || gr_regions_label_one(path->regions, end) != GR_OK)
        return GR_NO_MEMORY;
    return GR_NO_PATH;
}

static bool is_plainly_hopeless(const gr_path *path)
{
    const struct query *query = &path->query;

    if (query->beside)
        return query->end_count == 0;
    if (!grid_steps(path->grid, grid_index(path->grid, query->to)))
        return !gr_point_equal(query->from, query->to);
    return path->regions && gr_regions_known_apart(path->regions, query->from, query->to);
}

/* Answers the query, whose given ends are sound and whose obstacles are laid. */
static gr_status answer(gr_path *path)
{
    struct query *query = &path->query;

    find_ends(query, path->grid);
    if (is_plainly_hopeless(path))
        return GR_NO_PATH;

    gr_probe_reset(&path->probe);
    gr_status status = gr_path_search(path);
    if (status == GR_OK && path->cost >= GR_UNREACHED)
        status = GR_OVERFLOW;
    if (status != GR_OK)
        path->count = 0;
    return status == GR_NO_PATH && !query->overlay && !query->beside ? label_failed_region(path)
                                                                     : status;
}

static gr_status answer_among_obstacles(gr_path *path, gr_path_options options)
{
    if (!path->overlay)
        path->overlay = calloc(path->grid->size, sizeof *path->overlay);
    if (!path->overlay)
        return GR_NO_MEMORY;

    path->query.overlay = path->overlay;
    gr_obstacles_lay(path->overlay, path->grid, options, path->query.from, path->query.to);
    const gr_status status = answer(path);
    gr_obstacles_lift(path->overlay, path->grid, options);
    return status;
}

gr_status gr_path_find_with(gr_path *path, gr_point from, gr_point to, gr_path_options options)
{
    const gr_grid *grid = path->grid;

    path->count = 0;
    if (options.count > 0 && !options.obstacles)
        return GR_INVALID;
    if (!grid_stores(grid, from) || !grid_stores(grid, to))
        return GR_OUTSIDE;
    if (grid_check_open(grid, from) != GR_OK ||
        (!options.beside && grid_check_open(grid, to) != GR_OK))
        return GR_SOLID;

    path->query.from = from;
    path->query.to = to;
    path->query.beside = options.beside;
    path->query.overlay = NULL;
    return options.count > 0 ? answer_among_obstacles(path, options) : answer(path);
}

gr_status gr_path_find(gr_path *path, gr_point from, gr_point to)
{
    return gr_path_find_with(path, from, to, (gr_path_options){0});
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
    path->points[0] = from;
    if (gr_segment_trace(path->wave, from, to, &path->points[1])) {
        path->count = (size_t)fewest_steps(path->grid->moves, from, to) + 1;
        return GR_OK;
    }
    status = gr_path_break_ties(path, from, to);
    return status == GR_OK ? gr_path_pull_taut(path) : status;
}

/*
 * Whether a wave from the goal can straighten the route just found. It knows the best routes back,
 * which are the best routes out too, unless it matters by which step a costly cell is entered. The
 * way back pays for the start instead of the goal, and so may overflow where the way out does not.
 */
static bool is_reversible(const gr_path *path, gr_point from, gr_point to)
{
    const gr_grid *grid = path->grid;
    const int64_t cost_back =
        path->cost + (int64_t)grid->straight * (gr_grid_cost(grid, from) - gr_grid_cost(grid, to));

    return (grid_has_equal_steps(grid) || grid->costly_count == 0) && cost_back < GR_UNREACHED;
}

/* The plain search goes first, since it is much faster at finding that there is no route. */
gr_status gr_path_find_straight(gr_path *path, gr_point from, gr_point to)
{
    gr_status status = gr_path_find(path, from, to);
    if (status != GR_OK)
        return status;

    const bool reversible = is_reversible(path, from, to);
    status = reversible ? straighten(path, from, to) : straighten(path, to, from);
    if (status != GR_OK)
        path->count = 0;
    else if (!reversible)
        gr_path_reverse(path);
    return status;
}

const gr_point *gr_path_points(const gr_path *path, size_t *count)
{
    *count = path->count;
    return path->points;
}

int32_t gr_path_cost(const gr_path *path)
{
    return path->count > 0 ? (int32_t)path->cost : GR_UNREACHED;
}
