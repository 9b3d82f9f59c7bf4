/*
 * Casts sight up to NEAR_RADIUS, in all eight octants at once.
 *
 * Each octant has a lane of a vector, and each of its slivers (see slivers.h) a bit in that lane.
 * A ring is the four rows at one depth. Invariant: before each ring, a sliver's bit in `lit` is set
 * if no nearer wall covers it. So a wall is seen if any of its slivers is lit, and floor if one at
 * its centre is, as in sight.h.
 *
 * Shadowcasting spends most of its time on branches that cannot be predicted. Here every loop has a
 * fixed length and is unrolled, so a cast does the same work on any map, and does not branch.
 */
#include "grid/sight/near.h"

#include <string.h>

#include "grid/grid.h"
#include "grid/sight/slivers.h"
#include "grid/specialised.h"

/* For each depth from 1, the columns of an octant that are in the largest disc. */
static const int32_t octant_columns[NEAR_RADIUS + 1] = {2, 3, 4, 5, 6, 6, 4, 1, 0};

#define COLUMN_BIT(column) (1 << (CENTRE_BIT + (column)))
#define COLUMN_BITS(first, last) (COLUMN_BIT((last) + 1) - COLUMN_BIT(first))

/* ---- Reading the grid ------------------------------------------------------------------------ */

/*
 * Reads the two opposite quadrants whose rows lie along `lines`, of which there are `count`. Past
 * the edge of the grid it reads the last line again, whose shadows fall only out there.
 */
SPECIALISED void read_quadrants(struct near_rows *rows, gr_direction forwards,
                                struct bit_lines lines, int32_t count, int32_t line,
                                int32_t position)
{
    const uint8_t *start = byte_containing(&lines, 0, position - CENTRE_BIT);
    const uint32_t shift = (uint32_t)(position - CENTRE_BIT) % 8;
    const ptrdiff_t pitch = (ptrdiff_t)lines.pitch, last = (count - 1) * pitch;
    ptrdiff_t ahead = line * pitch, behind = ahead;

#pragma GCC unroll 8
    for (int32_t ring = 0; ring < NEAR_RADIUS; ring++) {
        ahead = ahead + pitch < last ? ahead + pitch : last;
        behind = behind - pitch > 0 ? behind - pitch : 0;
        rows->bits[ring][forwards] = (uint16_t)(load_u64_le(start + ahead) >> shift);
        rows->bits[ring][opposite_direction(forwards)] =
            (uint16_t)(load_u64_le(start + behind) >> shift);
    }
}

/* ---- Casting --------------------------------------------------------------------------------- */

/* A vector of octants, as its two halves. Each half is laid out as a ring of near_rows is. */
typedef uint64_t halves __attribute__((vector_size(sizeof(octants))));

/* Finds the cells of a ring that are seen, and darkens the slivers behind its walls. */
SPECIALISED void scan_ring(struct near_view *view, int32_t ring, octants *lit)
{
    octants shadow = {0}, seen = {0};
    uint64_t rows;

    memcpy(&rows, view->transparent.bits[ring], sizeof rows);
#pragma GCC unroll 6
    for (int32_t column = 0; column < octant_columns[ring]; column++) {
        const struct cell_slivers *slivers = &gr_cell_slivers[ring][column];
        const uint16_t on = (uint16_t)COLUMN_BIT(column), back = (uint16_t)COLUMN_BIT(-column);
        const octants bit = {on, on, on, on, back, back, back, back};
        const octants wall = (octants)(((octants)(halves){rows, rows} & bit) == 0) & slivers->width;

        seen |= ~(octants)(((wall | slivers->centre) & *lit) == 0) & bit;
        /* A shadow falls on its own column and those beyond, which the next ring may not have. */
        if (column < octant_columns[ring + 1])
            shadow |= wall;
    }
    *lit &= ~shadow;
    rows = ((halves)seen)[0] | ((halves)seen)[1];
    memcpy(view->seen.bits[ring], &rows, sizeof rows);
}

/*
 * A ring's columns as far as `last` either way. FULL is a ring as far as its diagonals, which
 * belong to the south and the north.
 */
