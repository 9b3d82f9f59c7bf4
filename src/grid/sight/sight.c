/* Owns the memory of a sight, and starts each cast. */
#include "grid/sight/sight.h"

#include "grid/array.h"
#include "grid/grid.h"

enum { MAX_RADIUS = 2 * GR_MAX_SIDE }; /* it covers any grid, and its square fits 31 bits */

gr_sight *gr_sight_new(const gr_grid *grid)
{
    gr_sight *sight = grid ? calloc(1, sizeof *sight) : NULL;
    if (sight) {
        sight->grid = grid;
        sight->cast_near = gr_near_fastest_caster();
    }
    return sight;
}

void gr_sight_free(gr_sight *sight)
{
    if (!sight)
        return;
    free(sight->sectors);
    free(sight->cells);
    free(sight->line);
    free(sight);
}

bool gr_sight_grow(gr_sight *sight, size_t more_sectors, size_t more_cells)
{
    struct sector *sectors = gr_array_reserve(sight->sectors, &sight->sector_capacity,
                                              sight->sector_count + more_sectors, sizeof *sectors);
    if (!sectors)
        return false;
    sight->sectors = sectors;

    gr_point *cells = gr_array_reserve(sight->cells, &sight->cell_capacity,
                                       sight->cell_count + more_cells, sizeof *cells);
    if (!cells)
        return false;
    sight->cells = cells;
    return true;
}

static bool cast_near(gr_sight *sight, int32_t radius)
{
    if (!sight_reserve(sight, 1, NEAR_CELLS))
        return false;
    sight->cell_count =
        sight->cast_near(sight->grid, sight->origin, radius, &sight->near, sight->cells);
    return true;
}

static bool shadowcast(gr_sight *sight, int32_t radius)
{
    if (!sight_reserve(sight, 1, 1))
        return false;
    sight->cells[sight->cell_count++] = sight->origin;
    return sight->grid->moves == GR_MOVES_HEX ? gr_shadowcast_hexagons(sight, radius)
                                              : gr_shadowcast_squares(sight, radius);
}

/* Makes the sight see nothing, and returns the reason. */
static gr_status refuse(gr_sight *sight, gr_status reason)
{
    sight->cell_count = 0;
    return reason;
}

gr_status gr_sight_cast(gr_sight *sight, gr_point origin, int32_t radius)
{
    if (!grid_contains(sight->grid, origin))
        return refuse(sight, GR_OUTSIDE);
    if (radius < 0)
        return refuse(sight, GR_INVALID);

    sight->origin = origin;
    sight->in_cone = false;
    sight->sector_count = sight->cell_count = 0;
    radius = radius == 0 ? MAX_RADIUS : min_i32(radius, MAX_RADIUS);
    sight->is_near = radius <= NEAR_RADIUS && sight->grid->moves != GR_MOVES_HEX;
    if (!(sight->is_near ? cast_near(sight, radius) : shadowcast(sight, radius)))
        return refuse(sight, GR_NO_MEMORY);
    return GR_OK;
}

gr_status gr_sight_cast_cone(gr_sight *sight, gr_point origin, int32_t radius, gr_point toward,
                             int32_t degrees)
{
    if (degrees < 1 || degrees > FULL_TURN || gr_point_equal(toward, origin))
        return refuse(sight, GR_INVALID);
    const gr_status status = gr_sight_cast(sight, origin, radius);
    if (status != GR_OK)
        return status;

    size_t kept = 0;
    sight->in_cone = true;
    sight->cone = gr_cone_make(sight->grid->moves, origin, toward, degrees);
    for (size_t i = 0; i < sight->cell_count; i++) {
        sight->cells[kept] = sight->cells[i];
        kept += gr_cone_contains(&sight->cone, sight->cells[i]);
    }
    sight->cell_count = kept;
    return GR_OK;
}
