/*
 * Chooses the searches that answer a query. It first seeks a route as if every open cell cost 1 and
 * there were no obstacles, which is several times as fast. Each choice rests on the grid and the
 * query alone, never on what is remembered, so the route does too.
 */
#include "grid/path/path.h"

/*
 * A plain route is not worth seeking if more than one open cell in so many is costly, nor if a
 * route of its length would meet so many costly cells were they spread evenly.
 */
enum { CELLS_PER_COSTLY = 32, MAX_COSTLY_MET = 8 };

/*
 * With an island for so many open cells, most nodes of the jump graph have a choice, as among rooms
 * with loops. With more, as in caves, detours are short too.
 */
enum { CELLS_PER_ISLAND_FOR_CHOICES = 100, CELLS_PER_ISLAND_FOR_SHORT_DETOURS = 55 };

/* Walls are mostly pillars if there is an island for so many of them. */
enum { WALLS_PER_ISLAND = 10 };

/* The jump graph of fewer open cells than this stays in the cache, whatever its shape. */
enum { SMALL_GRID = 4000 };

/* The last one part in so many of a route counts as being by its goal. */
enum { LAST_STRETCH = 16 };

static bool suits_weighted_search(const gr_path *path)
{
    return !path->query.overlay && !path->query.beside && grid_has_equal_steps(path->grid);
}

static bool has_island_for_each(const gr_grid *grid, int64_t open_cells)
{
    return grid->islands * open_cells >= (int64_t)grid->open_count;
}

static bool has_mostly_pillars(const gr_grid *grid)
{
    return (int64_t)grid->islands * WALLS_PER_ISLAND >=
           (int64_t)grid->width * grid->height - (int64_t)grid->open_count;
}

/* That search needs short detours. Where corners may be cut, it makes a test of its own. */
static bool suits_bit_parallel_search(const gr_grid *grid)
{
    return has_diagonals(grid->moves) && grid_has_equal_steps(grid) &&
           (grid->moves == GR_MOVES_8_CUT || has_mostly_pillars(grid) ||
            has_island_for_each(grid, CELLS_PER_ISLAND_FOR_SHORT_DETOURS));
}

/* There, jumps are so short and so many that single steps are faster. */
static bool is_forest_of_pillars(const gr_grid *grid)
{
    return grid->open_count >= SMALL_GRID && has_mostly_pillars(grid) &&
           has_island_for_each(grid, CELLS_PER_ISLAND_FOR_SHORT_DETOURS);
}

/* Whether all of some points cost 1. Where nothing is in or next to one, that vouches for three. */
static bool are_plain(const gr_path *path, const gr_point *point, const gr_point *end)
{
    const gr_grid *grid = path->grid;
    const struct overlay_cell *overlay = path->query.overlay;

    while (point < end) {
        const uint32_t next = grid_index(grid, point[end - point > 1]);
        if (grid->costs[next] == 1 && !grid->costly_neighbours[next] &&
            !(overlay && overlay[next].near))
            point += end - point < 3 ? end - point : 3;
        else if (cost_among_obstacles(overlay, grid, grid_index(grid, *point++)) != 1)
            return false;
    }
    return true;
}

/*
 * Costs and obstacles only make routes dearer, so a best route over plain floor is still a best one
 * if it meets none. Where every route pays the same to enter the goal, the goal may be costly too.
 */
static bool accept_plain_route(gr_path *path)
{
    const gr_grid *grid = path->grid;
    const struct query *query = &path->query;
    if (path->count == 1 || (grid->costly_count == 0 && !query->overlay))
        return true;

    const bool pays_for_goal = !query->beside && grid_has_equal_steps(grid);
    if (!are_plain(path, path->points + 1, path->points + path->count - pays_for_goal))
        return false;
    if (pays_for_goal)
        path->cost = (int64_t)grid->straight *
                     ((int64_t)path->count - 2 + grid->costs[grid_index(grid, query->to)]);
    return true;
}

static gr_status search_with_costs(gr_path *path)
{
    return suits_weighted_search(path) ? gr_path_search_weighted(path) : gr_path_search_steps(path);
}

/* Finds a best route over plain floor, or else by the weighted search one that is best anyway. */
static gr_status search_plain_floor(gr_path *path)
{
    if (suits_bit_parallel_search(path->grid)) {
        const gr_status status = gr_path_search_bit_parallel(path);
        if (status != GR_NO_PATH || path->probe.is_cut_off)
            return status;
    }
    if (is_forest_of_pillars(path->grid) && suits_weighted_search(path))
        return gr_path_search_weighted(path);

    /* Shortcuts skip only the nodes that have no choice. */
    return gr_path_search_jumps(path,
                                !has_island_for_each(path->grid, CELLS_PER_ISLAND_FOR_CHOICES));
}

static void swap_ends(gr_path *path)
{
    struct query *query = &path->query;
    const gr_point from = query->from;

    query->from = query->to;
    query->to = query->ends[0] = from;
    query->box = (struct box){spot_of(from), spot_of(from)};
    gr_probe_reset(&path->probe);
}

/* After a failure the ends stay swapped, so that they still show which was cut off. */
static gr_status search_from_goal(gr_path *path)
{
    swap_ends(path);
    const gr_status status = search_plain_floor(path);
    if (status == GR_OK) {
        swap_ends(path);
        gr_path_reverse(path);
    }
    return status;
}

/* Where all steps cost the same, a walk to the goal is a best route beside it, but for one step. */
static gr_status find_plain_route_beside(gr_path *path)
{
    int32_t steps_left;
    const bool may_walk =
        grid_has_equal_steps(path->grid) && !gr_point_equal(path->query.from, path->query.to);
    const gr_status status = may_walk ? gr_path_walk_direct(path, &steps_left) : GR_NO_PATH;

    if (status == GR_OK) {
        path->count--;
        path->cost -= path->grid->straight;
    }
    return status == GR_NO_PATH ? gr_path_search_jumps(path, true) : status;
}

/*
 * A search must try every way that loses nothing before any that loses a little, and over open
 * ground there are many. If the walk has shown that the hindrance is by the goal, there are few
 * from there.
 */
static gr_status find_plain_route(gr_path *path)
{
    const struct query *query = &path->query;
    if (query->beside)
        return find_plain_route_beside(path);

    int32_t steps_left;
    const gr_status status = gr_path_walk_direct(path, &steps_left);
    if (status != GR_NO_PATH)
        return status;
    return steps_left <= fewest_steps(path->grid->moves, query->from, query->to) / LAST_STRETCH
               ? search_from_goal(path)
               : search_plain_floor(path);
}

static bool is_likely_to_meet_costs(const gr_path *path)
{
    const gr_grid *grid = path->grid;
    const int32_t steps = fewest_steps(grid->moves, path->query.from, path->query.to);

    return (uint64_t)grid->costly_count *
               (uint32_t)max_i32(steps / MAX_COSTLY_MET, CELLS_PER_COSTLY) >
           grid->open_count;
}

gr_status gr_path_search(gr_path *path)
{
    if (is_likely_to_meet_costs(path))
        return search_with_costs(path);

    const gr_status status = find_plain_route(path);
    return status != GR_OK || accept_plain_route(path) ? status : search_with_costs(path);
}