/* clang-format off */
#define ROW(last) COLUMN_BITS(-(last), last)
#define PART(last) {ROW(last), ROW(last), ROW(last), ROW(last)}
#define FULL(depth) {ROW((depth)-1), ROW(depth), ROW((depth)-1), ROW(depth)}
/* clang-format on */

/* The disc of each radius from 1. */
static const struct near_rows discs[NEAR_RADIUS] = {
    {{PART(0)}},
    {{FULL(1), PART(0)}},
    {{FULL(1), FULL(2), PART(0)}},
    {{FULL(1), FULL(2), PART(2), PART(0)}},
    {{FULL(1), FULL(2), FULL(3), PART(3), PART(0)}},
    {{FULL(1), FULL(2), FULL(3), FULL(4), PART(3), PART(0)}},
    {{FULL(1), FULL(2), FULL(3), FULL(4), PART(4), PART(3), PART(0)}},
    {{FULL(1), FULL(2), FULL(3), FULL(4), FULL(5), PART(5), PART(3), PART(0)}},
};

typedef int16_t two_rings __attribute__((vector_size(2 * QUADRANTS * sizeof(int16_t))));

/* Keeps only the cells that are both in the disc and on the grid. */
SPECIALISED void clip(struct near_rows *seen, const gr_grid *grid, gr_point origin, int32_t radius)
{
    const int16_t east = (int16_t)(grid->width - 1 - origin.x), west = (int16_t)origin.x;
    const int16_t south = (int16_t)(grid->height - 1 - origin.y), north = (int16_t)origin.y;
    const int16_t along_x =
        (int16_t)COLUMN_BITS(-min_i32(west, CENTRE_BIT), min_i32(east, CENTRE_BIT));
    const int16_t along_y =
        (int16_t)COLUMN_BITS(-min_i32(north, CENTRE_BIT), min_i32(south, CENTRE_BIT));
    const two_rings columns = {along_y, along_x, along_y, along_x,
                               along_y, along_x, along_y, along_x};
    const two_rings depths = {east, south, west, north, east, south, west, north};

#pragma GCC unroll 4
    for (int32_t ring = 0; ring < NEAR_RADIUS; ring += 2) {
        const two_rings rings = (two_rings){0, 0, 0, 0, 1, 1, 1, 1} + (int16_t)ring;
        two_rings cells, disc;

        memcpy(&cells, &seen->bits[ring], sizeof cells);
        memcpy(&disc, &discs[radius - 1].bits[ring], sizeof disc);
        cells &= disc & columns & (rings < depths);
        memcpy(&seen->bits[ring], &cells, sizeof cells);
    }
}

/* ---- Listing --------------------------------------------------------------------------------- */

enum { CELLS_PER_PICK = 4, PICKS = 1 << CELLS_PER_PICK };

/* Four gr_points side by side, and the same at any place in a list. */
typedef int32_t four_cells __attribute__((vector_size(CELLS_PER_PICK * sizeof(gr_point))));
typedef four_cells listed_cells __attribute__((aligned(4), may_alias));

/* For each number below PICKS, how many bits are set, and their places from the lowest. */
/* clang-format off */
#define EACH_PICK(row)                                                                             \
    row(0, 0, 0, 0, 0), row(1, 0, 0, 0, 0), row(1, 1, 0, 0, 0), row(2, 0, 1, 0, 0),                \
    row(1, 2, 0, 0, 0), row(2, 0, 2, 0, 0), row(2, 1, 2, 0, 0), row(3, 0, 1, 2, 0),                \
    row(1, 3, 0, 0, 0), row(2, 0, 3, 0, 0), row(2, 1, 3, 0, 0), row(3, 0, 1, 3, 0),                \
    row(2, 2, 3, 0, 0), row(3, 0, 2, 3, 0), row(3, 1, 2, 3, 0), row(4, 0, 1, 2, 3)
#define ALONG_X(count, a, b, c, d) {a, 0, b, 0, c, 0, d, 0}
#define ALONG_Y(count, a, b, c, d) {0, a, 0, b, 0, c, 0, d}
#define SIZE(count, a, b, c, d) {(count) * sizeof(gr_point)}
/* clang-format on */

