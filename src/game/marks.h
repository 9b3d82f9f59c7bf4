/*
 * A number for each cell of a floor, nearly all of them 0: which monster or pile is there.
 *
 * Cells are taken in short runs, and a run gets room only when one of its cells is first marked.
 * The rest share run 0, which stays blank, so reading is two look-ups and no test.
 */
#ifndef GAME_MARKS_H
#define GAME_MARKS_H

#include "level/floor.h"

enum { MARKS_A_RUN = 16 };

struct run_of_marks {
    uint32_t at[MARKS_A_RUN];
};

struct marks {
    uint32_t *places; /* of each run of cells, in `runs` */
    LIST(struct run_of_marks) runs;
};

struct marks marks_blank(const struct floor *floor);
void marks_free(struct marks *marks);

/* Both take a cell's floor_index. */
void marks_set(struct marks *marks, size_t index, uint32_t mark);

static inline uint32_t marks_at(const struct marks *marks, size_t index)
{
    return marks->runs.at[marks->places[index / MARKS_A_RUN]].at[index % MARKS_A_RUN];
}

#endif
