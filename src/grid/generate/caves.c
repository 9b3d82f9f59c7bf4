/*
 * Generates caves. A cellular automaton smooths noise into chambers, around a network of winding
 * tunnels that always stay open. The tunnels make the cave connected, looped and as wide as the
 * map, so no attempt is ever thrown away.
 */
#include <stdlib.h>

#include "grid/generate/draft.h"

/* While the cave forms, a cell holds these bits. */
enum {
    OPEN = 2,
    TUNNEL = 4,   /* it stays open */
    OPEN_NEXT = 8 /* it will be open in the automaton's next round */
};

enum {
    PATCH_WIDTH = 18, /* tunnels join junctions, one in each patch of about this size */
    PATCH_HEIGHT = 8,
    OPEN_PERCENT = 42,
    ROUNDS = 3,
    MAJORITY = 5,  /* of a block of nine cells */
    CLEARANCE = 2, /* the floor on each side of a pillar */
    CLEARING = 2 * CLEARANCE + 1,
    PILLAR_ODDS = 5
};

static void fill_with_noise(struct draft *draft, gr_rng *rng)
{
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1; x < draft->width - 1; x++)
            if (gr_rng_below(rng, 100) < OPEN_PERCENT)
                *draft_at(draft, x, y) = OPEN;
}

/* Digs a random walk to `end`. One step in four turns aside, and the others go towards the end. */
static void dig_tunnel(struct draft *draft, gr_point at, gr_point end, gr_rng *rng)
{
    while (!gr_point_equal(at, end)) {
        const int32_t across = abs(end.x - at.x);
        const int32_t down = abs(end.y - at.y);
        gr_direction direction = end.y > at.y ? GR_SOUTH : GR_NORTH;
        if (gr_rng_between(rng, 1, across + down) <= across)
            direction = end.x > at.x ? GR_EAST : GR_WEST;
        if (gr_rng_below(rng, 4) == 0)
            direction = (direction + 1 + 2 * gr_rng_below(rng, 2)) % 4;

        const gr_point next = gr_neighbour(at, direction);
        if (gr_rect_contains(draft_interior(draft), next))
            at = next;
        *draft_at(draft, at.x, at.y) = OPEN | TUNNEL;
    }
}

/* The junctions' positions are computed from a seed, so that they need not be stored. */
struct junctions {
    uint64_t seed;
    int32_t columns, rows;
    gr_rect bounds;
};

static gr_point junction_at(const struct junctions *junctions, int32_t column, int32_t row)
{
    const gr_rect bounds = junctions->bounds;
    const int32_t number = row * junctions->columns + column;
    gr_rng rng = gr_rng_seed(junctions->seed, (uint64_t)number);
    const int32_t x = column * bounds.w + gr_rng_between(&rng, 0, bounds.w - 1);
    const int32_t y = row * bounds.h + gr_rng_between(&rng, 0, bounds.h - 1);

    return (gr_point){bounds.x + x / junctions->columns, bounds.y + y / junctions->rows};
}

/* Joins each junction to the one west of it, north of it, or both. Returns the first junction. */
static gr_point dig_tunnels(struct draft *draft, gr_rng *rng)
{
    const struct junctions junctions = {
        .seed = gr_rng_next(rng),
        .columns = 1 + draft->width / PATCH_WIDTH,
        .rows = 1 + (draft->height - 1) / PATCH_HEIGHT,
        .bounds = draft_interior(draft),
    };
    enum { WEST_ONLY, NORTH_ONLY, BOTH, CHOICES };

    for (int32_t row = 0; row < junctions.rows; row++)
        for (int32_t column = 0; column < junctions.columns; column++) {
            const gr_point junction = junction_at(&junctions, column, row);
            const uint32_t choice = row > 0 && column > 0 ? gr_rng_below(rng, CHOICES) : BOTH;
            *draft_at(draft, junction.x, junction.y) = OPEN | TUNNEL;
            if (column > 0 && choice != NORTH_ONLY)
                dig_tunnel(draft, junction, junction_at(&junctions, column - 1, row), rng);
            if (row > 0 && choice != WEST_ONLY)
                dig_tunnel(draft, junction, junction_at(&junctions, column, row - 1), rng);
        }
    return junction_at(&junctions, 0, 0);
}

