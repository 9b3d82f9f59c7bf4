/*
 * Adds up the light of lamps.
 *
 * Invariant: each cell that is not dark is in the list `lit`, once for each lamp on it. So a cast
 * darkens only those, and costs nothing for the rest of the grid. Once the list is as long as the
 * grid is large, later lamps are left out of it, as it is then quicker to go through every cell.
 */
#include <string.h>

#include "grid/array.h"
#include "grid/grid.h"
#include "grid/specialised.h"

/*
 * Red, green and blue are packed in a word, so that one operation serves all three. Each has room
 * for the sum of thousands of lamps, and is cut down to 255 only when it is read or might overflow.
 */
enum { PART_BITS = 21, LAMPS_THAT_FIT = ((1 << PART_BITS) - 1) / UINT8_MAX - 1 };

enum { PREFETCH_RADIUS = 7 }; /* in rows; two cache lines in each cover about as many columns */

struct gr_light {
    const gr_grid *grid;
    gr_sight *sight;
    uint64_t *sums; /* packed, by the grid's index */
    uint32_t *lit;
    size_t lit_count, lit_capacity;
};

static inline uint64_t pack(gr_rgb colour)
{
    return colour.r | (uint64_t)colour.g << PART_BITS | (uint64_t)colour.b << 2 * PART_BITS;
}

static inline uint8_t nth_part(uint64_t sum, unsigned nth)
{
    return (uint8_t)min_i32((int32_t)(sum >> nth * PART_BITS & ((1 << PART_BITS) - 1)), UINT8_MAX);
}

static inline gr_rgb unpack(uint64_t sum)
{
    return (gr_rgb){nth_part(sum, 0), nth_part(sum, 1), nth_part(sum, 2)};
}

gr_light *gr_light_new(const gr_grid *grid)
{
    gr_light *light = grid ? calloc(1, sizeof *light) : NULL;
    if (!light)
        return NULL;

    light->grid = grid;
    light->sight = gr_sight_new(grid);
    light->sums = calloc(grid->size, sizeof *light->sums);
    if (light->sight && light->sums)
        return light;
    gr_light_free(light);
    return NULL;
}

void gr_light_free(gr_light *light)
{
    if (!light)
        return;
    gr_sight_free(light->sight);
    free(light->sums);
    free(light->lit);
    free(light);
}

static bool list_is_full(const gr_light *light)
{
    return light->lit_count >= light->grid->size;
}

static void darken(gr_light *light)
{
    uint64_t *sums = light->sums;

    if (list_is_full(light))
        memset(sums, 0, light->grid->size * sizeof *sums);
    else
        for (size_t i = light->lit_count; i-- > 0;)
            sums[light->lit[i]] = 0;
    light->lit_count = 0;
}

/* Makes room in every sum for LAMPS_THAT_FIT more. */
static void saturate(gr_light *light)
{
    const bool everywhere = list_is_full(light);

    for (size_t i = everywhere ? light->grid->size : light->lit_count; i-- > 0;) {
        uint64_t *sum = &light->sums[everywhere ? i : light->lit[i]];
        *sum = pack(unpack(*sum));
    }
}

/* Measures as the radius of a cast does. */
SPECIALISED uint32_t squared_distance(bool hexagonal, gr_point from, gr_point to)
{
    const int32_t dx = to.x - from.x, dy = to.y - from.y;
    const int32_t steps = fewest_steps(GR_MOVES_HEX, from, to);
    return (uint32_t)(hexagonal ? steps * steps : dx * dx + dy * dy);
}

/*
 * Returns a lamp's strength at a distance d, from 256 down to 1. It is (1 - d^2 / R^2)^2, where R
 * is one more than the radius. That curve is level at both ends, so a pool of light has neither a
 * spike in the middle nor a hard rim. `inverse` is 2^48 / R^2.
 */
static inline uint64_t strength_at(uint32_t squared, uint64_t inverse)
{
    const uint64_t nearness = UINT16_MAX - (squared * inverse >> 32);
    return 1 + (nearness * nearness >> 24);
}

