/*
 * Generates caves. A cellular automaton smooths noise into chambers, around a network of winding
 * tunnels that always stay open. The tunnels make the cave connected, looped and as wide as the
 * map, so no attempt is ever thrown away.
 */
#include "grid/generate/caves.h"

#include <stdlib.h>

#include "grid/moves.h"

enum {
    OPEN_PERCENT = 42,
    ROUNDS = 3,
    MAJORITY = 5 /* of a block of nine cells */
};

static void fill_with_noise(struct draft *draft)
{
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1; x < draft->width - 1; x++)
            if (draft_chance(draft, OPEN_PERCENT))
                *draft_at(draft, x, y) |= CAVE_OPEN;
}

static gr_direction pick_direction_towards(gr_rng *rng, gr_point at, gr_point end)
{
    const int32_t across = abs(end.x - at.x), down = abs(end.y - at.y);

    if (gr_rng_between(rng, 1, across + down) <= across)
        return end.x > at.x ? GR_EAST : GR_WEST;
    return end.y > at.y ? GR_SOUTH : GR_NORTH;
}

static bool leads_towards(gr_point at, gr_direction direction, gr_point end)
{
    return fewest_steps(GR_MOVES_4, neighbour_of(at, direction), end) <
           fewest_steps(GR_MOVES_4, at, end);
}

/*
 * Digs a random walk to `end`. One step in four turns aside, and the others go towards the end. In
 * a lake, where it will be a bridge, it keeps straight on for as long as that brings it nearer.
 */
static void dig_tunnel(struct draft *draft, gr_point at, gr_point end)
{
    for (gr_direction direction = GR_EAST; !gr_point_equal(at, end);) {
        const bool in_lake = *draft_at(draft, at.x, at.y) & CAVE_LAKE;
        if (!in_lake || !leads_towards(at, direction, end))
            direction = pick_direction_towards(draft->rng, at, end);
        if (!in_lake && gr_rng_below(draft->rng, 4) == 0)
            direction = (direction + 1 + 2 * gr_rng_below(draft->rng, 2)) % 4;

        const gr_point next = neighbour_of(at, direction);
        if (gr_rect_contains(draft_interior(draft), next))
            at = next;
        *draft_at(draft, at.x, at.y) |= CAVE_OPEN | CAVE_TUNNEL;
    }
}

/*
 * There is a junction in each patch of about a room's size. Their positions are computed from a
 * seed, so that they need not be stored.
 */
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
static gr_point dig_tunnels(struct draft *draft)
{
    gr_rng *rng = draft->rng;
    const struct junctions junctions = {
        .seed = gr_rng_next(rng),
        .columns = 1 + draft->width / draft->options.room_width,
        .rows = 1 + (draft->height - 1) / draft->options.room_height,
        .bounds = draft_interior(draft),
    };
    enum { WEST_ONLY, NORTH_ONLY, BOTH, CHOICES };

    for (int32_t row = 0; row < junctions.rows; row++)
        for (int32_t column = 0; column < junctions.columns; column++) {
            const gr_point junction = junction_at(&junctions, column, row);
            const uint32_t choice = row > 0 && column > 0 ? gr_rng_below(rng, CHOICES) : BOTH;
            *draft_at(draft, junction.x, junction.y) |= CAVE_OPEN | CAVE_TUNNEL;
            if (column > 0 && choice != NORTH_ONLY)
                dig_tunnel(draft, junction, junction_at(&junctions, column - 1, row));
            if (row > 0 && choice != WEST_ONLY)
                dig_tunnel(draft, junction, junction_at(&junctions, column, row - 1));
        }
    return junction_at(&junctions, 0, 0);
}

/* Opens a clearing, so that there is room for a pillar, and with it a loop, on any map. */
static void open_clearing(struct draft *draft, gr_point junction)
{
    const int32_t x = gr_rng_between(draft->rng, 1, draft->width - 1 - CLEARING);
    const int32_t y = gr_rng_between(draft->rng, 1, draft->height - 1 - CLEARING);

    gr_draft_fill(draft, (gr_rect){x, y, CLEARING, CLEARING}, CAVE_OPEN | CAVE_TUNNEL);
    dig_tunnel(draft, (gr_point){x, y}, junction);
}

gr_point gr_cave_dig(struct draft *draft)
{
    fill_with_noise(draft);
    const gr_point junction = dig_tunnels(draft);
    open_clearing(draft, junction);
    return junction;
}

static int32_t count_open_in_block(const struct draft *draft, int32_t x, int32_t y)
{
    int32_t count = 0;
    for (int32_t dy = -1; dy <= 1; dy++)
        for (int32_t dx = -1; dx <= 1; dx++)
            count += (*draft_at(draft, x + dx, y + dy) & CAVE_OPEN) != 0;
    return count;
}

/* Runs one round of the automaton: each cell becomes like the majority of its 3 by 3 block. */
static void smooth(struct draft *draft)
{
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1; x < draft->width - 1; x++)
            if (count_open_in_block(draft, x, y) >= MAJORITY)
                *draft_at(draft, x, y) |= CAVE_OPEN_NEXT;

    const uint8_t *end = draft->cells + draft_area(draft);
    for (uint8_t *cell = draft->cells; cell < end; cell++)
        *cell = (*cell & CAVE_TUNNEL) | (*cell & (CAVE_TUNNEL | CAVE_OPEN_NEXT) ? CAVE_OPEN : 0);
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

void gr_cave_settle(struct draft *draft, gr_point junction)
{
    for (int round = 0; round < ROUNDS; round++)
        smooth(draft);
    gr_draft_replace(draft, CAVE_OPEN | CAVE_TUNNEL, CAVE_OPEN);
    gr_draft_carve(draft, junction, 1, CAVE_OPEN);
    gr_draft_replace(draft, CAVE_OPEN, DRAFT_ROCK);
    widen_diagonal_gaps(draft);
}

void gr_cave_finish(struct draft *draft)
{
    gr_draft_scatter_pillars(draft);
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1; x < draft->width - 1; x++)
            if (*draft_at(draft, x, y) == DRAFT_FLOOR &&
                draft_lies_between(draft, x, y, DRAFT_ROCK))
                *draft_at(draft, x, y) = DRAFT_CORRIDOR;
}

void gr_draw_caves(struct draft *draft)
{
    gr_cave_settle(draft, gr_cave_dig(draft));
    gr_cave_finish(draft);
}
