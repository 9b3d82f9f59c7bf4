/*
 * Jump point search, for grids without costs: A* over the steps that pruning.h keeps. Of cells with
 * equal f cost it takes the newest, so it heads straight for the goal while nothing is in the way.
 *
 * After a horizontal step, pruning usually keeps only the step straight on. With eight directions,
 * that is also true after a vertical step. The search skips such cells and queues only the next
 * jump point, which is where a wall beside the run ends:
 *
 *      # # # . .      Without corner cutting, the jump point is b, to turn north.
 *      > . a b .      With corner cutting, it is a, to turn north-east.
 *
 * With four directions, a vertical run along a wall also skips each row that has no jump point.
 */
#include "grid/path/path.h"

/* A jump reads one load of bits, and needs a cell behind it and a cell ahead. */
enum { MAX_JUMP = BITS_PER_LOAD - 2 };

/* Reads a line forwards from `position`, which becomes bit 0. */
static inline uint64_t bits_ahead(const struct bit_lines *lines, int32_t line, int32_t position)
{
    return bits_from(lines, line, position);
}

/* Reads a line backwards from `position`, which becomes bit 63. */
static inline uint64_t bits_behind(const struct bit_lines *lines, int32_t line, int32_t position)
{
    return bits_from(lines, line, position - (BITS_PER_LOAD - 1)) << (64 - BITS_PER_LOAD);
}

/* Whether a diagonal may cut the corner where a wall ends, to one side (1 or -1) of a run. */
SPECIALISED bool cuts_corner(gr_moves moves, int32_t sign, int32_t side)
{
    return moves == GR_MOVES_8_CUT || (moves == GR_MOVES_HEX && sign != side);
}

/*
 * Returns the number of steps along a line to the next jump point, the goal or MAX_JUMP, whichever
 * is first, or 0 if a wall comes before that. `sign` is 1 to go forwards and -1 to go backwards.
 */
SPECIALISED int32_t jump_along_line(gr_moves moves, const struct bit_lines *open, int32_t line,
                                    int32_t position, int32_t sign, int32_t steps_to_goal)
{
    const int32_t limit = steps_to_goal > 0 && steps_to_goal < MAX_JUMP ? steps_to_goal : MAX_JUMP;
    int32_t jump_point, wall;

    /* A wall beside the run ends where an open cell follows a solid one. */
    if (sign > 0) {
        const uint64_t before = bits_ahead(open, line - 1, position),
                       after = bits_ahead(open, line + 1, position);
        const uint64_t jump_points = (before & ~before << 1) >> cuts_corner(moves, sign, -1) |
                                     (after & ~after << 1) >> cuts_corner(moves, sign, 1);
        jump_point = __builtin_ctzll((jump_points & ~1ULL) | 1ULL << limit);
        wall = __builtin_ctzll(~bits_ahead(open, line, position) | 1ULL << 63);
    } else {
        const uint64_t before = bits_behind(open, line - 1, position),
                       after = bits_behind(open, line + 1, position);
        const uint64_t jump_points = (before & ~before >> 1) << cuts_corner(moves, sign, -1) |
                                     (after & ~after >> 1) << cuts_corner(moves, sign, 1);
        jump_point = __builtin_clzll((jump_points & ~(1ULL << 63)) | 1ULL << (63 - limit));
        wall = __builtin_clzll(~bits_behind(open, line, position));
    }
    return jump_point < wall ? jump_point : 0;
}

enum { MIDDLE = BITS_PER_LOAD / 2 };

/*
 * Whether jumps both ways from a row's middle bit m would meet a wall before any jump point.
 *
 *      behind    . . . . # # . .      West and east are the runs of open cells on each side of m.
 *      row       # w w m e e e #      A cell of them is a jump point if a wall in the row behind or
 *      ahead     . . . . . . . .      ahead has just ended, as at the last e, or if the load ends.
 */