/* Adds a lamp's light to its cells, and writes them after the end of `lit`, where there is room. */
SPECIALISED void shine(const gr_light *light, gr_lamp lamp, const gr_point *cells, size_t count,
                       bool hexagonal)
{
    const uint64_t reach = (uint64_t)lamp.radius + 1;
    const uint64_t inverse = (UINT64_C(1) << 48) / (reach * reach);
    const uint64_t colour = pack(lamp.colour), white = pack((gr_rgb){255, 255, 255});

    /* These are grid_index's terms, copied so that no write to `lit` makes the loop reload them. */
    const uint32_t stride = light->grid->stride, origin = light->grid->origin;
    uint64_t *sums = light->sums;
    uint32_t *lit = light->lit + light->lit_count;

#pragma GCC unroll 2
    for (size_t i = 0; i < count; i++) {
        const gr_point cell = cells[i];
        const uint32_t index = origin + (uint32_t)cell.y * stride + (uint32_t)cell.x;
        const uint64_t strength =
            strength_at(squared_distance(hexagonal, lamp.cell, cell), inverse);

        /* It rounds up, so that no part fades out within the radius. */
        sums[index] += (colour * strength + white) >> 8 & white;
        lit[i] = index;
    }
}

/* A large grid misses the cache. The rows nearest a lamp can load while its sight is being cast. */
SPECIALISED void prefetch_near(const gr_light *light, gr_point cell)
{
    const gr_grid *grid = light->grid;
    const gr_rect window = grid->window;
    const int32_t left = max_i32(cell.x - PREFETCH_RADIUS / 2, window.x);
    const int32_t right = min_i32(cell.x + PREFETCH_RADIUS / 2, window.x + window.w - 1);
    const int32_t bottom = min_i32(cell.y + PREFETCH_RADIUS, window.y + window.h - 1);

    for (int32_t y = max_i32(cell.y - PREFETCH_RADIUS, window.y); y <= bottom; y++) {
        __builtin_prefetch(&light->sums[grid_index(grid, (gr_point){left, y})]);
        __builtin_prefetch(&light->sums[grid_index(grid, (gr_point){right, y})]);
    }
}

static gr_status add_lamp(gr_light *light, gr_lamp lamp)
{
    if (lamp.radius < 1)
        return GR_INVALID;
    if (!grid_stores(light->grid, lamp.cell))
        return GR_OUTSIDE;

    /* The cast stops at the opaque cells round the window, whose sums are in the border. */
    prefetch_near(light, lamp.cell);
    const gr_status status = gr_sight_cast(light->sight, lamp.cell, lamp.radius);
    if (status != GR_OK)
        return status;

    size_t count;
    const gr_point *cells = gr_sight_cells(light->sight, &count);
    uint32_t *lit =
        gr_array_reserve(light->lit, &light->lit_capacity, light->lit_count + count, sizeof *lit);
    if (!lit)
        return GR_NO_MEMORY;
    light->lit = lit;

    if (light->grid->moves == GR_MOVES_HEX)
        shine(light, lamp, cells, count, true);
    else
        shine(light, lamp, cells, count, false);
    if (!list_is_full(light))
        light->lit_count += count;
    return GR_OK;
}

gr_status gr_light_cast(gr_light *light, const gr_lamp *lamps, size_t count)
{
    gr_status status = lamps || count == 0 ? GR_OK : GR_INVALID;

    darken(light);
    for (size_t i = 0; status == GR_OK && i < count; i++) {
        if (i > 0 && i % LAMPS_THAT_FIT == 0)
            saturate(light);
        status = add_lamp(light, lamps[i]);
    }
    if (status != GR_OK)
        darken(light);
    return status;
}

gr_rgb gr_light_at(const gr_light *light, gr_point cell)
{
    const gr_grid *grid = light->grid;
    return unpack(grid_stores(grid, cell) ? light->sums[grid_index(grid, cell)] : 0);
}