/* Both tables have the same stride, so that one offset serves for either. */
static const struct {
    four_cells steps[2][PICKS]; /* down a column, and along a row */
    struct {
        _Alignas(sizeof(four_cells)) size_t bytes;
    } sizes[PICKS];
} picks = {{{EACH_PICK(ALONG_Y)}, {EACH_PICK(ALONG_X)}}, {EACH_PICK(SIZE)}};

/*
 * Lists the cells of a row that are seen, and returns the list's new end. It takes four columns at
 * a time, and writes four cells with those that are seen first. The next write covers the others.
 */
SPECIALISED gr_point *list_row(gr_point *end, const struct near_rows *seen, int32_t ring,
                               gr_direction quadrant, const four_cells *origin)
{
    const bool along_x = quadrant == GR_SOUTH || quadrant == GR_NORTH;
    const int32_t last = min_i32(octant_columns[ring] - 1, ring + along_x);
    const size_t bits = seen->bits[ring][quadrant];

#pragma GCC unroll 3
    for (int32_t column = -last; column <= last; column += CELLS_PER_PICK) {
        const struct wedge_cell first = {quadrant, ring + 1, column};
        const gr_point to = from_quadrant((gr_point){0, 0}, first);
        const size_t pick = (bits >> (CENTRE_BIT + column)) % PICKS;

        *(listed_cells *)end = *origin +
                               (four_cells){to.x, to.y, to.x, to.y, to.x, to.y, to.x, to.y} +
                               picks.steps[along_x][pick];
        end = (gr_point *)((char *)end + picks.sizes[pick].bytes);
    }
    return end;
}

SPECIALISED size_t list_cells(gr_point *cells, const struct near_rows *seen, gr_point at)
{
    const four_cells origin = {at.x, at.y, at.x, at.y, at.x, at.y, at.x, at.y};
    gr_point *end = cells;

    *end++ = at;
#pragma GCC unroll 8
    for (int32_t ring = 0; ring < NEAR_RADIUS; ring++)
#pragma GCC unroll 4
        for (gr_direction quadrant = GR_EAST; quadrant <= GR_NORTH; quadrant++)
            end = list_row(end, seen, ring, quadrant, &origin);
    return (size_t)(end - cells);
}

/* ---- One cast, compiled for each kind of processor ------------------------------------------- */

SPECIALISED size_t cast(const gr_grid *grid, gr_point origin, int32_t radius,
                        struct near_view *view, gr_point *cells)
{
    const struct bitmap *bitmap = &grid->transparent;
    octants lit = ~(octants){0};

    read_quadrants(&view->transparent, GR_EAST, bitmap->columns, grid->width, origin.x, origin.y);
    read_quadrants(&view->transparent, GR_SOUTH, bitmap->rows, grid->height, origin.y, origin.x);
#pragma GCC unroll 8
    for (int32_t ring = 0; ring < NEAR_RADIUS; ring++)
        scan_ring(view, ring, &lit);
    clip(&view->seen, grid, origin, radius);
    return list_cells(cells, &view->seen, origin);
}

size_t gr_near_cast(const gr_grid *grid, gr_point origin, int32_t radius, struct near_view *view,
                    gr_point *cells)
{
    return cast(grid, origin, radius, view, cells);
}

#if defined __x86_64__ || defined __i386__

/* Its wider vectors halve the writes to the list. */
__attribute__((target("avx2,bmi2"))) static size_t cast_with_avx2(const gr_grid *grid,
                                                                  gr_point origin, int32_t radius,
                                                                  struct near_view *view,
                                                                  gr_point *cells)
{
    return cast(grid, origin, radius, view, cells);
}

near_caster *gr_near_fastest_caster(void)
{
    __builtin_cpu_init(); /* in case a constructor calls this before the compiler's own has run */
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? cast_with_avx2
                                                                            : gr_near_cast;
}

#else

near_caster *gr_near_fastest_caster(void)
{
    return gr_near_cast;
}

#endif
