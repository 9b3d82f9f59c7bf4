/* The drawing in slivers.h, in numbers. */
#include "grid/sight/slivers.h"

/* A cell is given by its first and last sliver, and the first and last at its centre. */
/* clang-format off */
#define EVERY_LANE(bits) {bits, bits, bits, bits, bits, bits, bits, bits}
#define SPAN(first, last) EVERY_LANE((2 << (last)) - (1 << (first)))
#define CELL(first, last, from, to) {SPAN(first, last), SPAN(from, to)}
/* clang-format on */

const struct cell_slivers gr_cell_slivers[NEAR_RADIUS][OCTANT_COLUMNS] = {
    {CELL(0, 8, 0, 0), CELL(9, 15, 15, 15)},
    {CELL(0, 4, 0, 0), CELL(5, 11, 8, 9), CELL(12, 15, 15, 15)},
    {CELL(0, 3, 0, 0), CELL(4, 8, 6, 6), CELL(9, 12, 10, 10), CELL(13, 15, 15, 15)},
    {CELL(0, 2, 0, 0), CELL(3, 6, 4, 5), CELL(7, 9, 8, 9), CELL(10, 13, 11, 12),
     CELL(14, 15, 15, 15)},
    {CELL(0, 1, 0, 0), CELL(2, 5, 4, 4), CELL(6, 8, 7, 7), CELL(9, 10, 9, 9), CELL(11, 14, 12, 12),
     CELL(15, 15, 15, 15)},
    {CELL(0, 0, 0, 0), CELL(1, 4, 3, 4), CELL(5, 7, 6, 6), CELL(8, 9, 8, 9), CELL(9, 11, 10, 10),
     CELL(12, 15, 12, 13)},
    {CELL(0, 0, 0, 0), CELL(0, 4, 3, 3), CELL(4, 6, 5, 5), CELL(6, 8, 8, 8)},
    {CELL(0, 0, 0, 0)},
};
