/* Casts sight outwards a row at a time, reading each row's transparent cells as a word of bits. */
#include "grid/sight/sight.h"

#include <string.h>

#include "grid/array.h"
#include "grid/grid.h"

enum {
    QUADRANTS = 4,
    FURTHEST = 2 * GR_MAX_SIDE, /* a radius that covers any grid, and whose square fits */
    BATCH = 12,                 /* cells listed at once */
};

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

/* Two gr_points side by side. */
typedef int32_t two_cells __attribute__((vector_size(2 * sizeof(gr_point))));

/* How a quadrant lies in the grid. */
struct quadrant {
    two_cells across;       /* all ones for the coordinate that changes along a row */
    struct bit_lines lines; /* the grid's rows or its columns, whichever lie across it */
    int32_t line, ahead;    /* the origin's line, and the step to the next depth */
    int32_t least, most;    /* the columns at the grid's sides */
    int32_t deepest;        /* the last depth in both the grid and the radius */
    int32_t disowned;       /* 1 if the diagonals belong to its neighbours */
};

static bool grow(gr_sight *sight, size_t more_sectors, size_t more_cells)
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

static inline bool make_room(gr_sight *sight, size_t more_sectors, size_t more_cells)
{
    return (sight->sector_count + more_sectors <= sight->sector_capacity &&
            sight->cell_count + more_cells <= sight->cell_capacity) ||
           grow(sight, more_sectors, more_cells);
}

static inline int32_t line_at(const struct quadrant *quadrant, int32_t depth)
{
    return quadrant->line + depth * quadrant->ahead;
}

/* A bit for each transparent cell of a row, from `column` on. */
static inline uint64_t read_row(const struct quadrant *quadrant, int32_t depth, int32_t column)
{
    return bits_from(&quadrant->lines, line_at(quadrant, depth), column - quadrant->least);
}

/* The slope between a cell and the one before it, or else `kept`. A table spares a guess. */
static inline struct slope edge_before(int32_t depth, int32_t column, bool keeps, struct slope kept)
{
    const struct slope choices[] = {{2 * column - 1, 2 * depth}, kept};
    return choices[keeps];
}

/* Queues a sector in the next row for each run of transparent cells from `low` to `high`. */
static void pass_light(gr_sight *sight, const struct quadrant *quadrant, const struct sector *lit,
                       int32_t low, int32_t high)
{
    struct sector *next = sight->sectors + sight->sector_count;
    const int32_t depth = lit->depth;
    int32_t last_end = low - 1;

    for (int32_t base = low; base <= high; base += BITS_AT_ONCE) {
        const uint64_t wanted = (UINT64_C(1) << lesser(high - base + 1, BITS_AT_ONCE)) - 1;
        for (uint64_t clear = read_row(quadrant, depth, base) & wanted; clear;) {
            /* Adding a run's lowest bit carries through the run, and sets the bit just past it. */
            const uint64_t carried = clear + (clear & -clear);
            const int32_t from = base + __builtin_ctzll(clear),
                          to = base + __builtin_ctzll(carried);
            clear &= carried;

            if (from != last_end) { /* or else the run goes on from the last word */
                next->start = edge_before(depth, from, from == low, lit->start);
                next->depth = depth + 1;
                next->facing = lit->facing;
                next++;
            }
            next[-1].end = edge_before(depth, to, to > high, lit->end);
            last_end = to;
        }
    }
    sight->sector_count = (size_t)(next - sight->sectors);
}

/* Writes whole batches, past the end if need be, to spare a guess at a short row's length. */
static void list_cells(gr_sight *sight, const struct quadrant *quadrant,
                       const struct sector *sector)
{
    const two_cells across = quadrant->across, second = {0, 0, 1, 1};
    two_cells pair = (across & (second + (sector->first - quadrant->least))) |
                     (~across & line_at(quadrant, sector->depth));
    const size_t count = (size_t)greater(sector->last - sector->first + 1, 0);
    gr_point *cell = sight->cells + sight->cell_count, *const end = cell + count;

    sight->cell_count += count;
    do {
#pragma GCC unroll 8
        for (int i = 0; i < BATCH; i += 2, cell += 2, pair += across & 2)
            memcpy(cell, &pair, sizeof pair);
    } while (cell < end);
}

