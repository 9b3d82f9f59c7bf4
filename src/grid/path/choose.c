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

/* Pillars are counted in a patch of the grid. Many are about one cell in fifty of it. */
enum { PATCH_ROWS = 8, MANY_PILLARS = 10, MIN_CELLS_FOR_PILLARS = 4000 };

/* Among pillars on a larger grid, the jumps of one route are seldom of use to another. */
enum { MAX_CELLS_FOR_JUMPS = 100000 };

enum {
    LONG_ROUTE = 64,  /* in steps */
    LAST_STRETCH = 16 /* the last one part in so many of a route counts as being by its goal */
};

static bool suits_weighted_search(const gr_path *path)
{
    return !path->query.overlay && !path->query.beside && grid_has_equal_steps(path->grid);
}

/* Counts the walls that touch no other, in a patch of the grid at a cell. */
static int count_pillars(const gr_grid *grid, gr_point cell)
{
    const struct bit_lines *open = &grid->open.rows;
    const int32_t left = max_i32(cell.x - BITS_PER_LOAD / 2, 0);
    const int32_t top = max_i32(min_i32(cell.y - PATCH_ROWS / 2, grid->height - PATCH_ROWS), 0);
    int count = 0;

    for (int32_t y = top; y < min_i32(top + PATCH_ROWS, grid->height); y++) {
        const uint64_t row = bits_from(open, y, left);
        const uint64_t above_and_below =
            bits_from(open, y - 1, left) & bits_from(open, y + 1, left);
        const uint64_t whole = row & above_and_below;
        for (uint64_t rest = ~row & above_and_below & whole << 1 & whole >> 1; rest;
             rest &= rest - 1)
            count++;
    }
    return count;
}

/*
 * Among scattered pillars, jumps are short and many, their lists overlap, and each node has a
 * choice. That matters only on a grid that is too large for them to stay in the cache.
 */
static bool is_among_pillars(const gr_path *path)
{
    return path->grid->open_count >= MIN_CELLS_FOR_PILLARS &&
           count_pillars(path->grid, path->query.from) >= MANY_PILLARS;
}

/* There, jumps repay only a long route with diagonals, once they are known. Shortcuts never do. */
static gr_status search_among_pillars(gr_path *path)
{
    const gr_moves moves = path->grid->moves;
    const bool jumps_repay = has_diagonals(moves) &&
                             path->grid->open_count <= MAX_CELLS_FOR_JUMPS &&
                             fewest_steps(moves, path->query.from, path->query.to) >= LONG_ROUTE;

    return suits_weighted_search(path) && !jumps_repay ? gr_path_search_weighted(path)
                                                       : gr_path_search_jumps(path, false);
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
    const gr_status status = gr_path_search_bit_parallel(path);

    if (status != GR_NO_PATH || path->probe.is_cut_off)
        return status;
    return is_among_pillars(path) ? search_among_pillars(path) : gr_path_search_jumps(path, true);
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
