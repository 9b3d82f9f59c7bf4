/*
 * Finds the edges that follow a node of the jump graph: it takes the steps that pruning.h keeps,
 * and passes over each cell at which they leave no real choice.
 *
 * After a horizontal step, pruning usually keeps only the step straight on. With eight directions,
 * that is also true after a vertical step. A scan skips all such cells with a few loads of bits. It
 * stops at a jump point, which is where a wall beside the run ends:
 *
 *      # # # . .      Without corner cutting, the jump point is b, to turn north.
 *      > . a b .      With corner cutting, it is a, to turn north-east.
 *
 * Any other direction is swept a cell at a time, with scans to each side. So an edge is a sweep and
 * then a scan, and only its end is a node:
 *
 *      n . . . . . . . #      From n, the sweep goes south-east. Its second scan to the east finds
 *      . \ - - - - - # #      the jump point j. All its other scans end at walls, and leave nothing
 *      . | \ - - - - - j      but a larger box.
 *      # # # # # # # # .
 */
#include "grid/path/jump_graph.h"
#include "grid/specialised.h"

/* One load of bits has this many steps, as they need a cell behind them and a cell ahead. */
enum { STEPS_PER_LOAD = BITS_PER_LOAD - 2 };
_Static_assert(MAX_SCAN % STEPS_PER_LOAD == 0, "a scan ends with a whole load");

/* Work is counted in loads of bits. An edge counts for many, as every later search pays for it. */
enum { WORK_PER_EDGE = 12, MAX_SWEEP_WORK = 300 };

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

/* The steps along a line to its next jump point and its next wall, as far as one load shows. */
struct line_ahead {
    int32_t jump_point, wall;
};

/* `sign` is 1 to look forwards, and -1 to look backwards. */
SPECIALISED struct line_ahead look_along(gr_moves moves, const struct bit_lines *open, int32_t line,
                                         int32_t position, int32_t sign)
{
    const uint64_t first = 1, last = first << 63;

    /* A wall beside the run ends where an open cell follows a solid one. */
    if (sign > 0) {
        const uint64_t before = bits_from(open, line - 1, position),
                       after = bits_from(open, line + 1, position);
        const uint64_t jump_points = (before & ~before << 1) >> cuts_corner(moves, sign, -1) |
                                     (after & ~after << 1) >> cuts_corner(moves, sign, 1);
        return (struct line_ahead){__builtin_ctzll((jump_points & ~first) | last),
                                   __builtin_ctzll(~bits_from(open, line, position) | last)};
    }
    const uint64_t before = bits_behind(open, line - 1, position),
                   after = bits_behind(open, line + 1, position);
    const uint64_t jump_points = (before & ~before >> 1) << cuts_corner(moves, sign, -1) |
                                 (after & ~after >> 1) << cuts_corner(moves, sign, 1);
    return (struct line_ahead){__builtin_clzll((jump_points & ~last) | first),
                               __builtin_clzll(~bits_behind(open, line, position))};
}

/* A list in the making. It is kept in registers, and the move rule stays a constant. */
struct scanner {
    const struct pruning *pruning;
    const gr_grid *grid;
    gr_moves moves;
    int32_t max_sweep;
    struct edge *end;
    gr_point low, high;
};

SPECIALISED void extend_box(struct scanner *scanner, gr_point cell, gr_direction direction)
{
    const gr_point step = direction_deltas[direction];

    if (step.x < 0)
        scanner->low.x = min_i32(scanner->low.x, cell.x);
    if (step.x > 0)
        scanner->high.x = max_i32(scanner->high.x, cell.x);
    if (step.y < 0)
        scanner->low.y = min_i32(scanner->low.y, cell.y);
    if (step.y > 0)
        scanner->high.y = max_i32(scanner->high.y, cell.y);
}

/*
 * Adds an edge to the next jump point, unless a wall comes first. After MAX_SCAN steps it makes a
 * node of whatever cell it has come to. Returns the work done.
 */
