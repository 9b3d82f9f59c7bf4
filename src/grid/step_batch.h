/*
 * Queues all the steps out of a cell at once, without a branch for each. A queued step is one word:
 * the number of the cell that it enters, shifted above three bits of direction. Cells are numbered
 * row by row.
 */
#ifndef GRID_STEP_BATCH_H
#define GRID_STEP_BATCH_H

#include "grid/moves.h"

enum { STEP_SHIFT = 3, STEP_DIRECTION_MASK = 7 };

/* For each set of directions, what to add to a cell's shifted number to make those steps. */
struct step_batches {
    uint32_t steps[DIRECTION_SETS][GR_DIRECTIONS];
    uint8_t sizes[DIRECTION_SETS];
};

/* Fills in the table for rows of `row_length` cells. It must be all zeros before. */
static inline void step_batches_init(struct step_batches *batches, int32_t row_length)
{
    for (unsigned directions = 0; directions < DIRECTION_SETS; directions++)
        for (unsigned rest = directions; rest; rest &= rest - 1) {
            const gr_direction direction = first_direction(rest);
            const int32_t offset =
                direction_deltas[direction].y * row_length + direction_deltas[direction].x;
            batches->steps[directions][batches->sizes[directions]++] =
                (uint32_t)offset << STEP_SHIFT | direction;
        }
}

typedef uint32_t four_steps __attribute__((vector_size(4 * sizeof(uint32_t)), aligned(4)));

/* Does as write_steps, for a set that is known to have at most four directions. */
static inline size_t write_few_steps(const struct step_batches *batches, uint32_t *end,
                                     uint32_t cell, unsigned directions)
{
    *(four_steps *)end = *(const four_steps *)batches->steps[directions] + (cell << STEP_SHIFT);
    return batches->sizes[directions];
}

/*
 * Writes the steps at `end`, which must have room for GR_DIRECTIONS, and returns how many there
 * are. It writes whole vectors of four, so the caller must advance its queue by the count alone.
 */
static inline size_t write_steps(const struct step_batches *batches, uint32_t *end, uint32_t cell,
                                 unsigned directions)
{
    const size_t count = write_few_steps(batches, end, cell, directions);

    if (__builtin_expect(count > 4, 0))
        ((four_steps *)end)[1] =
            ((const four_steps *)batches->steps[directions])[1] + (cell << STEP_SHIFT);
    return count;
}

#endif
