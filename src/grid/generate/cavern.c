/*
 * Generates a cavern: a cave whose low ground is hollowed out and flooded. The cave's tunnels are
 * connected and stay dry, as bridges where they cross a lake. Any ground that the water cuts off
 * from them is flooded too, so no attempt is ever thrown away.
 */
#include <stdlib.h>
#include <string.h>

#include "grid/generate/caves.h"
#include "grid/moves.h"

enum {
    HEIGHTS = 256,
    HILL_HEIGHTS = 208, /* of those; the rest are for the bumps on the hills */
    RIM_SLOPE = 6,      /* in columns, each half as long as a row */
    SHORE_PERCENT = 8   /* of the map, hollowed out above the water's level */
};

/* ---- The lie of the land --------------------------------------------------------------------- */

/* Value noise: a random height at each corner of a lattice, and smooth slopes between them. */
struct noise {
    uint64_t seed;
    int32_t width, height; /* of one mesh of the lattice */
    uint32_t heights;
};

static int32_t corner_height(const struct noise *noise, int32_t x, int32_t y)
{
    gr_rng rng = gr_rng_seed(noise->seed, (uint64_t)y << 32 | (uint64_t)x);
    return (int32_t)gr_rng_below(&rng, noise->heights);
}

static int32_t blend(int32_t from, int32_t to, int32_t part, int32_t whole)
{
    return (from * (whole - part) + to * part) / whole;
}

static void raise_mesh(struct draft *draft, const struct noise *noise, int32_t left, int32_t top)
{
    const int32_t right = left + noise->width, bottom = top + noise->height;
    const int32_t north_west = corner_height(noise, left, top);
    const int32_t north_east = corner_height(noise, right, top);
    const int32_t south_west = corner_height(noise, left, bottom);
    const int32_t south_east = corner_height(noise, right, bottom);

    for (int32_t y = top; y < min_i32(bottom, draft->height); y++) {
        const int32_t west = blend(north_west, south_west, y - top, noise->height);
        const int32_t east = blend(north_east, south_east, y - top, noise->height);
        for (int32_t x = left; x < min_i32(right, draft->width); x++)
            *draft_at(draft, x, y) += (uint8_t)blend(west, east, x - left, noise->width);
    }
}

/* Adds noise to the cells, with `meshes` of its meshes to the side of a room. */
static void raise_ground(struct draft *draft, int32_t meshes, uint32_t heights)
{
    const struct noise noise = {gr_rng_next(draft->rng), draft->options.room_width / meshes,
                                draft->options.room_height / meshes, heights};

    for (int32_t top = 0; top < draft->height; top += noise.height)
        for (int32_t left = 0; left < draft->width; left += noise.width)
            raise_mesh(draft, &noise, left, top);
}

/* Lifts the ground towards the rim, so that lakes lie across the way rather than along the edge. */
static void raise_rim(struct draft *draft)
{
    for (int32_t y = 0; y < draft->height; y++)
        for (int32_t x = 0; x < draft->width; x++) {
            const int32_t inland =
                min_i32(min_i32(x, draft->width - 1 - x), 2 * min_i32(y, draft->height - 1 - y));
            uint8_t *cell = draft_at(draft, x, y);
            if (inland < RIM_SLOPE)
                *cell = (uint8_t)blend(HEIGHTS - 1, *cell, inland, RIM_SLOPE);
        }
}

/* Turns the cells from heights into cave bits. The lowest are lake, and the next lowest shore. */
static void mark_basins(struct draft *draft)
{
    const gr_rect interior = draft_interior(draft);
    const int64_t area = (int64_t)interior.w * interior.h;
    int64_t counts[HEIGHTS] = {0}, lower = 0;
    uint8_t bits[HEIGHTS];

    for (int32_t y = 1; y <= interior.h; y++)
        for (int32_t x = 1; x <= interior.w; x++)
            counts[*draft_at(draft, x, y)]++;
    for (int height = 0; height < HEIGHTS; height++) {
        bits[height] =
            (100 * lower < area * draft->options.water ? CAVE_LAKE : 0) |
            (100 * lower < area * (draft->options.water + SHORE_PERCENT) ? CAVE_BASIN : 0);
        lower += counts[height];
    }
    for (gr_point cell = {0, 0}; cell.y < draft->height; cell.y++)
        for (cell.x = 0; cell.x < draft->width; cell.x++) {
            uint8_t *value = draft_at(draft, cell.x, cell.y);
            *value = gr_rect_contains(interior, cell) ? bits[*value] : 0;
        }
}

