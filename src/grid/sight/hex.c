/*
 * Casts sight on hexagons.
 *
 * A sextant's row at depth d is the cells that are d steps from the origin, so the radius only
 * limits the depth. A slope from 0 to 1 moves on by no column or one in each row, and both moves
 * are steps between hexagons. So light follows chains of neighbours, and never passes between two
 * walls that touch. The opposite sextant of the far cell has the same rows, so sight is symmetric.
 */
#include "grid/grid.h"
#include "grid/sight/shadowcast.h"
#include "grid/sight/wedges.h"

struct sextant {
    const gr_grid *grid;
    gr_point origin;
    uint32_t number;
};

static gr_point cell_at(const struct sextant *sextant, int32_t depth, int32_t column)
{
    return from_sextant(sextant->origin, (struct wedge_cell){sextant->number, depth, column});
}

/* Two sextants have rows that are diagonals of the bitmap, so cells are read one at a time. */
static inline uint64_t read_row(const void *wedge, int32_t depth, int32_t column, int32_t count)
{
    const struct sextant *sextant = wedge;
    const gr_point across = sextant_across(sextant->number);
    gr_point cell = cell_at(sextant, depth, column);
    uint64_t bits = 0;

    for (int32_t i = 0; i < count; i++, cell.x += across.x, cell.y += across.y)
        bits |= (bits_from(&sextant->grid->transparent.rows, cell.y, cell.x) & 1) << i;
    return bits;
}

/* Narrows a row to the columns at which `start` + column * `step` is from 0 to `size` - 1. */
static void clip_row(struct row *row, int32_t start, int32_t step, int32_t size)
{
    if (step != 0) {
        const int32_t at_zero = -start * step, at_last = (size - 1 - start) * step;
        row->min_column = max_i32(row->min_column, min_i32(at_zero, at_last));
        row->max_column = min_i32(row->max_column, max_i32(at_zero, at_last));
    } else if (start < 0 || start >= size) {
        row->max_column = -1;
    }
}

static void scan_and_list(gr_sight *sight, struct sector *sector, int32_t max_depth)
{
    const struct sextant sextant = {sight->grid, sight->origin, sector->wedge};
    const int32_t depth = sector->depth;
    const gr_point on_axis = cell_at(&sextant, depth, 0), across = sextant_across(sextant.number);
    struct row row = {
        .read = read_row,
        .wedge = &sextant,
        .max_column = depth,
        .last_owned = depth - 1,
        .max_depth = max_depth,
    };

    clip_row(&row, on_axis.x, across.x, sight->grid->width);
    clip_row(&row, on_axis.y, across.y, sight->grid->height);
    if (scan_sector(sight, row, sector))
        for (int32_t column = sector->first; column <= sector->last; column++)
            sight->cells[sight->cell_count++] = cell_at(&sextant, depth, column);
}

bool gr_shadowcast_hexagons(gr_sight *sight, int32_t radius)
{
    const int32_t max_depth = min_i32(radius, sight->grid->width + sight->grid->height - 2);

    if (!sight_reserve(sight, SEXTANTS, 0))
        return false;
    for (uint32_t sextant = 0; sextant < SEXTANTS; sextant++)
        sight->sectors[sight->sector_count++] =
            (struct sector){.start = {0, 2}, .end = {2, 2}, .depth = 1, .wedge = sextant};

    for (size_t done = 0; done < sight->sector_count; done++) {
        /* A sector has at most depth + 1 cells, and so no more runs than that. */
        const size_t cells = (size_t)sight->sectors[done].depth + 1;
        if (!sight_reserve(sight, cells, cells))
            return false;
        scan_and_list(sight, &sight->sectors[done], max_depth);
    }
    return true;
}
