/* Casts sight on squares, reading each row's transparent cells as a word of bits. */
#include <string.h>

#include "grid/grid.h"
#include "grid/sight/shadowcast.h"
#include "grid/sight/wedges.h"

enum { CELLS_PER_WRITE = 12 };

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

static inline int32_t line_at(const struct quadrant *quadrant, int32_t depth)
{
    return quadrant->line + depth * quadrant->ahead;
}

static inline uint64_t read_row(const void *wedge, int32_t depth, int32_t column, int32_t count)
{
    const struct quadrant *quadrant = wedge;

    (void)count;
    return bits_from(&quadrant->lines, line_at(quadrant, depth), column - quadrant->min_column);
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

/* `half_width` is the number of columns on each side that are within the radius at this depth. */
static void scan_and_list(gr_sight *sight, const struct quadrant *quadrant, struct sector *sector,
                          int32_t half_width)
{
    const int32_t last_owned = sector->depth - quadrant->omits_diagonals;
    const struct row row = {
        .read = read_row,
        .wedge = quadrant,
        .min_column = max_i32(quadrant->min_column, -half_width),
        .max_column = min_i32(quadrant->max_column, half_width),
        .first_owned = -last_owned,
        .last_owned = last_owned,
        .max_depth = quadrant->max_depth,
    };

    if (scan_sector(sight, row, sector))
        list_cells(sight, quadrant, sector);
}

/* The list of sectors is also the queue: scanning one appends those behind it. */
bool gr_shadowcast_squares(gr_sight *sight, int32_t radius)
{
    const gr_grid *grid = sight->grid;
    const two_cells along_x = {-1, 0, -1, 0}, along_y = ~along_x;
    const struct bit_lines rows = grid->transparent.rows, columns = grid->transparent.columns;
    const gr_point origin = sight->origin,
                   rest = {grid->width - 1 - origin.x, grid->height - 1 - origin.y};
    const struct quadrant quadrants[QUADRANTS] = {
        [GR_EAST] = {along_y, columns, origin.x, 1, -origin.y, rest.y, min_i32(rest.x, radius), 1},
        [GR_SOUTH] = {along_x, rows, origin.y, 1, -origin.x, rest.x, min_i32(rest.y, radius), 0},
        [GR_WEST] = {along_y, columns, origin.x, -1, -origin.y, rest.y, min_i32(origin.x, radius),
                     1},
        [GR_NORTH] = {along_x, rows, origin.y, -1, -origin.x, rest.x, min_i32(origin.y, radius), 0},
    };

    if (!sight_reserve(sight, QUADRANTS, 0))
        return false;
    for (gr_direction facing = GR_EAST; facing <= GR_NORTH; facing++)
        if (quadrants[facing].max_depth > 0)
            sight->sectors[sight->sector_count++] =
                (struct sector){.start = {-2, 2}, .end = {2, 2}, .depth = 1, .wedge = facing};

    int32_t half_width = radius;
    for (size_t done = 0, depth = 1; done < sight->sector_count; depth++) {
        /* A quadrant's row has 2 * depth + 1 cells. A wall or a sector's end follows each run. */
        const size_t end = sight->sector_count;
        if (!sight_reserve(sight, QUADRANTS * (depth + 1) + end - done,
                           QUADRANTS * (2 * depth + 1) + CELLS_PER_WRITE))
            return false;
        while (half_width * half_width + (int32_t)(depth * depth) > radius * radius)
            half_width--;
        for (struct sector *sectors = sight->sectors; done < end; done++)
            scan_and_list(sight, &quadrants[sectors[done].wedge], &sectors[done], half_width);
    }
    return true;
}
