/* Casts sight outwards a row at a time, reading each row's transparent cells as a word of bits. */
#include "grid/sight/sight.h"

#include <string.h>

#include "grid/array.h"
#include "grid/grid.h"

enum {
    QUADRANTS = 4,
    MAX_RADIUS = 2 * GR_MAX_SIDE, /* a radius that covers any grid, and whose square fits */
    CELLS_PER_WRITE = 12,         /* cells listed at once */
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
    two_cells column_mask;          /* all ones for the coordinate that changes along a row */
    struct bit_lines lines;         /* the grid's rows or its columns, whichever lie across it */
    int32_t line, ahead;            /* the origin's line, and the step to the next depth */
    int32_t min_column, max_column; /* the columns at the grid's sides */
    int32_t max_depth;              /* the last depth in both the grid and the radius */
    int32_t omits_diagonals;        /* 1 if the diagonals belong to its neighbours */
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

static inline bool reserve(gr_sight *sight, size_t more_sectors, size_t more_cells)
{
    return (sight->sector_count + more_sectors <= sight->sector_capacity &&
            sight->cell_count + more_cells <= sight->cell_capacity) ||
           grow(sight, more_sectors, more_cells);
}

static inline int32_t line_at(const struct quadrant *quadrant, int32_t depth)
{
    return quadrant->line + depth * quadrant->ahead;
}

/* Returns a bit for each transparent cell of a row, from `column` on. */
static inline uint64_t read_row(const struct quadrant *quadrant, int32_t depth, int32_t column)
{
    return bits_from(&quadrant->lines, line_at(quadrant, depth), column - quadrant->min_column);
}

/*
 * Returns `kept` if `keeps` is true, or else the slope between a cell and the one before it.
 * Indexing a table avoids an unpredictable branch.
 */
static inline struct slope edge_before(int32_t depth, int32_t column, bool keeps, struct slope kept)
{
    const struct slope choices[] = {{2 * column - 1, 2 * depth}, kept};
    return choices[keeps];
}

/* Queues a sector in the next row for each run of transparent cells from `low` to `high`. */
static void queue_next_row(gr_sight *sight, const struct quadrant *quadrant,
                           const struct sector *sector, int32_t low, int32_t high)
{
    struct sector *next = sight->sectors + sight->sector_count;
    const int32_t depth = sector->depth;
    int32_t last_end = low - 1;

    for (int32_t base = low; base <= high; base += BITS_PER_LOAD) {
        const uint64_t wanted = (UINT64_C(1) << min_i32(high - base + 1, BITS_PER_LOAD)) - 1;
        for (uint64_t clear = read_row(quadrant, depth, base) & wanted; clear;) {
            /* Adding a run's lowest bit carries through the run, and sets the bit just past it. */
            const uint64_t carried = clear + (clear & -clear);
            const int32_t from = base + __builtin_ctzll(clear),
                          to = base + __builtin_ctzll(carried);
            clear &= carried;

            if (from != last_end) { /* otherwise the run continues from the last word */
                next->start = edge_before(depth, from, from == low, sector->start);
                next->depth = depth + 1;
                next->facing = sector->facing;
                next++;
            }
            next[-1].end = edge_before(depth, to, to > high, sector->end);
            last_end = to;
        }
    }
    sight->sector_count = (size_t)(next - sight->sectors);
}

/*
 * Lists a sector's cells. It writes CELLS_PER_WRITE at a time, past the end if need be, so that a
 * short row has no unpredictable loop.
 */
static void list_cells(gr_sight *sight, const struct quadrant *quadrant,
                       const struct sector *sector)
{
    const two_cells column_mask = quadrant->column_mask, second = {0, 0, 1, 1};
    two_cells pair = (column_mask & (second + (sector->first - quadrant->min_column))) |
                     (~column_mask & line_at(quadrant, sector->depth));
    const size_t count = (size_t)max_i32(sector->last - sector->first + 1, 0);
    gr_point *cell = sight->cells + sight->cell_count, *const end = cell + count;

    sight->cell_count += count;
    do {
#pragma GCC unroll 8
        for (int i = 0; i < CELLS_PER_WRITE; i += 2, cell += 2, pair += column_mask & 2)
            memcpy(cell, &pair, sizeof pair);
    } while (cell < end);
}

/*
 * Works out which cells of a sector are seen, lists them, and queues the sectors behind it. Columns
 * beyond `half_width` or the grid's side are skipped, as their shadows fall only further out.
 */
static void scan_sector(gr_sight *sight, const struct quadrant *quadrant, struct sector *sector,
                        int32_t half_width)
{
    const int32_t depth = sector->depth, last_owned = depth - quadrant->omits_diagonals;
    const int32_t low =
        max_i32(column_ties_up(sector->start, depth), max_i32(quadrant->min_column, -half_width));
    const int32_t high =
        min_i32(column_ties_down(sector->end, depth), min_i32(quadrant->max_column, half_width));

    if (low > high) {
        sector->first = low;
        sector->last = high;
        return;
    }
    /* An end is unseen if it is floor whose centre is in shadow. */
    const uint64_t low_unseen =
        (side_of_slope(sector->start, depth, low) < 0) & read_row(quadrant, depth, low);
    const uint64_t high_unseen =
        (side_of_slope(sector->end, depth, high) > 0) & read_row(quadrant, depth, high);
    sector->first = max_i32(low + (int32_t)low_unseen, -last_owned);
    sector->last = min_i32(high - (int32_t)high_unseen, last_owned);

    if (depth < quadrant->max_depth)
        queue_next_row(sight, quadrant, sector, low, high);
    list_cells(sight, quadrant, sector);
}

/* The list of sectors is also the queue: scanning one appends those behind it. */
static bool cast(gr_sight *sight, int32_t radius)
{
    const gr_grid *grid = sight->grid;
    const struct bit_lines rows = grid->transparent.rows, columns = grid->transparent.columns;
    const gr_point origin = sight->origin,
                   rest = {grid->width - 1 - origin.x, grid->height - 1 - origin.y};
    const struct quadrant quadrants[QUADRANTS] = {
        [GR_EAST] =
            {{0, -1, 0, -1}, columns, origin.x, 1, -origin.y, rest.y, min_i32(rest.x, radius), 1},
        [GR_SOUTH] =
            {{-1, 0, -1, 0}, rows, origin.y, 1, -origin.x, rest.x, min_i32(rest.y, radius), 0},
        [GR_WEST] = {{0, -1, 0, -1},
                     columns,
                     origin.x,
                     -1,
                     -origin.y,
                     rest.y,
                     min_i32(origin.x, radius),
                     1},
        [GR_NORTH] =
            {{-1, 0, -1, 0}, rows, origin.y, -1, -origin.x, rest.x, min_i32(origin.y, radius), 0},
    };

    if (!reserve(sight, QUADRANTS, 1))
        return false;
    sight->cells[sight->cell_count++] = origin;
    for (gr_direction facing = GR_EAST; facing <= GR_NORTH; facing++)
        if (quadrants[facing].max_depth > 0)
            sight->sectors[sight->sector_count++] =
                (struct sector){.start = {-2, 2}, .end = {2, 2}, .depth = 1, .facing = facing};

    int32_t half_width = radius;
    for (size_t done = 0, depth = 1; done < sight->sector_count; depth++) {
        /* A quadrant's row has 2 * depth + 1 cells. A wall or a sector's end follows each run. */
        const size_t end = sight->sector_count;
        if (!reserve(sight, QUADRANTS * (depth + 1) + end - done,
                     QUADRANTS * (2 * depth + 1) + CELLS_PER_WRITE))
            return false;
        while (half_width * half_width + (int32_t)(depth * depth) > radius * radius)
            half_width--;
        for (struct sector *sectors = sight->sectors; done < end; done++)
            scan_sector(sight, &quadrants[sectors[done].facing], &sectors[done], half_width);
    }
    return true;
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
