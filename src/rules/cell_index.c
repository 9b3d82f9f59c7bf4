/* A number for each cell of a floor, nearly all of them 0. */
#include "rules/cell_index.h"

struct cell_index cell_index_new(const struct floor *floor)
{
    struct cell_index index = {
        floor, .places = gr_allocate(floor_area(floor) / CELLS_A_RUN + 1, sizeof(uint32_t))};

    GR_LIST_ADD(index.runs, (struct cell_run){0});
    return index;
}

struct cell_index cell_index_copy(const struct cell_index *index, const struct floor *floor)
{
    struct cell_index copy = *index;

    copy.floor = floor;
    copy.places =
        gr_copy_array(index->places, floor_area(floor) / CELLS_A_RUN + 1, sizeof(uint32_t));
    GR_LIST_UNSHARE(copy.runs);
    return copy;
}

void cell_index_free(struct cell_index *index)
{
    free(index->places);
    free(index->runs.at);
    *index = (struct cell_index){0};
}

void cell_index_set(struct cell_index *index, gr_point cell, uint32_t number)
{
    const size_t position = floor_index(index->floor, cell);
    uint32_t *place = &index->places[position / CELLS_A_RUN];

    if (*place == 0) {
        *place = (uint32_t)index->runs.count;
        GR_LIST_ADD(index->runs, (struct cell_run){0});
    }
    index->runs.at[*place].at[position % CELLS_A_RUN] = number;
}
