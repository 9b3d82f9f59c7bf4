/* Counts islands over an area, from a word of each of two rows at a time. */
#include "grid/islands.h"

/* A load starts one cell to the west of the first that it counts. */
enum { CELLS_PER_LOAD = BITS_PER_LOAD - 1 };

/* The cells just south and east of the area count too, as they have neighbours in it. */
int32_t gr_islands_by_area(const struct bitmap *open, gr_rect area)
{
    const int32_t right = area.x + area.w;
    int32_t count = 0;

    for (int32_t y = area.y; y <= area.y + area.h; y++)
        for (int32_t x = area.x; x <= right; x += CELLS_PER_LOAD) {
            const uint64_t wanted = (UINT64_C(1) << min_i32(right + 1 - x, CELLS_PER_LOAD)) - 1;
            const uint64_t west = bits_from(&open->rows, y, x - 1), cells = west >> 1 & wanted;
            const uint64_t north_west = bits_from(&open->rows, y - 1, x - 1),
                           north = north_west >> 1;

            count += __builtin_popcountll(cells & west & north & ~north_west) -
                     __builtin_popcountll(cells & ~west & ~north);
        }
    return count;
}
