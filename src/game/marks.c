/* A number for each cell of a floor, nearly all of them 0. */
#include "game/marks.h"

struct marks marks_blank(const struct floor *floor)
{
    struct marks marks = {.places =
                              allocate(floor_area(floor) / MARKS_A_RUN + 1, sizeof(uint32_t))};
    LIST_ADD(marks.runs, (struct run_of_marks){0});
    return marks;
}

void marks_free(struct marks *marks)
{
    free(marks->places);
    free(marks->runs.at);
    *marks = (struct marks){0};
}

void marks_set(struct marks *marks, size_t index, uint32_t mark)
{
    uint32_t *place = &marks->places[index / MARKS_A_RUN];
    if (*place == 0) {
        *place = (uint32_t)marks->runs.count;
        LIST_ADD(marks->runs, (struct run_of_marks){0});
    }
    marks->runs.at[*place].at[index % MARKS_A_RUN] = mark;
}
