/*
 * Routes without costs: A* over the steps that pruning.h keeps. Of equally promising cells it takes
 * the newest, so it runs straight at the goal for as long as nothing is in the way.
 *
 * The only step that matters after a horizontal one is mostly to carry on, and likewise after a
 * vertical one if there are eight directions. The search jumps over such cells, to the next where a
 * wall beside the run ends:
 *
 *      # # # . .      Without corner cutting it stops at b, to turn north.
 *      > . a b .      With it, it stops at a, to turn north-east.
 *
 * With four directions, a vertical run along a wall jumps too, over rows that hold no such stop.
 */
#include "grid/path/path.h"

/* The stops that a bit scan can see, less one cell behind and one ahead. */
enum { LONGEST_JUMP = BITS_AT_ONCE - 2 };

/* The cells of a run, with bit 0 the one that it starts from. */
static inline uint64_t bits_ahead(const struct bit_lines *lines, int32_t line, int32_t place)
{
    return bits_from(lines, line, place);
}

/* The same for a run the other way, with bit 63 the one that it starts from. */
static inline uint64_t bits_behind(const struct bit_lines *lines, int32_t line, int32_t place)
{
    return bits_from(lines, line, place - (BITS_AT_ONCE - 1)) << (64 - BITS_AT_ONCE);
}

/* Whether a diagonal may cut the corner where a wall ends, to one side (1 or -1) of a run. */
SPECIALISED bool cuts_corner(gr_moves moves, int32_t sign, int32_t side)
{
    return moves == GR_MOVES_8_CUT || (moves == GR_MOVES_HEX && sign != side);
}

/*
 * The steps along a row or column, with or against its count as `sign` is 1 or -1, to the next cell
 * where there may be more to do than carry on. It is 0 if a wall comes first.
 */
SPECIALISED int32_t scan(gr_moves moves, const struct bit_lines *open, int32_t line, int32_t place,
                         int32_t sign, int32_t steps_to_goal)
{
    const int32_t most =
        steps_to_goal > 0 && steps_to_goal < LONGEST_JUMP ? steps_to_goal : LONGEST_JUMP;
    int32_t stop, wall;

    /* A side's bit is a stop if it is open and the one before it, along the run, is not. */
    if (sign > 0) {
        const uint64_t before = bits_ahead(open, line - 1, place),
                       after = bits_ahead(open, line + 1, place);
        const uint64_t stops = (before & ~before << 1) >> cuts_corner(moves, sign, -1) |
                               (after & ~after << 1) >> cuts_corner(moves, sign, 1);
        stop = __builtin_ctzll((stops & ~1ULL) | 1ULL << most);
        wall = __builtin_ctzll(~bits_ahead(open, line, place) | 1ULL << 63);
    } else {
        const uint64_t before = bits_behind(open, line - 1, place),
                       after = bits_behind(open, line + 1, place);
        const uint64_t stops = (before & ~before >> 1) << cuts_corner(moves, sign, -1) |
                               (after & ~after >> 1) << cuts_corner(moves, sign, 1);
        stop = __builtin_clzll((stops & ~(1ULL << 63)) | 1ULL << (63 - most));
        wall = __builtin_clzll(~bits_behind(open, line, place));
    }
    return stop < wall ? stop : 0;
}

enum { MIDDLE = BITS_AT_ONCE / 2 };

/*
 * Whether a scan either way from a row's middle bit m would end in a wall, with no stop before it.
 *
 *      behind    . . . . # # . .      West and east are the open cells next to m on each side.
 *      row       # w w m e e e #      A stop is one of them at which a wall in the row behind or
 *      ahead     . . . . . . . .      ahead has just ended, as at the last e, or the bits do.
 */
static inline bool is_plain_row(uint64_t behind, uint64_t row, uint64_t ahead)
{
    const uint64_t middle = 1ULL << MIDDLE, far_ends = 1 | 1ULL << (BITS_AT_ONCE - 1);
    /* West ends after the highest wall below m. Adding m carries through east, and so flips it. */
    const int west_end = 63 - __builtin_clzll((~row & (middle - 1)) << 1 | 1);
    const uint64_t west = middle - (1ULL << west_end);
    const uint64_t east = (row ^ (row + middle)) & (row ^ middle);

    return !(((behind & ~behind << 1) | (ahead & ~ahead << 1) | far_ends) & east) &&
           !(((behind & ~behind >> 1) | (ahead & ~ahead >> 1) | far_ends) & west);
}

/*
 * With four directions, a vertical step is followed by a scan each way along its row. These are the
 * steps to the next row that is not plain, or to the goal's. It is 0 if a wall comes first.
 */
SPECIALISED int32_t climb(const struct bit_lines *open, gr_point from, int32_t sign,
                          int32_t steps_to_goal)
{
    uint64_t behind = bits_from(open, from.y, from.x - MIDDLE);
    uint64_t row = bits_from(open, from.y + sign, from.x - MIDDLE);

    for (int32_t steps = 1; row >> MIDDLE & 1; steps++) {
        const uint64_t ahead = bits_from(open, from.y + sign * (steps + 1), from.x - MIDDLE);
        if (steps == steps_to_goal || steps == LONGEST_JUMP || !is_plain_row(behind, row, ahead))
            return steps;
        behind = row;
        row = ahead;
    }
    return 0;
}

/* Whether the next two cells lie alike beside a wall. Elsewhere, few rows are plain. */
SPECIALISED bool hugs_wall(const gr_grid *grid, uint32_t index, gr_direction way)
{
    const unsigned next = grid->open_around[index + grid->offsets[way]];
    return next != ALL_WAYS && next == grid->open_around[index + 2 * grid->offsets[way]];
}

