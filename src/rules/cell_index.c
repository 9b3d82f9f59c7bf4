/* A number for each cell of a floor, nearly all of them 0. */
#include "rules/cell_index.h"

struct cell_index cell_index_new(const struct floor *floor)
{
    struct cell_index marks = {.places =
                                   allocate(floor_area(floor) / CELLS_A_RUN + 1, sizeof(uint32_t))};
    LIST_ADD(marks.runs, (struct cell_run){0});
    return marks;
}

void cell_index_free(struct cell_index *marks)
{
    free(marks->places);
    free(marks->runs.at);
    *marks = (struct cell_index){0};
}

void cell_index_set(struct cell_index *marks, size_t index, uint32_t mark)
{
    uint32_t *place = &marks->places[index / CELLS_A_RUN];
    if (*place == 0) {
        *place = (uint32_t)marks->runs.count;
        LIST_ADD(marks->runs, (struct cell_run){0});
    }
    marks->runs.at[*place].at[index % CELLS_A_RUN] = mark;
}