/* Opens a clearing, so that there is room for a pillar, and with it a loop, on any map. */
static void open_clearing(struct draft *draft, gr_point junction, gr_rng *rng)
{
    const int32_t x = gr_rng_between(rng, 1, draft->width - 1 - CLEARING);
    const int32_t y = gr_rng_between(rng, 1, draft->height - 1 - CLEARING);

    gr_draft_fill(draft, (gr_rect){x, y, CLEARING, CLEARING}, OPEN | TUNNEL);
    dig_tunnel(draft, (gr_point){x, y}, junction, rng);
}

/* Counts the cells that have `bit` in the square within `radius` of x,y. */
static int32_t count_in_square(const struct draft *draft, int32_t x, int32_t y, int32_t radius,
                               uint8_t bit)
{
    int32_t count = 0;
    for (int32_t dy = -radius; dy <= radius; dy++)
        for (int32_t dx = -radius; dx <= radius; dx++)
            count += (*draft_at(draft, x + dx, y + dy) & bit) != 0;
    return count;
}

/* Runs one round of the automaton: each cell becomes like the majority of its 3 by 3 block. */
static void smooth(struct draft *draft)
{
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1; x < draft->width - 1; x++)
            if (count_in_square(draft, x, y, 1, OPEN) >= MAJORITY)
                *draft_at(draft, x, y) |= OPEN_NEXT;

    const uint8_t *end = draft_at(draft, 0, draft->height);
    for (uint8_t *cell = draft->cells; cell < end; cell++)
        *cell = (*cell & TUNNEL) | (*cell & (TUNNEL | OPEN_NEXT) ? OPEN : 0);
}

/* Makes floor of the open cells that are connected to `junction`, and rock of all others. */
static void keep_connected(struct draft *draft, gr_point junction, gr_rng *rng)
{
    const uint8_t *end = draft_at(draft, 0, draft->height);

    for (uint8_t *cell = draft->cells; cell < end; cell++)
        *cell &= OPEN;
    gr_draft_carve(draft, junction, 1, OPEN, rng);
    for (uint8_t *cell = draft->cells; cell < end; cell++)
        *cell &= DRAFT_FLOOR;
}

/*
 * Floor that touches only at a corner can be seen through but not walked. Opening the lower rock
 * makes no such gap in the rows above, so one pass is enough.
 *
 *     .#      .#
 *     #.  ->  ..
 */
static void widen_diagonal_gaps(struct draft *draft)
{
    for (int32_t y = 1; y < draft->height - 2; y++)
        for (int32_t x = 1; x < draft->width - 2; x++) {
            const uint8_t *upper = draft_at(draft, x, y);
            uint8_t *lower = draft_at(draft, x, y + 1);
            if (upper[0] != upper[1] && upper[0] == lower[1] && upper[1] == lower[0])
                lower[0] = lower[1] = DRAFT_FLOOR;
        }
}

/*
 * Places pillars one or two cells wide. They stand only in clearings, so they block no route. The
 * first clearing always gets one, which guarantees a loop.
 */
static void place_pillars(struct draft *draft, gr_rng *rng)
{
    bool any = false;

    for (int32_t y = CLEARANCE; y < draft->height - CLEARANCE; y++)
        for (int32_t x = CLEARANCE; x < draft->width - CLEARANCE; x++) {
            if (any && gr_rng_below(rng, PILLAR_ODDS) != 0)
                continue;
            if (count_in_square(draft, x, y, CLEARANCE, DRAFT_FLOOR) == CLEARING * CLEARING) {
                gr_draft_fill(draft, (gr_rect){x, y, gr_rng_between(rng, 1, 2), 1}, DRAFT_ROCK);
                any = true;
            }
        }
}

gr_status gr_generate_caves(gr_grid *grid, gr_rng *rng)
{
    struct draft draft;
    gr_status status = gr_draft_init(&draft, grid);

    if (status == GR_OK) {
        fill_with_noise(&draft, rng);
        const gr_point junction = dig_tunnels(&draft, rng);
        open_clearing(&draft, junction, rng);
        for (int round = 0; round < ROUNDS; round++)
            smooth(&draft);
        keep_connected(&draft, junction, rng);
        widen_diagonal_gaps(&draft);
        place_pillars(&draft, rng);
        status = gr_grid_load(grid, draft.cells, NULL);
    }
    free(draft.cells);
    return status;
}
