/*
 * A number for each cell of a floor, nearly all of them 0: which monster or pile is there.
 *
 * Cells are taken in short runs, and a run gets room only when one of its cells is first marked.
 * The rest share run 0, which stays blank, so reading is two look-ups and no test.
 */
#ifndef RULES_CELL_INDEX_H
#define RULES_CELL_INDEX_H

#include "base/list.h"
#include "level/floor.h"

enum { CELLS_A_RUN = 16 };

struct cell_run {
    uint32_t at[CELLS_A_RUN];
};

struct cell_index {
    uint32_t *places; /* of each run of cells, in `runs` */
    LIST(struct cell_run) runs;
};

struct cell_index cell_index_new(const struct floor *floor);
void cell_index_free(struct cell_index *marks);

/* Both take a cell's floor_index. */
void cell_index_set(struct cell_index *marks, size_t index, uint32_t mark);

static inline uint32_t cell_index_at(const struct cell_index *marks, size_t index)
{
    return marks->runs.at[marks->places[index / CELLS_A_RUN]].at[index % CELLS_A_RUN];
}

#endif
