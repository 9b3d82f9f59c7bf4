/*
 * Adds up the light of lamps.
 *
 * Invariant: every cell that is not dark is in the list `lit`, once. So a cast darkens only those,
 * and costs nothing for the rest of the grid.
 */
#include "grid/array.h"
#include "grid/grid.h"

struct gr_light {
    const gr_grid *grid;
    gr_sight *sight;
    gr_rgb *colours; /* by the grid's index */
    uint32_t *lit;
    size_t lit_count, lit_capacity;
};

gr_light *gr_light_new(const gr_grid *grid)
{
    gr_light *light = grid ? calloc(1, sizeof *light) : NULL;
    if (!light)
        return NULL;

    light->grid = grid;
    light->sight = gr_sight_new(grid);
    light->colours = calloc(grid->size, sizeof *light->colours);
    if (light->sight && light->colours)
        return light;
    gr_light_free(light);
    return NULL;
}

void gr_light_free(gr_light *light)
{
    if (!light)
        return;
    gr_sight_free(light->sight);
    free(light->colours);
    free(light->lit);
    free(light);
}

static void darken(gr_light *light)
{
    for (size_t i = 0; i < light->lit_count; i++)
        light->colours[light->lit[i]] = (gr_rgb){0};
    light->lit_count = 0;
}

/* Measures as the radius of a cast does. */
static uint32_t squared_distance(gr_moves moves, gr_point from, gr_point to)
{
    const int32_t dx = to.x - from.x, dy = to.y - from.y, steps = fewest_steps(moves, from, to);
    return (uint32_t)(moves == GR_MOVES_HEX ? steps * steps : dx * dx + dy * dy);
}

/*
 * Returns a lamp's strength at a distance d, from 256 down to 1. It is (1 - d^2 / R^2)^2, where R
 * is one more than the radius. That curve is level at both ends, so a pool of light has neither a
 * spike in the middle nor a hard rim.
 */
static uint32_t strength(int32_t radius, uint32_t squared)
{
    const uint64_t reach = (uint64_t)radius + 1;
    const uint64_t nearness = 65536 - ((uint64_t)squared << 16) / (reach * reach);
    return 1 + (uint32_t)(255 * nearness * nearness >> 32);
}

/* It rounds up, so that no part of a lamp's colour fades out within the radius. */
static uint8_t add_part(uint8_t sum, uint8_t part, uint32_t strength)
{
    return (uint8_t)min_i32(sum + (int32_t)((part * strength + 255) / 256), UINT8_MAX);
}

static gr_status add_lamp(gr_light *light, gr_lamp lamp)
{
    const gr_status status =
        lamp.radius > 0 ? gr_sight_cast(light->sight, lamp.cell, lamp.radius) : GR_INVALID;
    if (status != GR_OK || !(lamp.colour.r | lamp.colour.g | lamp.colour.b))
        return status;

    size_t count;
    const gr_point *cells = gr_sight_cells(light->sight, &count);
    uint32_t *lit =
        gr_array_reserve(light->lit, &light->lit_capacity, light->lit_count + count, sizeof *lit);
    if (!lit)
        return GR_NO_MEMORY;
    light->lit = lit;

    for (size_t i = 0; i < count; i++) {
        const uint32_t index = grid_index(light->grid, cells[i]);
        const uint32_t here =
            strength(lamp.radius, squared_distance(light->grid->moves, lamp.cell, cells[i]));
        const gr_rgb sum = light->colours[index];
        if (!(sum.r | sum.g | sum.b))
            lit[light->lit_count++] = index;
        light->colours[index] =
            (gr_rgb){add_part(sum.r, lamp.colour.r, here), add_part(sum.g, lamp.colour.g, here),
                     add_part(sum.b, lamp.colour.b, here)};
    }
    return GR_OK;
}

gr_status gr_light_cast(gr_light *light, const gr_lamp *lamps, size_t count)
{
    gr_status status = lamps || count == 0 ? GR_OK : GR_INVALID;

    darken(light);
    for (size_t i = 0; status == GR_OK && i < count; i++)
        status = add_lamp(light, lamps[i]);
    if (status != GR_OK)
        darken(light);
    return status;
}

gr_rgb gr_light_at(const gr_light *light, gr_point cell)
{
    return grid_contains(light->grid, cell) ? light->colours[grid_index(light->grid, cell)]
                                            : (gr_rgb){0};
}
