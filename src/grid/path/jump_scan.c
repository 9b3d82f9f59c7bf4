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

/* One load of bits has at least this many steps, as they need a cell behind and a cell ahead. */
enum { STEPS_PER_LOAD = BITS_PER_LOAD - 2 };

/* A sweep ends once it has so many edges, as every later search pays for each. */
enum { SWEEP_EDGES = 24 };

/* Whether a diagonal may cut the corner where a wall ends, to one side (1 or -1) of a run. */
SPECIALISED bool cuts_corner(gr_moves moves, int32_t sign, int32_t side)
{
    return moves == GR_MOVES_8_CUT || (moves == GR_MOVES_HEX && sign != side);
}

/* Moves each bit of a word by some cells along its line: on if `cells` is above 0, or else back. */
SPECIALISED uint64_t shifted(uint64_t bits, int32_t cells)
{
    return cells > 0 ? bits << cells : bits >> -cells;
}

/* Returns the jump points that a line makes in the run beside it: its open cells after walls. */
SPECIALISED uint64_t jump_points(uint64_t beside, int32_t sign, bool is_cut)
{
    return shifted(beside & ~shifted(beside, sign), is_cut ? -sign : 0);
}

/* The first wall or jump point along a line. */
struct stop {
    bool is_found, is_open;
    uint32_t steps;
};

/*
 * Looks as far as one load shows, forwards if `sign` is 1 and backwards if it is -1. The three
 * lines are combined as they lie in memory, so that only the result needs shifting into place.
 */
SPECIALISED struct stop look_along(gr_moves moves, const uint8_t *line, size_t pitch,
                                   uint32_t position, int32_t sign)
{
    const uint8_t *at = line + position / 8 - (sign > 0 ? 0 : 7);
    const uint64_t open = load_u64_le(at);
    const uint64_t stops =
        ~open | jump_points(load_u64_le(at - pitch), sign, cuts_corner(moves, sign, -1)) |
        jump_points(load_u64_le(at + pitch), sign, cuts_corner(moves, sign, 1));
    const uint32_t here = position % 8 + (sign > 0 ? 0 : WORD_BITS - 8);
    const uint64_t ahead = stops & (sign > 0 ? ~UINT64_C(1) << here : ~(~UINT64_C(0) << here));
    if (__builtin_expect(!ahead, 0))
        return (struct stop){0};

    const uint32_t there =
        (uint32_t)(sign > 0 ? __builtin_ctzll(ahead) : 63 ^ __builtin_clzll(ahead));
    return (struct stop){true, open >> there & 1, sign > 0 ? there - here : here - there};
}

/* Goes on from a load that showed no stop. After MAX_SCAN steps, any open cell is a stop. */
static __attribute__((noinline)) struct stop
look_further(gr_moves moves, const uint8_t *line, size_t pitch, uint32_t position, int32_t sign)
{
    for (uint32_t steps = STEPS_PER_LOAD; steps < MAX_SCAN; steps += STEPS_PER_LOAD) {
        const struct stop stop = sign > 0 ? look_along(moves, line, pitch, position + steps, 1)
                                          : look_along(moves, line, pitch, position - steps, -1);
        if (stop.is_found && steps + stop.steps <= MAX_SCAN)
            return (struct stop){true, stop.is_open, steps + stop.steps};
    }
    return (struct stop){true, true, MAX_SCAN};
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

/* A cell, with the bits of its row and of its column. */
struct place {
    gr_point cell;
    const uint8_t *row, *column;
    uint32_t cost;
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

SPECIALISED gr_point along(gr_point from, gr_point step, uint32_t steps)
{
    return (gr_point){from.x + (int32_t)steps * step.x, from.y + (int32_t)steps * step.y};
}

/* Adds an edge to the next jump point, unless a wall comes first. */
SPECIALISED void scan(struct scanner *scanner, struct place from, gr_direction direction)
{
    const struct bitmap *open = &scanner->grid->open;
    const gr_point step = direction_deltas[direction];
    const uint8_t *line = step.x ? from.row : from.column;
    const size_t pitch = step.x ? open->rows.pitch : open->columns.pitch;
    const uint32_t position = (uint32_t)(step.x ? from.cell.x : from.cell.y);
    struct stop stop = look_along(scanner->moves, line, pitch, position, step.x + step.y);

    if (!stop.is_found)
        stop = look_further(scanner->moves, line, pitch, position, step.x + step.y);

    /* A stop depends on the cells round the one before it, or with cut corners round itself. */
    const bool cuts = cuts_corner(scanner->moves, 1, -1);
    extend_box(scanner, along(from.cell, step, stop.steps - !(cuts && stop.is_open)), direction);

    /* The processor cannot predict a wall, so the edge is always written, and perhaps not kept. */
    *scanner->end = (struct edge){direction, from.cost + stop.steps * scanner->grid->straight,
                                  spot_of(along(from.cell, step, stop.steps))};
    scanner->end += stop.is_open;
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
 * has grown long or has many edges. That bounds the work that a search does in directions that it
 * may never need.
 */
SPECIALISED void sweep(struct scanner *scanner, struct place at, gr_direction direction)
{
    const gr_grid *grid = scanner->grid;
    const gr_point step = direction_deltas[direction];
    const unsigned sides = sides_of_sweep(scanner->moves, direction);
    const unsigned usual = sides | DIRECTION_BIT(direction);
    const struct edge *const enough = scanner->end + SWEEP_EDGES;
    const uint8_t *neighbours = grid->open_neighbours + grid_index(grid, at.cell);

    for (int steps_left = scanner->max_sweep;;) {
        at.cell = neighbour_of(at.cell, direction);
        at.row += step.y * (ptrdiff_t)grid->open.rows.pitch;
        at.column += step.x * (ptrdiff_t)grid->open.columns.pitch;
        at.cost += grid_step_cost(grid, direction);
        neighbours += (int32_t)grid->offsets[direction];

        const unsigned kept = scanner->pruning->kept_legal[direction][*neighbours];
        if (kept & ~usual || --steps_left == 0 || scanner->end >= enough) {
            *scanner->end++ = (struct edge){direction, at.cost, spot_of(at.cell)};
            break;
        }
#pragma GCC unroll 4
        for (unsigned side = 0; side < CARDINALS; side++)
            if (sides & DIRECTION_BIT(side))
                scan(scanner, at, side);
        if (!(kept & DIRECTION_BIT(direction)))
            break;
    }
    extend_box(scanner, at.cell, direction);
}

/* The loop is unrolled so that each direction is a constant. Cardinal ones come last. */
SPECIALISED void scan_from(const struct pruning *pruning, const gr_grid *grid, gr_moves moves,
                           gr_point cell, unsigned directions, int32_t max_sweep,
                           struct edge_list *list)
{
    struct scanner scanner = {pruning, grid, moves, max_sweep, list->edges, cell, cell};
    const struct place start = {cell, byte_containing(&grid->open.rows, cell.y, 0),
                                byte_containing(&grid->open.columns, cell.x, 0), 0};

#pragma GCC unroll 8
    for (unsigned direction = GR_DIRECTIONS; direction-- > 0;) {
        if (!(directions & allowed_directions(moves, ALL_DIRECTIONS) & DIRECTION_BIT(direction)))
            continue;
        if (sides_of_sweep(moves, direction))
            sweep(&scanner, start, direction);
        else
            scan(&scanner, start, direction);
    }
    list->box = (struct box){spot_of(scanner.low), spot_of(scanner.high)};
    list->count = (uint16_t)(scanner.end - list->edges);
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