/* ---- Water ----------------------------------------------------------------------------------- */

/* `plan` holds the cells' bits from before the cave settled. */
static void flood(struct draft *draft, const uint8_t *plan, gr_point junction)
{
    for (size_t i = 0; i < draft_area(draft); i++)
        if (draft->cells[i] == DRAFT_FLOOR)
            draft->cells[i] =
                (plan[i] & (CAVE_LAKE | CAVE_TUNNEL)) == CAVE_LAKE ? DRAFT_WATER : CAVE_OPEN;
    gr_draft_carve(draft, junction, 1, CAVE_OPEN);
    gr_draft_replace(draft, CAVE_OPEN, DRAFT_WATER);
}

/* Fills the slivers of water that a tunnel leaves where it runs close to the shore. */
static void fill_slivers(struct draft *draft)
{
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1; x < draft->width - 1; x++)
            if (*draft_at(draft, x, y) == DRAFT_WATER &&
                draft_lies_between(draft, x, y, DRAFT_FLOOR))
                *draft_at(draft, x, y) = DRAFT_FLOOR;
}

static unsigned sides_with(const struct draft *draft, gr_point cell, uint8_t value)
{
    unsigned sides = 0;
    for (gr_direction side = GR_EAST; side <= GR_NORTH; side++) {
        const gr_point next = neighbour_of(cell, side);
        sides |= *draft_at(draft, next.x, next.y) == value ? DIRECTION_BIT(side) : 0;
    }
    return sides;
}

/* If the cell is the end of a pier, which is a bridge to nowhere, sinks it back to the shore. */
static void sink_pier(struct draft *draft, gr_point cell)
{
    while (*draft_at(draft, cell.x, cell.y) == DRAFT_FLOOR) {
        const unsigned dry = sides_with(draft, cell, DRAFT_FLOOR);
        if (__builtin_popcount(dry) != 1 ||
            __builtin_popcount(sides_with(draft, cell, DRAFT_WATER)) < 2)
            return;
        *draft_at(draft, cell.x, cell.y) = DRAFT_WATER;
        cell = neighbour_of(cell, first_direction(dry));
    }
}

/* A bridge is floor with water on both sides, or a corner where such floor meets. */
static void build_bridges(struct draft *draft)
{
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1; x < draft->width - 1; x++)
            sink_pier(draft, (gr_point){x, y});
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1; x < draft->width - 1; x++)
            if (*draft_at(draft, x, y) == DRAFT_FLOOR &&
                draft_lies_between(draft, x, y, DRAFT_WATER))
                *draft_at(draft, x, y) = DRAFT_BRIDGE;
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1; x < draft->width - 1; x++)
            if (*draft_at(draft, x, y) == DRAFT_FLOOR &&
                !sides_with(draft, (gr_point){x, y}, DRAFT_FLOOR) &&
                sides_with(draft, (gr_point){x, y}, DRAFT_BRIDGE))
                *draft_at(draft, x, y) = DRAFT_BRIDGE;
}

void gr_draw_cavern(struct draft *draft)
{
    uint8_t *plan = gr_draft_allocate(draft, draft_area(draft), sizeof *plan);

    if (!plan)
        return;
    raise_ground(draft, 2, HILL_HEIGHTS);
    raise_ground(draft, 5, HEIGHTS - HILL_HEIGHTS);
    raise_rim(draft);
    mark_basins(draft);

    const gr_point junction = gr_cave_dig(draft);
    memcpy(plan, draft->cells, draft_area(draft));
    for (size_t i = 0; i < draft_area(draft); i++)
        if (plan[i] & CAVE_BASIN)
            draft->cells[i] |= CAVE_OPEN;
    gr_cave_settle(draft, junction);

    flood(draft, plan, junction);
    fill_slivers(draft);
    build_bridges(draft);
    gr_cave_finish(draft);
    free(plan);
}
