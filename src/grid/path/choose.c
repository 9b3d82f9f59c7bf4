/*
 * Chooses the searches that answer a query. It first seeks a route as if every open cell cost 1 and
 * there were no obstacles, which is several times as fast. Each choice rests on the grid and the
 * query alone, never on what is remembered, so the route does too.
 */
#include "grid/path/path.h"

/* Where more than one open cell in this many is costly, few routes avoid them all by chance. */
enum { CELLS_PER_COSTLY = 32 };

/* That many pillars are about one cell in fifty of the patch. */
enum { PATCH_ROWS = 8, MANY_PILLARS = 10, LONG_ROUTE = 64 };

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
 * Among scattered pillars, jumps are short and many, and their lists overlap. They still repay a
 * long route with diagonals. For any other, the weighted search is faster.
 */
static bool jumps_would_be_slower(const gr_path *path)
{
    const gr_grid *grid = path->grid;
    const struct query *query = &path->query;

    return suits_weighted_search(path) &&
           (!has_diagonals(grid->moves) ||
            fewest_steps(grid->moves, query->from, query->to) < LONG_ROUTE) &&
           count_pillars(grid, query->from) >= MANY_PILLARS;
}

/*
 * Costs and obstacles only make routes dearer, so a best route over plain floor is still a best one
 * if it meets none.
 * Where every route pays the same to enter the goal, the goal may be costly too.
 */
static bool accept_plain_route(gr_path *path)
{
    const gr_grid *grid = path->grid;
    const struct query *query = &path->query;
    if (path->count == 1 || (grid->costly_count == 0 && !query->overlay))
        return true;

    const bool pays_for_goal = !query->beside && grid_has_equal_steps(grid);
    for (size_t i = 1; i < path->count - pays_for_goal; i++)
        if (cost_among_obstacles(query->overlay, grid, grid_index(grid, path->points[i])) != 1)
            return false;
    if (pays_for_goal)
        path->cost += (int64_t)grid->straight * (grid->costs[grid_index(grid, query->to)] - 1);
    return true;
}

/* Tries the two quick ways to a route over plain floor. GR_NO_PATH may mean that neither suits. */
static gr_status try_shortcuts(gr_path *path)
{
    if (path->query.beside)
        return GR_NO_PATH;

    const gr_status status = gr_path_walk_direct(path);
    return status == GR_NO_PATH ? gr_path_search_bit_parallel(path) : status;
}

static gr_status search_with_costs(gr_path *path)
{
    return suits_weighted_search(path) ? gr_path_search_weighted(path) : gr_path_search_steps(path);
}

gr_status gr_path_search(gr_path *path)
{
    if (path->grid->costly_count > path->grid->open_count / CELLS_PER_COSTLY)
        return search_with_costs(path);

    gr_status status = try_shortcuts(path);
    if (status == GR_NO_PATH && !path->probe.is_cut_off) {
        if (jumps_would_be_slower(path))
            return gr_path_search_weighted(path);
        status = gr_path_search_jumps(path);
    }
    return status != GR_OK || accept_plain_route(path) ? status : search_with_costs(path);
}
