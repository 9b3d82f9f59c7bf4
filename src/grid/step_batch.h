/*
 * Queues all the steps out of a cell without a branch. A step is the number of the cell that it
 * enters, above three bits of direction. Cells are numbered row by row.
 */
#ifndef GRID_STEP_BATCH_H
#define GRID_STEP_BATCH_H

#include "grid/moves.h"

enum { STEP_SHIFT = 3, STEP_DIRECTION = 7 };

/* For each set of directions, what to add to a cell's shifted number to make those steps. */
struct fans {
    uint32_t steps[WAY_SETS][GR_DIRECTIONS];
    uint8_t sizes[WAY_SETS];
};

/* `fans` must be all zeros. */
static inline void fans_lay_out(struct fans *fans, int32_t row_length)
{
    for (unsigned ways = 0; ways < WAY_SETS; ways++)
        for (unsigned left = ways; left; left &= left - 1) {
            const gr_direction way = first_way(left);
            const int32_t offset = compass[way].y * row_length + compass[way].x;
            fans->steps[ways][fans->sizes[ways]++] = (uint32_t)offset << STEP_SHIFT | way;
        }
}

typedef uint32_t half_fan __attribute__((vector_size(4 * sizeof(uint32_t)), aligned(4)));

/*
 * Writes the steps at `end`, which has room for GR_DIRECTIONS, and returns how many there are. It
 * writes four places at once, which is nearly always enough: the caller moves the queue's end over
 * those that it wants.
 */
static inline size_t fan_out(const struct fans *fans, uint32_t *end, uint32_t cell, unsigned ways)
{
    const half_fan *fan = (const half_fan *)fans->steps[ways];

    ((half_fan *)end)[0] = fan[0] + (cell << STEP_SHIFT);
    if (__builtin_expect(fans->sizes[ways] > 4, 0))
        ((half_fan *)end)[1] = fan[1] + (cell << STEP_SHIFT);
    return fans->sizes[ways];
}

#endif
