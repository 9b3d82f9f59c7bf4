/*
 * Generates caves. A cellular automaton smooths noise into chambers, round a net of winding
 * streams that always stay open. The streams make the cave connected, looped and as wide as the
 * map, so no attempt is ever thrown away.
 */
#include <stdlib.h>

#include "grid/generate/draft.h"

/* While the cave forms, a cell holds these bits. */
enum {
    HOLLOW = 2,
    STREAM = 4,     /* it stays hollow */
    HOLLOW_NEXT = 8 /* it will be hollow in the automaton's next round */
};

enum {
    SPRING_COLUMNS = 18, /* the streams join springs, one in each patch of about this size */
    SPRING_ROWS = 8,
    HOLLOW_PERCENT = 42,
    ROUNDS = 3,
    MAJORITY = 5,  /* of a block of nine cells */
    CLEARANCE = 2, /* the floor on each side of a pillar */
    CLEARING = 2 * CLEARANCE + 1,
    PILLAR_ODDS = 5
};

static void scatter_hollows(struct sketch *sketch, gr_rng *rng)
{
    for (int32_t y = 1; y < sketch->height - 1; y++)
        for (int32_t x = 1; x < sketch->width - 1; x++)
            if (gr_rng_below(rng, 100) < HOLLOW_PERCENT)
                *sketch_at(sketch, x, y) = HOLLOW;
}

/* A random walk that strays to a side on one step in four, and otherwise nears its end. */
static void run_stream(struct sketch *sketch, gr_point at, gr_point end, gr_rng *rng)
{
    while (!gr_point_equal(at, end)) {
        const int32_t across = abs(end.x - at.x);
        const int32_t down = abs(end.y - at.y);
        gr_direction heading = end.y > at.y ? GR_SOUTH : GR_NORTH;
        if (gr_rng_between(rng, 1, across + down) <= across)
            heading = end.x > at.x ? GR_EAST : GR_WEST;
        if (gr_rng_below(rng, 4) == 0)
            heading = (heading + 1 + 2 * gr_rng_below(rng, 2)) % 4;

        const gr_point next = gr_neighbour(at, heading);
        if (gr_rect_contains(sketch_inside(sketch), next))
            at = next;
        *sketch_at(sketch, at.x, at.y) = HOLLOW | STREAM;
    }
}

/* Where the springs are, worked out from a seed so that they need not be stored. */
struct springs {
    uint64_t seed;
    int32_t columns, rows;
    gr_rect bounds;
};

static gr_point spring_at(const struct springs *springs, int32_t column, int32_t row)
{
    const gr_rect bounds = springs->bounds;
    const int32_t number = row * springs->columns + column;
    gr_rng rng = gr_rng_seed(springs->seed, (uint64_t)number);
    const int32_t x = column * bounds.w + gr_rng_between(&rng, 0, bounds.w - 1);
    const int32_t y = row * bounds.h + gr_rng_between(&rng, 0, bounds.h - 1);

    return (gr_point){bounds.x + x / springs->columns, bounds.y + y / springs->rows};
}

/* Joins each spring to the one west of it, or north, or both. Returns one of them. */
static gr_point run_streams(struct sketch *sketch, gr_rng *rng)
{
    const struct springs springs = {
        .seed = gr_rng_next(rng),
        .columns = 1 + sketch->width / SPRING_COLUMNS,
        .rows = 1 + (sketch->height - 1) / SPRING_ROWS,
        .bounds = sketch_inside(sketch),
    };
    enum { WEST_ONLY, NORTH_ONLY, BOTH, CHOICES };

    for (int32_t row = 0; row < springs.rows; row++)
        for (int32_t column = 0; column < springs.columns; column++) {
            const gr_point spring = spring_at(&springs, column, row);
            const uint32_t choice = row > 0 && column > 0 ? gr_rng_below(rng, CHOICES) : BOTH;
            *sketch_at(sketch, spring.x, spring.y) = HOLLOW | STREAM;
            if (column > 0 && choice != NORTH_ONLY)
                run_stream(sketch, spring, spring_at(&springs, column - 1, row), rng);
            if (row > 0 && choice != WEST_ONLY)
                run_stream(sketch, spring, spring_at(&springs, column, row - 1), rng);
        }
    return spring_at(&springs, 0, 0);
}