/* The steps that one move of the search takes in a direction, or 0 if it would be in vain. */
SPECIALISED int32_t run_from(struct search search, gr_point from, uint32_t index, gr_direction way)
{
    const struct bitmap *open = &search.grid->open;
    const gr_point step = compass[way], left = {search.goal.x - from.x, search.goal.y - from.y};

    if (step.y == 0)
        return scan(search.moves, &open->rows, from.y, from.x, step.x,
                    left.y ? 0 : left.x * step.x);
    if (step.x == 0 && (search.moves == GR_MOVES_8 || search.moves == GR_MOVES_8_CUT))
        return scan(search.moves, &open->columns, from.x, from.y, step.y,
                    left.x ? 0 : left.y * step.y);
    return search.moves == GR_MOVES_4 && hugs_wall(search.grid, index, way)
               ? climb(&open->rows, from, step.y, left.y * step.y)
               : 1;
}

SPECIALISED unsigned ways_on(struct search search, uint32_t index, gr_direction entered)
{
    return search.path->pruning.onward[entered][search.grid->open_around[index]];
}

/* A cell that the search has come to. */
struct visit {
    gr_point cell;
    uint32_t index, cost;
    uint32_t run; /* the last, as in a mark */
};

/* Goes on in one direction. False if that ends in a wall, or where as good a way is known. */
SPECIALISED bool advance(struct search search, struct visit *at, gr_direction way)
{
    const int32_t steps = run_from(search, at->cell, at->index, way);
    if (steps == 0)
        return false;

    at->cell = (gr_point){at->cell.x + steps * compass[way].x, at->cell.y + steps * compass[way].y};
    at->index += (uint32_t)steps * search.grid->offsets[way];
    at->cost += (uint32_t)steps;

    struct mark *mark = &search.marks[at->index];
    if (mark->stamp >= search.stamp && mark->cost <= at->cost)
        return false;

    /* Moves in one direction add up to one run while it has room, to be traced back as one. */
    const bool carries_on = (at->run & (1U << (SEARCH_SHIFT - 1) | (GR_DIRECTIONS - 1))) == way;
    at->run = (carries_on ? at->run : way) + ((uint32_t)steps << RUN_SHIFT);
    *mark = (struct mark){at->cost, search.stamp | at->run};
    return true;
}

/* The least that a route through a cell can cost. */
SPECIALISED int64_t promise(struct search search, struct visit at)
{
    return (int64_t)at.cost + fewest_steps(search.moves, at.cell, search.goal);
}

SPECIALISED void enqueue(struct search search, struct visit at)
{
    buckets_push(&search.path->frontier, promise(search, at), packed(at.cell));
}

/*
 * Straight runs are queued last, and so tried first. Unrolled, each direction has its own code, and
 * its own branches for the processor to learn.
 */
SPECIALISED void queue_runs(struct search search, struct visit from, unsigned ways)
{
#pragma GCC unroll 8
    for (unsigned way = GR_DIRECTIONS; way-- > 0;) {
        struct visit at = from;
        if (ways & ways_in_reach(search.moves, ALL_WAYS) & WAY(way) && advance(search, &at, way))
            enqueue(search, at);
    }
}

/* The step that most plainly heads for the goal. */
SPECIALISED unsigned way_to_goal(struct search search, gr_point from)
{
    const int32_t dx = search.goal.x - from.x, dy = search.goal.y - from.y;
    return way_towards(search.moves == GR_MOVES_4 && dy != 0 ? 0 : dx, dy);
}

/*
 * Expands a cell, and then each cell on towards the goal. Those are as promising and would come off
 * the queue next, so they never go on it. GR_NO_PATH if this ends short of the goal.
 */
SPECIALISED gr_status follow(struct search search, struct visit at, unsigned ways)
{
    while (!gr_point_equal(at.cell, search.goal)) {
        const unsigned direct = ways & way_to_goal(search, at.cell);

        if (!buckets_reserve(&search.path->frontier, GR_DIRECTIONS))
            return GR_NO_MEMORY;
        queue_runs(search, at, ways ^ direct);
        if (!direct || !advance(search, &at, first_way(direct)))
            return GR_NO_PATH;
        ways = ways_on(search, at.index, first_way(direct));
    }
    search.path->cost = (int32_t)at.cost;
    return GR_OK;
}

SPECIALISED gr_status jump(struct search search, gr_point from)
{
    struct buckets *frontier = &search.path->frontier;
    int64_t bound = fewest_steps(search.moves, from, search.goal);
    gr_status status = GR_NO_PATH;

    if (!buckets_reserve(frontier, 1))
        return GR_NO_MEMORY;
    buckets_push(frontier, bound, packed(from));
    while (status == GR_NO_PATH && frontier->count > 0) {
        bound = buckets_least(frontier, bound);
        const gr_point cell = unpacked(buckets_pop(frontier, bound));
        const uint32_t index = grid_index(search.grid, cell);
        const struct mark mark = search.marks[index];
        const struct visit at = {cell, index, mark.cost, mark.stamp - search.stamp};

        if (promise(search, at) < bound)
            continue; /* a better way came to it later, and has been followed */
        status = follow(search, at,
                        mark.cost ? ways_on(search, index, run_direction(mark))
                                  : grid_steps(search.grid, index));
    }
    return status;
}

gr_status gr_path_jump(gr_path *path, gr_point from, gr_point to)
{
    switch (path->grid->moves) {
    case GR_MOVES_8:
        return jump(search_for(path, to, GR_MOVES_8), from);
    case GR_MOVES_8_CUT:
        return jump(search_for(path, to, GR_MOVES_8_CUT), from);
    case GR_MOVES_HEX:
        return jump(search_for(path, to, GR_MOVES_HEX), from);
    default:
        return jump(search_for(path, to, GR_MOVES_4), from);
    }
}
