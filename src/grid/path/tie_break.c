/*
 * Chooses among the routes of least cost: the shortest on the ground, where a diagonal is longer
 * than a cardinal step, and of those the nearest to the line between the ends. This settles on
 * which side of each obstacle a straight route passes.
 *
 * Invariant: cells are expanded in order of cost from the start, and only steps down the wave are
 * taken. The order counts whole straight steps, and no step costs less than one, so all routes
 * into a cell are compared before it is expanded. Each cell on a route of least cost is expanded
 * once, and no other cell is.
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

/* Returns a cell's place in the order. */
static int64_t key_of(struct search search, uint32_t index)
{
    return -(known_distance(search.path->wave, index) / (int32_t)search.grid->straight);
}

/* Offers the route through a cell to each cell below it, and queues the new ones. */
static void expand(struct search search, gr_point cell, uint32_t area)
{
    gr_path *path = search.path;
    const uint32_t index = grid_index(search.grid, cell);

    for (unsigned rest = gr_wave_directions_down(path->wave, cell); rest; rest &= rest - 1) {
        const gr_direction direction = first_direction(rest);
        const uint32_t next = index + search.grid->offsets[direction];
        const uint32_t length = search.nodes[index].cost + step_length(search.moves, direction);
        struct path_node *node = &search.nodes[next];

        if (node->stamp < search.stamp)
            bucket_queue_push(&path->queue, key_of(search, next),
                              pack_cell(neighbour_of(cell, direction)));
        else if (length > node->cost || (length == node->cost && area >= path->areas[next]))
            continue;
        *node = (struct path_node){length, search.stamp | direction};
        path->areas[next] = area;
    }
}

gr_status gr_path_break_ties(gr_path *path, gr_point from, gr_point to)
{
    const gr_grid *grid = path->grid;
    const struct search search = begin_search(path, to, grid->moves);
    const uint32_t start = grid_index(grid, from);
    struct bucket_queue *queue = &path->queue;

    bucket_queue_clear(queue);
    if (!bucket_queue_reserve(queue, 1))
        return GR_NO_MEMORY;
    search.nodes[start] = (struct path_node){0, search.stamp};
    path->areas[start] = 0;
    bucket_queue_push(queue, key_of(search, start), pack_cell(from));

    for (int64_t key = key_of(search, start); queue->count > 0;) {
        key = bucket_queue_min_key(queue, key);
        const gr_point cell = unpack_cell(bucket_queue_pop(queue, key));
        if (!bucket_queue_reserve(queue, GR_DIRECTIONS))
            return GR_NO_MEMORY;
        expand(search, cell, area_through(search, from, cell));
    }
    return gr_path_trace_steps(path, from, to);
}