static inline bool row_has_no_jump_point(uint64_t behind, uint64_t row, uint64_t ahead)
{
    const uint64_t middle = 1ULL << MIDDLE, far_ends = 1 | 1ULL << (BITS_PER_LOAD - 1);
    /* West ends after the highest wall below m. Adding m carries through east, and so flips it. */
    const int west_end = 63 - __builtin_clzll((~row & (middle - 1)) << 1 | 1);
    const uint64_t west = middle - (1ULL << west_end);
    const uint64_t east = (row ^ (row + middle)) & (row ^ middle);

    return !(((behind & ~behind << 1) | (ahead & ~ahead << 1) | far_ends) & east) &&
           !(((behind & ~behind >> 1) | (ahead & ~ahead >> 1) | far_ends) & west);
}

/*
 * Jumps vertically under GR_MOVES_4. Returns the number of steps to the next row that has a jump
 * point or the goal, or 0 if a wall comes first.
 */
SPECIALISED int32_t jump_across_rows(const struct bit_lines *open, gr_point from, int32_t sign,
                                     int32_t steps_to_goal)
{
    uint64_t behind = bits_from(open, from.y, from.x - MIDDLE);
    uint64_t row = bits_from(open, from.y + sign, from.x - MIDDLE);

    for (int32_t steps = 1; row >> MIDDLE & 1; steps++) {
        const uint64_t ahead = bits_from(open, from.y + sign * (steps + 1), from.x - MIDDLE);
        if (steps == steps_to_goal || steps == MAX_JUMP ||
            !row_has_no_jump_point(behind, row, ahead))
            return steps;
        behind = row;
        row = ahead;
    }
    return 0;
}

/*
 * Whether the next two cells are beside a wall and have the same neighbours. Elsewhere most rows
 * have a jump point, so a vertical jump is not worth trying.
 */
SPECIALISED bool runs_along_wall(const gr_grid *grid, uint32_t index, gr_direction direction)
{
    const unsigned next = grid->open_neighbours[index + grid->offsets[direction]];
    return next != ALL_DIRECTIONS &&
           next == grid->open_neighbours[index + 2 * grid->offsets[direction]];
}

/* Returns the number of steps to jump in a direction, or 0 if it leads to a dead end. */
SPECIALISED int32_t jump_length(struct search search, gr_point from, uint32_t index,
                                gr_direction direction)
{
    const struct bitmap *open = &search.grid->open;
    const gr_point step = direction_deltas[direction],
                   to_goal = {search.goal.x - from.x, search.goal.y - from.y};

    if (step.y == 0)
        return jump_along_line(search.moves, &open->rows, from.y, from.x, step.x,
                               to_goal.y ? 0 : to_goal.x * step.x);
    if (step.x == 0 && (search.moves == GR_MOVES_8 || search.moves == GR_MOVES_8_CUT))
        return jump_along_line(search.moves, &open->columns, from.x, from.y, step.y,
                               to_goal.x ? 0 : to_goal.y * step.y);
    return search.moves == GR_MOVES_4 && runs_along_wall(search.grid, index, direction)
               ? jump_across_rows(&open->rows, from, step.y, to_goal.y * step.y)
               : 1;
}

SPECIALISED unsigned pruned_steps_at(struct search search, uint32_t index, gr_direction entered)
{
    return search.path->pruning.kept_legal[entered][search.grid->open_neighbours[index]];
}

/* The cell that the search is at, and how it came there. */
struct cursor {
    gr_point cell;
    uint32_t index, cost;
    uint32_t run; /* the length and direction of the last run, as in a node's stamp */
};

/* Jumps in one direction. False at a dead end, or at a cell that has as good a route already. */
SPECIALISED bool advance(struct search search, struct cursor *at, gr_direction direction)
{
    const int32_t steps = jump_length(search, at->cell, at->index, direction);
    if (steps == 0)
        return false;

    at->cell = (gr_point){at->cell.x + steps * direction_deltas[direction].x,
                          at->cell.y + steps * direction_deltas[direction].y};
    at->index += (uint32_t)steps * search.grid->offsets[direction];
    at->cost += (uint32_t)steps;

    struct path_node *node = &search.nodes[at->index];
    if (node->stamp >= search.stamp && node->cost <= at->cost)
        return false;

    /* Jumps in one direction merge into one run while its length fits, to speed up tracing. */
    const bool extends_run =
        (at->run & (1U << (SEARCH_SHIFT - 1) | (GR_DIRECTIONS - 1))) == direction;
    at->run = (extends_run ? at->run : direction) + ((uint32_t)steps << RUN_SHIFT);
    *node = (struct path_node){at->cost, search.stamp | at->run};
    return true;
}