SPECIALISED int32_t scan(struct scanner *scanner, gr_point from, uint32_t cost,
                         gr_direction direction)
{
    const struct bitmap *open = &scanner->grid->open;
    const gr_point step = direction_deltas[direction];
    int32_t steps = 0;
    bool is_node = true;

    for (; steps < MAX_SCAN; steps += STEPS_PER_LOAD) {
        const struct line_ahead ahead = step.x ? look_along(scanner->moves, &open->rows, from.y,
                                                            from.x + steps * step.x, step.x)
                                               : look_along(scanner->moves, &open->columns, from.x,
                                                            from.y + steps * step.y, step.y);
        if (min_i32(ahead.jump_point, ahead.wall) <= STEPS_PER_LOAD) {
            is_node = ahead.jump_point < ahead.wall;
            steps += min_i32(ahead.jump_point, ahead.wall - 1);
            break;
        }
    }

    /* The processor cannot predict a wall, so the edge is always written, and perhaps not kept. */
    const gr_point to = {from.x + steps * step.x, from.y + steps * step.y};
    extend_box(scanner, to, direction);
    *scanner->end =
        (struct edge){direction, cost + (uint32_t)steps * scanner->grid->straight, spot_of(to)};
    scanner->end += is_node;
    return 1 + steps / WORD_BITS + is_node * WORK_PER_EDGE;
}

/* Returns the directions that are scanned from each cell of a sweep. A scanned one has none. */
SPECIALISED unsigned sides_of_sweep(gr_moves moves, gr_direction direction)
{
    const gr_point step = direction_deltas[direction];

    if (step.y == 0)
        return 0;
    if (has_diagonals(moves))
        return step.x ? direction_bit_towards(step.x, 0) | direction_bit_towards(0, step.y) : 0;
    if (moves == GR_MOVES_HEX)
        return direction_bit_towards(step.x ? step.x : step.y, 0);
    return DIRECTION_BIT(GR_EAST) | DIRECTION_BIT(GR_WEST);
}

/*
 * A sweep ends at a wall. It ends at a node where pruning keeps some other step, and also where it
 * has grown long or has made much work. That bounds the work that a search does in
 * directions that it may never need.
 */
SPECIALISED void sweep(struct scanner *scanner, gr_point cell, gr_direction direction)
{
    const gr_grid *grid = scanner->grid;
    const unsigned sides = sides_of_sweep(scanner->moves, direction);
    const unsigned usual = sides | DIRECTION_BIT(direction);
    uint32_t index = grid_index(grid, cell), cost = 0;
    int32_t work = 0;

    for (int steps = 1;; steps++) {
        cell = neighbour_of(cell, direction);
        index += grid->offsets[direction];
        cost += grid_step_cost(grid, direction);

        const unsigned kept = scanner->pruning->kept_legal[direction][grid->open_neighbours[index]];
        if (kept & ~usual || steps == scanner->max_sweep || work > MAX_SWEEP_WORK) {
            *scanner->end++ = (struct edge){direction, cost, spot_of(cell)};
            break;
        }
#pragma GCC unroll 4
        for (unsigned side = 0; side < CARDINALS; side++)
            if (sides & DIRECTION_BIT(side))
                work += scan(scanner, cell, cost, side);
        if (!(kept & DIRECTION_BIT(direction)))
            break;
    }
    extend_box(scanner, cell, direction);
}

/* The loop is unrolled so that each direction is a constant. Cardinal ones come last. */
SPECIALISED void scan_from(const struct pruning *pruning, const gr_grid *grid, gr_moves moves,
                           gr_point cell, unsigned directions, int32_t max_sweep,
                           struct edge_list *list)
{
    struct scanner scanner = {pruning, grid, moves, max_sweep, list->edges, cell, cell};

#pragma GCC unroll 8
    for (unsigned direction = GR_DIRECTIONS; direction-- > 0;) {
        if (!(directions & allowed_directions(moves, ALL_DIRECTIONS) & DIRECTION_BIT(direction)))
            continue;
        if (sides_of_sweep(moves, direction))
            sweep(&scanner, cell, direction);
        else
            scan(&scanner, cell, 0, direction);
    }
    list->box = (struct box){spot_of(scanner.low), spot_of(scanner.high)};
    list->count = (uint32_t)(scanner.end - list->edges);
}

void gr_jump_scan(const struct pruning *pruning, const gr_grid *grid, gr_point cell,
                  unsigned directions, int32_t max_sweep, struct edge_list *list)
{
    switch (grid->moves) {
    case GR_MOVES_8:
        scan_from(pruning, grid, GR_MOVES_8, cell, directions, max_sweep, list);
        break;
    case GR_MOVES_8_CUT:
        scan_from(pruning, grid, GR_MOVES_8_CUT, cell, directions, max_sweep, list);
        break;
    case GR_MOVES_HEX:
        scan_from(pruning, grid, GR_MOVES_HEX, cell, directions, max_sweep, list);
        break;
    default:
        scan_from(pruning, grid, GR_MOVES_4, cell, directions, max_sweep, list);
    }
}
