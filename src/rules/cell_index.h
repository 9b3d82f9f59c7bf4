/*
 * A number for each cell of a floor, nearly all of them 0: which monster or pile is there.
 *
 * Cells are taken in short runs, and a run gets room only when one of its cells is first set. The
 * rest share run 0, which stays blank, so reading is two look-ups.
 */
#ifndef RULES_CELL_INDEX_H
#define RULES_CELL_INDEX_H

#include "level/floor.h"

enum { CELLS_A_RUN = 16 };

struct cell_run {
    uint32_t at[CELLS_A_RUN];
};

struct cell_index {
    const struct floor *floor;
    uint32_t *places; /* of each run of cells, in `runs` */
    GR_LIST(struct cell_run) runs;
};

struct cell_index cell_index_new(const struct floor *floor);

/* A copy for another floor of the same size. */
struct cell_index cell_index_copy(const struct cell_index *index, const struct floor *floor);
void cell_index_free(struct cell_index *index);

void cell_index_set(struct cell_index *index, gr_point cell, uint32_t number);

/* It is 0 off the floor. */
static inline uint32_t cell_index_at(const struct cell_index *index, gr_point cell)
{
    if (!floor_contains(index->floor, cell))
        return 0;

    const size_t position = floor_index(index->floor, cell);
    return index->runs.at[index->places[position / CELLS_A_RUN]].at[position % CELLS_A_RUN];
}

#endif
