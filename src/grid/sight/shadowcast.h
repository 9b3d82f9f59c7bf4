/* The step of shadowcasting that squares and hexagons share: scanning one sector. */
#ifndef GRID_SIGHT_SHADOWCAST_H
#define GRID_SIGHT_SHADOWCAST_H

#include "grid/bitmap.h"
#include "grid/minmax.h"
#include "grid/sight/sight.h"
#include "grid/specialised.h"

/*
 * Returns a bit for each transparent cell of a wedge's row, from `column` on. Only the first
 * `count` bits are used, and that is at most BITS_PER_LOAD.
 */
typedef uint64_t row_reader(const void *wedge, int32_t depth, int32_t column, int32_t count);

/* The row of a wedge in which a sector lies. It is passed by value, so that `read` is inlined. */
struct row {
    row_reader *read;
    const void *wedge;
    int32_t min_column, max_column;  /* the columns that are in both the grid and the radius */
    int32_t first_owned, last_owned; /* the columns that belong to this wedge */
    int32_t max_depth;               /* of the wedge's last row */
};

/*
 * Returns `kept` if `keeps` is true, or else the slope between a cell and the one before it.
 * Indexing a table avoids an unpredictable branch.
 */
static inline struct slope edge_or_kept(int32_t depth, int32_t column, bool keeps,
                                        struct slope kept)
{
    const struct slope choices[] = {edge_before(depth, column), kept};
    return choices[keeps];
}

/* Queues a sector in the next row for each run of transparent cells from `low` to `high`. */
SPECIALISED void queue_next_row(gr_sight *sight, struct row row, const struct sector *sector,
                                int32_t low, int32_t high)
{
    struct sector *next = sight->sectors + sight->sector_count;
    const int32_t depth = sector->depth;
    int32_t last_end = low - 1;

    for (int32_t base = low; base <= high; base += BITS_PER_LOAD) {
        const int32_t count = min_i32(high - base + 1, BITS_PER_LOAD);
        const uint64_t wanted = (UINT64_C(1) << count) - 1;
        for (uint64_t clear = row.read(row.wedge, depth, base, count) & wanted; clear;) {
            /* Adding a run's lowest bit carries through the run, and sets the bit just past it. */
            const uint64_t carried = clear + (clear & -clear);
            const int32_t from = base + __builtin_ctzll(clear),
                          to = base + __builtin_ctzll(carried);
            clear &= carried;

            if (from != last_end) { /* otherwise the run continues from the last word */
                next->start = edge_or_kept(depth, from, from == low, sector->start);
                next->depth = depth + 1;
                next->wedge = sector->wedge;
                next++;
            }
            next[-1].end = edge_or_kept(depth, to, to > high, sector->end);
            last_end = to;
        }
    }
    sight->sector_count = (size_t)(next - sight->sectors);
}

/*
 * Works out which cells of a sector are seen, and queues the sectors behind it, for which there
 * must be room. Columns outside the row are skipped, as their shadows fall only further out.
 * Returns false if no column is left.
 */
SPECIALISED bool scan_sector(gr_sight *sight, struct row row, struct sector *sector)
{
    const int32_t depth = sector->depth;
    const int32_t low = max_i32(column_ties_up(sector->start, depth), row.min_column);
    const int32_t high = min_i32(column_ties_down(sector->end, depth), row.max_column);

    if (low > high) {
        sector->first = low;
        sector->last = high;
        return false;
    }
    /* An end is unseen if it is floor whose centre is in shadow. */
    const uint64_t low_unseen =
        (side_of_slope(sector->start, depth, low) < 0) & row.read(row.wedge, depth, low, 1);
    const uint64_t high_unseen =
        (side_of_slope(sector->end, depth, high) > 0) & row.read(row.wedge, depth, high, 1);
    sector->first = max_i32(low + (int32_t)low_unseen, row.first_owned);
    sector->last = min_i32(high - (int32_t)high_unseen, row.last_owned);

    if (depth < row.max_depth)
        queue_next_row(sight, row, sector, low, high);
    return true;
}

#endif