/* Returns the least that a route through the cursor's cell can cost. */
SPECIALISED int64_t f_cost(struct search search, struct cursor at)
{
    return (int64_t)at.cost + fewest_steps(search.moves, at.cell, search.goal);
}

SPECIALISED void enqueue(struct search search, struct cursor at)
{
    bucket_queue_push(&search.path->open_list, f_cost(search, at), pack_cell(at.cell));
}

/*
 * Queues a jump in each direction. Cardinal ones are queued last, and so are tried first. The loop
 * is unrolled so that each direction has its own branches for the processor to predict.
 */
SPECIALISED void queue_jumps(struct search search, struct cursor from, unsigned directions)
{
#pragma GCC unroll 8
    for (unsigned direction = GR_DIRECTIONS; direction-- > 0;) {
        struct cursor at = from;
        if (directions & allowed_directions(search.moves, ALL_DIRECTIONS) &
                DIRECTION_BIT(direction) &&
            advance(search, &at, direction))
            enqueue(search, at);
    }
}

/* Returns the bit of the direction that heads most directly for the goal. */
SPECIALISED unsigned direction_bit_to_goal(struct search search, gr_point from)
{
    const int32_t dx = search.goal.x - from.x, dy = search.goal.y - from.y;
    return direction_bit_towards(search.moves == GR_MOVES_4 && dy != 0 ? 0 : dx, dy);
}

/*
 * Expands a cell, and then each next cell towards the goal. Those have the same f cost and would be
 * popped next, so they bypass the open list. GR_NO_PATH if this stops short of the goal.
 */
SPECIALISED gr_status expand_towards_goal(struct search search, struct cursor at,
                                          unsigned directions)
{
    while (!gr_point_equal(at.cell, search.goal)) {
        const unsigned direct = directions & direction_bit_to_goal(search, at.cell);

        if (!bucket_queue_reserve(&search.path->open_list, GR_DIRECTIONS))
            return GR_NO_MEMORY;
        queue_jumps(search, at, directions ^ direct);
        if (!direct || !advance(search, &at, first_direction(direct)))
            return GR_NO_PATH;
        directions = pruned_steps_at(search, at.index, first_direction(direct));
    }
    search.path->cost = (int32_t)at.cost;
    return GR_OK;
}

SPECIALISED gr_status jump_point_search(struct search search, gr_point from)
{
    struct bucket_queue *open_list = &search.path->open_list;
    int64_t min_f_cost = fewest_steps(search.moves, from, search.goal);
    gr_status status = GR_NO_PATH;

    if (!bucket_queue_reserve(open_list, 1))
        return GR_NO_MEMORY;
    bucket_queue_push(open_list, min_f_cost, pack_cell(from));
    while (status == GR_NO_PATH && open_list->count > 0) {
        min_f_cost = bucket_queue_min_key(open_list, min_f_cost);
        const gr_point cell = unpack_cell(bucket_queue_pop(open_list, min_f_cost));
        const uint32_t index = grid_index(search.grid, cell);
        const struct path_node node = search.nodes[index];
        const struct cursor at = {cell, index, node.cost, node.stamp - search.stamp};

        if (f_cost(search, at) < min_f_cost)
            continue; /* this entry is stale: the cell was since expanded at a lower cost */
        status = expand_towards_goal(search, at,
                                     node.cost ? pruned_steps_at(search, index, run_direction(node))
                                               : grid_steps(search.grid, index));
    }
    return status;
}

gr_status gr_path_search_jump(gr_path *path, gr_point from, gr_point to)
{
    switch (path->grid->moves) {
    case GR_MOVES_8:
        return jump_point_search(make_search(path, to, GR_MOVES_8), from);
    case GR_MOVES_8_CUT:
        return jump_point_search(make_search(path, to, GR_MOVES_8_CUT), from);
    case GR_MOVES_HEX:
        return jump_point_search(make_search(path, to, GR_MOVES_HEX), from);
    default:
        return jump_point_search(make_search(path, to, GR_MOVES_4), from);
    }
}
