/* Casts sight outwards a row at a time, reading each row's transparent cells as a word of bits. */
#include "lib/sight.h"

#include <string.h>

#include "lib/array.h"

enum {
    QUADRANTS = 4,
    CHUNK = 56, /* cells read at once: what is left of a word that starts on a byte */
    FURTHEST = 2 * GR_MAX_SIDE, /* a radius that covers any grid, and whose square fits */
    BATCH = 8,                  /* cells listed at once */
};

gr_sight *gr_sight_new(const gr_grid *grid)
{
    gr_sight *sight = calloc(1, sizeof *sight);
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

/* How much of a quadrant is in the grid. */
struct quadrant {
    int32_t least, most; /* columns */
    int32_t deepest;     /* also within the radius */
};

static int32_t lesser(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static bool make_room(gr_sight *sight, size_t more_sectors, size_t more_cells)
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

/* A bit for each transparent cell among `count` in a sector's row, from `column` on. */
static uint64_t read_row(const gr_sight *sight, const struct sector *sector, int32_t column,
                         int32_t count)
{
    uint64_t clear = 0;
    for (int32_t i = 0; i < count; i++) {
        const gr_point cell =
            cell_in_quadrant(sight->origin, sector->facing, sector->depth, column + i);
        clear |= (uint64_t)gr_grid_transparent(sight->grid, cell) << i;
    }
    return clear;
}

/* The slope between a cell and the one before it. */
static struct slope edge_before(int32_t depth, int32_t column)
{
    return (struct slope){2 * column - 1, 2 * depth};
}

/* Queues a sector in the next row for each run of transparent cells from `low` to `high`. */
static void pass_light(gr_sight *sight, const struct sector *lit, int32_t low, int32_t high)
{
    struct sector *next = sight->sectors + sight->sector_count;
    int32_t last_end = low - 1;

    for (int32_t base = low; base <= high; base += CHUNK) {
        for (uint64_t clear = read_row(sight, lit, base, lesser(high - base + 1, CHUNK)); clear;) {
            /* Adding a run's lowest bit carries through the run, and sets the bit just past it. */
            const uint64_t carried = clear + (clear & -clear);
            const int32_t from = base + __builtin_ctzll(clear),
                          to = base + __builtin_ctzll(carried);
            clear &= carried;

            if (from != last_end) { /* or else the run goes on from the last chunk */
                next->start = from == low ? lit->start : edge_before(lit->depth, from);
                next->depth = lit->depth + 1;
                next->facing = lit->facing;
                next++;
            }
            next[-1].end = to > high ? lit->end : edge_before(lit->depth, to);
            last_end = to;
        }
    }
    sight->sector_count = (size_t)(next - sight->sectors);
}

/* Writes whole batches, past the end if need be, so that a short row takes no guess at its length.
 */
static void list_cells(gr_sight *sight, const struct sector *sector)
{
    typedef int32_t two_cells __attribute__((vector_size(2 * sizeof(gr_point))));

    const gr_point first =
        cell_in_quadrant(sight->origin, sector->facing, sector->depth, sector->first);
    const int32_t dx = is_upright(sector->facing), dy = !dx;
    const int32_t count = greater(sector->last - sector->first + 1, 0);
    const two_cells stride = {2 * dx, 2 * dy, 2 * dx, 2 * dy};
    two_cells pair = {first.x, first.y, first.x + dx, first.y + dy};
    gr_point *cell = sight->cells + sight->cell_count, *const end = cell + count;

    do {
#pragma GCC unroll 4
        for (int i = 0; i < BATCH; i += 2, cell += 2, pair += stride)
            memcpy(cell, &pair, sizeof pair);
    } while (cell < end);
    sight->cell_count += (size_t)count;
}

/*
 * Lights a sector. Columns past `reach` or the grid's side are left out, which is safe because
 * their shadows fall only further out.
 */
static bool scan(gr_sight *sight, size_t index, const struct quadrant *quadrant, int32_t reach)
{
    struct sector lit = sight->sectors[index];
    const int32_t depth = lit.depth, owned = depth - !is_upright(lit.facing);
    const int32_t low = greater(column_above(lit.start, depth), greater(quadrant->least, -reach));
    const int32_t high = lesser(column_below(lit.end, depth), lesser(quadrant->most, reach));

    lit.first = low;
    lit.last = high;
    if (low <= high) {
        const size_t width = (size_t)(high - low) + 1;
        if (!make_room(sight, width / 2 + 1, width + BATCH))
            return false;
        lit.first +=
            (side_of_slope(lit.start, depth, low) < 0) & (int32_t)read_row(sight, &lit, low, 1);
        lit.last -=
            (side_of_slope(lit.end, depth, high) > 0) & (int32_t)read_row(sight, &lit, high, 1);
        lit.first = greater(lit.first, -owned);
        lit.last = lesser(lit.last, owned);
        list_cells(sight, &lit);
        if (depth < quadrant->deepest)
            pass_light(sight, &lit, low, high);
    }
    sight->sectors[index].first = lit.first;
    sight->sectors[index].last = lit.last;
    return true;
}

/* The sectors are their own queue: each one scanned appends those behind it. */
static bool cast(gr_sight *sight, gr_rect bounds, int32_t radius)
{
    const gr_point origin = sight->origin,
                   rest = {bounds.w - 1 - origin.x, bounds.h - 1 - origin.y};
    const struct quadrant quadrants[QUADRANTS] = {
        [GR_EAST] = {-origin.y, rest.y, lesser(rest.x, radius)},
        [GR_SOUTH] = {-origin.x, rest.x, lesser(rest.y, radius)},
        [GR_WEST] = {-origin.y, rest.y, lesser(origin.x, radius)},
        [GR_NORTH] = {-origin.x, rest.x, lesser(origin.y, radius)},
    };

    if (!make_room(sight, QUADRANTS, 1))
        return false;
    sight->cells[sight->cell_count++] = origin;
    for (gr_direction facing = GR_EAST; facing <= GR_NORTH; facing++)
        if (quadrants[facing].deepest > 0)
            sight->sectors[sight->sector_count++] =
                (struct sector){.start = {-2, 2}, .end = {2, 2}, .depth = 1, .facing = facing};

    int32_t reach = radius;
    for (size_t i = 0; i < sight->sector_count; i++) {
        const struct sector *sector = &sight->sectors[i];
        while (reach * reach + sector->depth * sector->depth > radius * radius)
            reach--;
        if (!scan(sight, i, &quadrants[sector->facing], reach))
            return false;
    }
    return true;
}

gr_status gr_sight_cast(gr_sight *sight, gr_point origin, int32_t radius)
{
    const gr_rect bounds = gr_grid_bounds(sight->grid);

    sight->sector_count = sight->cell_count = 0;
    if (!gr_rect_contains(bounds, origin))
        return GR_OUTSIDE;
    if (radius < 0)
        return GR_INVALID;
    sight->origin = origin;
    if (cast(sight, bounds, radius == 0 ? FURTHEST : lesser(radius, FURTHEST)))
        return GR_OK;
    sight->sector_count = sight->cell_count = 0;
    return GR_NO_MEMORY;
}
