/*
 * A* over the steps that pruning.h keeps. Of equally promising cells it takes the newest, so it
 * runs straight at the goal for as long as nothing is in the way.
 *
 * Where all cells cost 1, the only step that matters after a horizontal one is mostly to carry on,
 * and likewise after a vertical one if there are eight directions. The search jumps over such
 * cells, to the next where a wall beside the run ends:
 *
 *      # # # . .      Without corner cutting it stops at b, to turn north.
 *      > . a b .      With it, it stops at a, to turn north-east.
 */
#include "lib/path.h"

/* The search is compiled once for each move rule, which folds away all tests of the rule. */
#define SPECIALISED static inline __attribute__((always_inline))

/* The stops that a bit scan can see, less one cell behind and one ahead. */
enum { LONGEST_JUMP = BITS_AT_ONCE - 2 };

struct search {
    gr_path *path;
    const gr_grid *grid;
    gr_point goal;
    gr_moves moves;
    bool has_costs;
};

static inline uint32_t packed(gr_point cell)
{
    return (uint32_t)cell.y * GR_MAX_SIDE + (uint32_t)cell.x;
}

static inline gr_point unpacked(uint32_t item)
{
    return (gr_point){(int32_t)(item % GR_MAX_SIDE), (int32_t)(item / GR_MAX_SIDE)};
}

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

/* Queues a cell, unless as good a way to it is known. */
SPECIALISED void offer(struct search search, gr_point cell, gr_direction entered, uint32_t cost)
{
    gr_path *path = search.path;
    struct mark *mark = &path->marks[grid_index(search.grid, cell)];

    if (mark->search == path->search && mark->cost <= cost)
        return;
    *mark = (struct mark){cost, path->search & LAST_SEARCH, entered & 7U};
    buckets_push(&path->frontier, (int64_t)cost + fewest_steps(search.moves, cell, search.goal),
                 packed(cell));
}

SPECIALISED void jump(struct search search, gr_point from, gr_direction way, uint32_t cost)
{
    const struct bitmap *open = &search.grid->open;
    const gr_point step = compass[way], left = {search.goal.x - from.x, search.goal.y - from.y};
    int32_t steps = 1;

    if (step.y == 0)
        steps =
            scan(search.moves, &open->rows, from.y, from.x, step.x, left.y ? 0 : left.x * step.x);
    else if (step.x == 0 && (search.moves == GR_MOVES_8 || search.moves == GR_MOVES_8_CUT))
        steps = scan(search.moves, &open->columns, from.x, from.y, step.y,
                     left.x ? 0 : left.y * step.y);
    if (steps > 0)
        offer(search, (gr_point){from.x + steps * step.x, from.y + steps * step.y}, way,
              cost + (uint32_t)steps);
}

SPECIALISED void expand(struct search search, gr_point cell, unsigned ways, uint32_t cost)
{
    /* The step that points at the goal is moved up a byte, to be queued last and so tried first. */
    const unsigned best = ways & way_towards(search.goal.x - cell.x, search.goal.y - cell.y);

    for (unsigned left = (ways ^ best) | best << GR_DIRECTIONS; left; left &= left - 1) {
        const gr_direction way = first_way(left) % GR_DIRECTIONS;
        if (search.has_costs) {
            const gr_point next = cell_beside(cell, way);
            offer(search, next, way, cost + search.grid->costs[grid_index(search.grid, next)]);
        } else {
            jump(search, cell, way, cost);
        }
    }
}

SPECIALISED unsigned ways_on(struct search search, uint32_t index, struct mark mark)
{
    const struct pruning *pruning = &search.path->pruning;

    if (mark.cost == 0)
        return grid_steps(search.grid, index);
    return search.has_costs ? steps_onward(pruning, search.grid, index, mark.entered)
                            : pruning->onward[mark.entered][search.grid->open_around[index]];
}

SPECIALISED gr_status run(struct search search, gr_point from)
{
    gr_path *path = search.path;
    struct buckets *frontier = &path->frontier;
    int64_t bound = fewest_steps(search.moves, from, search.goal);

    offer(search, from, GR_EAST, 0);
    while (frontier->count > 0) {
        bound = buckets_least(frontier, bound);
        const gr_point cell = unpacked(buckets_pop(frontier, bound));
        const uint32_t index = grid_index(search.grid, cell);
        const struct mark mark = path->marks[index];
        const int32_t to_go = fewest_steps(search.moves, cell, search.goal);

        if ((int64_t)mark.cost + to_go < bound)
            continue; /* a better way came to it later, and has been followed */
        if (bound >= GR_UNREACHED)
            return GR_OVERFLOW;
        if (to_go == 0) {
            path->cost = (int32_t)mark.cost;
            return GR_OK;
        }
        if (!buckets_reserve(frontier, GR_DIRECTIONS))
            return GR_NO_MEMORY;
        expand(search, cell, ways_on(search, index, mark), mark.cost);
    }
    return GR_NO_PATH;
}

SPECIALISED gr_status run_under(gr_moves moves, gr_path *path, gr_point from, gr_point to)
{
    return path->grid->costly_count > 0
               ? run((struct search){path, path->grid, to, moves, true}, from)
               : run((struct search){path, path->grid, to, moves, false}, from);
}

gr_status gr_path_search(gr_path *path, gr_point from, gr_point to)
{
    if (path->search == LAST_SEARCH) {
        memset(path->marks, 0, path->grid->size * sizeof *path->marks);
        path->search = 0;
    }
    path->search++;
    buckets_clear(&path->frontier);
    if (!buckets_reserve(&path->frontier, 1))
        return GR_NO_MEMORY;

    switch (path->grid->moves) {
    case GR_MOVES_8:
        return run_under(GR_MOVES_8, path, from, to);
    case GR_MOVES_8_CUT:
        return run_under(GR_MOVES_8_CUT, path, from, to);
    case GR_MOVES_HEX:
        return run_under(GR_MOVES_HEX, path, from, to);
    default:
        return run_under(GR_MOVES_4, path, from, to);
    }
}