/*
 * Lights a sector. Columns past `reach` or the grid's side are left out, which is safe because
 * their shadows fall only further out.
 */
static void scan(gr_sight *sight, const struct quadrant *quadrant, struct sector *lit,
                 int32_t reach)
{
    const int32_t depth = lit->depth, owned = depth - quadrant->disowned;
    const int32_t low = greater(column_above(lit->start, depth), greater(quadrant->least, -reach));
    const int32_t high = lesser(column_below(lit->end, depth), lesser(quadrant->most, reach));

    if (low > high) {
        lit->first = low;
        lit->last = high;
        return;
    }
    /* An end is unseen if it is floor whose centre is in shadow. */
    const uint64_t low_unseen =
        (side_of_slope(lit->start, depth, low) < 0) & read_row(quadrant, depth, low);
    const uint64_t high_unseen =
        (side_of_slope(lit->end, depth, high) > 0) & read_row(quadrant, depth, high);
    lit->first = greater(low + (int32_t)low_unseen, -owned);
    lit->last = lesser(high - (int32_t)high_unseen, owned);

    if (depth < quadrant->deepest)
        pass_light(sight, quadrant, lit, low, high);
    list_cells(sight, quadrant, lit);
}

/* The sectors are their own queue: each one scanned appends those behind it. */
static bool cast(gr_sight *sight, int32_t radius)
{
    const gr_grid *grid = sight->grid;
    const struct bit_lines rows = grid->transparent.rows, columns = grid->transparent.columns;
    const gr_point origin = sight->origin,
                   rest = {grid->width - 1 - origin.x, grid->height - 1 - origin.y};
    const struct quadrant quadrants[QUADRANTS] = {
        [GR_EAST] =
            {{0, -1, 0, -1}, columns, origin.x, 1, -origin.y, rest.y, lesser(rest.x, radius), 1},
        [GR_SOUTH] =
            {{-1, 0, -1, 0}, rows, origin.y, 1, -origin.x, rest.x, lesser(rest.y, radius), 0},
        [GR_WEST] =
            {{0, -1, 0, -1}, columns, origin.x, -1, -origin.y, rest.y, lesser(origin.x, radius), 1},
        [GR_NORTH] =
            {{-1, 0, -1, 0}, rows, origin.y, -1, -origin.x, rest.x, lesser(origin.y, radius), 0},
    };

    if (!make_room(sight, QUADRANTS, 1))
        return false;
    sight->cells[sight->cell_count++] = origin;
    for (gr_direction facing = GR_EAST; facing <= GR_NORTH; facing++)
        if (quadrants[facing].deepest > 0)
            sight->sectors[sight->sector_count++] =
                (struct sector){.start = {-2, 2}, .end = {2, 2}, .depth = 1, .facing = facing};

    int32_t reach = radius;
    for (size_t done = 0, depth = 1; done < sight->sector_count; depth++) {
        /* A quadrant's row has 2 * depth + 1 cells. A wall or a sector's end follows each run. */
        const size_t end = sight->sector_count;
        if (!make_room(sight, QUADRANTS * (depth + 1) + end - done,
                       QUADRANTS * (2 * depth + 1) + BATCH))
            return false;
        while (reach * reach + (int32_t)(depth * depth) > radius * radius)
            reach--;
        for (struct sector *sectors = sight->sectors; done < end; done++)
            scan(sight, &quadrants[sectors[done].facing], &sectors[done], reach);
    }
    return true;
}

gr_status gr_sight_cast(gr_sight *sight, gr_point origin, int32_t radius)
{
    sight->sector_count = sight->cell_count = 0;
    if (!grid_holds(sight->grid, origin))
        return GR_OUTSIDE;
    if (radius < 0)
        return GR_INVALID;
    sight->origin = origin;
    if (cast(sight, radius == 0 ? FURTHEST : lesser(radius, FURTHEST)))
        return GR_OK;
    sight->sector_count = sight->cell_count = 0;
    return GR_NO_MEMORY;
}
