/* Owns the memory of a sight, and starts each cast. */
#include "grid/sight/sight.h"

#include "grid/array.h"
#include "grid/grid.h"

enum { MAX_RADIUS = 2 * GR_MAX_SIDE }; /* it covers any grid, and its square fits 31 bits */

gr_sight *gr_sight_new(const gr_grid *grid)
{
    gr_sight *sight = grid ? calloc(1, sizeof *sight) : NULL;
    if (sight)
        sight->grid = grid;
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

static bool cast(gr_sight *sight, int32_t radius)
{
    if (!sight_reserve(sight, 1, 1))
        return false;
    sight->cells[sight->cell_count++] = sight->origin;
    return sight->grid->moves == GR_MOVES_HEX ? gr_sight_cast_hexagons(sight, radius)
                                              : gr_sight_cast_squares(sight, radius);
}

gr_status gr_sight_cast(gr_sight *sight, gr_point origin, int32_t radius)
{
    sight->sector_count = sight->cell_count = 0;
    if (!grid_contains(sight->grid, origin))
        return GR_OUTSIDE;
    if (radius < 0)
        return GR_INVALID;
    sight->origin = origin;
    if (cast(sight, radius == 0 ? MAX_RADIUS : min_i32(radius, MAX_RADIUS)))
        return GR_OK;
    sight->sector_count = sight->cell_count = 0;
    return GR_NO_MEMORY;
}