/* Opens a clearing, so that there is room for a pillar, and with it a loop, on any map. */
static void open_clearing(struct sketch *sketch, gr_point spring, gr_rng *rng)
{
    const int32_t x = gr_rng_between(rng, 1, sketch->width - 1 - CLEARING);
    const int32_t y = gr_rng_between(rng, 1, sketch->height - 1 - CLEARING);

    gr_sketch_fill(sketch, (gr_rect){x, y, CLEARING, CLEARING}, HOLLOW | STREAM);
    run_stream(sketch, (gr_point){x, y}, spring, rng);
}

/* How many cells of the square that reaches `reach` from x,y have the bit `bit`. */
static int32_t count_round(const struct sketch *sketch, int32_t x, int32_t y, int32_t reach,
                           uint8_t bit)
{
    int32_t count = 0;
    for (int32_t dy = -reach; dy <= reach; dy++)
        for (int32_t dx = -reach; dx <= reach; dx++)
            count += (*sketch_at(sketch, x + dx, y + dy) & bit) != 0;
    return count;
}

/* One round of the automaton: each cell sides with most of its block of nine. */
static void smooth(struct sketch *sketch)
{
    for (int32_t y = 1; y < sketch->height - 1; y++)
        for (int32_t x = 1; x < sketch->width - 1; x++)
            if (count_round(sketch, x, y, 1, HOLLOW) >= MAJORITY)
                *sketch_at(sketch, x, y) |= HOLLOW_NEXT;

    const uint8_t *end = sketch_at(sketch, 0, sketch->height);
    for (uint8_t *cell = sketch->cells; cell < end; cell++)
        *cell = (*cell & STREAM) | (*cell & (STREAM | HOLLOW_NEXT) ? HOLLOW : 0);
}

/* Makes floor of the hollows that `spring` leads to, and rock of the rest. */
static void keep_connected(struct sketch *sketch, gr_point spring, gr_rng *rng)
{
    const uint8_t *end = sketch_at(sketch, 0, sketch->height);

    for (uint8_t *cell = sketch->cells; cell < end; cell++)
        *cell &= HOLLOW;
    gr_sketch_burrow(sketch, spring, 1, HOLLOW, rng);
    for (uint8_t *cell = sketch->cells; cell < end; cell++)
        *cell &= SKETCH_FLOOR;
}

/*
 * Floor that touches only at a corner can be seen through but not walked. Opening the lower rock
 * makes no such gap in the rows above, so one pass is enough.
 *
 *     .#      .#
 *     #.  ->  ..
 */
static void widen_diagonal_gaps(struct sketch *sketch)
{
    for (int32_t y = 1; y < sketch->height - 2; y++)
        for (int32_t x = 1; x < sketch->width - 2; x++) {
            const uint8_t *upper = sketch_at(sketch, x, y);
            uint8_t *lower = sketch_at(sketch, x, y + 1);
            if (upper[0] != upper[1] && upper[0] == lower[1] && upper[1] == lower[0])
                lower[0] = lower[1] = SKETCH_FLOOR;
        }
}

/* Pillars, one or two cells wide, stand in clearings and so block nothing. The first gets one. */
static void raise_pillars(struct sketch *sketch, gr_rng *rng)
{
    bool any = false;

    for (int32_t y = CLEARANCE; y < sketch->height - CLEARANCE; y++)
        for (int32_t x = CLEARANCE; x < sketch->width - CLEARANCE; x++) {
            if (any && gr_rng_below(rng, PILLAR_ODDS) != 0)
                continue;
            if (count_round(sketch, x, y, CLEARANCE, SKETCH_FLOOR) == CLEARING * CLEARING) {
                gr_sketch_fill(sketch, (gr_rect){x, y, gr_rng_between(rng, 1, 2), 1}, SKETCH_ROCK);
                any = true;
            }
        }
}

gr_status gr_generate_caves(gr_grid *grid, gr_rng *rng)
{
    struct sketch sketch;
    gr_status status = gr_sketch_start(&sketch, grid);

    if (status == GR_OK) {
        scatter_hollows(&sketch, rng);
        const gr_point spring = run_streams(&sketch, rng);
        open_clearing(&sketch, spring, rng);
        for (int round = 0; round < ROUNDS; round++)
            smooth(&sketch);
        keep_connected(&sketch, spring, rng);
        widen_diagonal_gaps(&sketch);
        raise_pillars(&sketch, rng);
        status = gr_grid_load(grid, sketch.cells, NULL);
    }
    free(sketch.cells);
    return status;
}
