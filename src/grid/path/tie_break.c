/*
 * Chooses among the routes of least cost: the shortest on the ground, where a diagonal is longer
 * than a cardinal step, and of those the nearest to the line between the ends. This settles on
 * which side of each obstacle a straight route passes.
 *
 * Invariant: cells are expanded in order of cost from the start, and only steps down the wave are
 * taken. Every such step costs at least 1, so all routes into a cell are compared before it is
 * expanded. Each cell on a route of least cost is expanded once, and no other cell is.
 */
#include "grid/path/path.h"
#include "grid/wave/segment.h"
#include "grid/wave/wave.h"

/* 7 / 5 is near the square root of 2, and small enough for any route's length to fit 32 bits. */
enum { CARDINAL_LENGTH = 5, DIAGONAL_LENGTH = 7 };

static uint32_t step_length(gr_moves moves, gr_direction direction)
{
    return direction >= GR_SOUTH_EAST && moves != GR_MOVES_HEX ? DIAGONAL_LENGTH : CARDINAL_LENGTH;
}

/* The area between the line and the best route, up to and including a cell. It saturates. */
static uint32_t area_through(struct search search, gr_point from, gr_point cell)
{
    const int64_t area =
        search.path->areas[grid_index(search.grid, cell)] +
        line_offset(cell, from, search.goal) / fewest_steps(GR_MOVES_8, from, search.goal);
    return area < UINT32_MAX ? (uint32_t)area : UINT32_MAX;
}

/* Offers the route through a cell to each cell below it, and queues the new ones with `key`. */
static void expand(struct search search, gr_point cell, uint32_t area, int64_t key)
{
    gr_path *path = search.path;
    const uint32_t index = grid_index(search.grid, cell);

    for (unsigned rest = gr_wave_directions_down(path->wave, cell); rest; rest &= rest - 1) {
        const gr_direction direction = first_direction(rest);
        const uint32_t next = index + search.grid->offsets[direction];
        const uint32_t length = search.nodes[index].cost + step_length(search.moves, direction);
        struct path_node *node = &search.nodes[next];

        if (node->stamp < search.stamp)
            bucket_queue_push(&path->open_list, key, pack_cell(neighbour_of(cell, direction)));
        else if (length > node->cost || (length == node->cost && area >= path->areas[next]))
            continue;
        *node = (struct path_node){length, search.stamp | 1 << RUN_SHIFT | direction};
        path->areas[next] = area;
    }
}

gr_status gr_path_break_ties(gr_path *path, gr_point from, gr_point to)
{
    const gr_grid *grid = path->grid;
    const struct search search = make_search(path, to, grid->moves);
    struct bucket_queue *open_list = &path->open_list;

    if (!path->areas)
        path->areas = malloc(grid->size * sizeof *path->areas);
    if (!path->areas || !bucket_queue_reserve(open_list, 1))
        return GR_NO_MEMORY;
    path->areas[grid_index(grid, from)] = 0;
    bucket_queue_push(open_list, 0, pack_cell(from));

    for (int64_t key = 0; open_list->count > 0;) {
        key = bucket_queue_min_key(open_list, key);
        const gr_point cell = unpack_cell(bucket_queue_pop(open_list, key));
        if (!bucket_queue_reserve(open_list, GR_DIRECTIONS))
            return GR_NO_MEMORY;
        expand(search, cell, area_through(search, from, cell),
               key + grid->costs[grid_index(grid, cell)]);
    }
    return GR_OK;
}
