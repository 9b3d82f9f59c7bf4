/* How far a floor's objects are from the plates that wait for them. It only says where to look. */
#ifndef SOLVER_PUSH_DISTANCE_H
#define SOLVER_PUSH_DISTANCE_H

#include "solver/free_area.h"

struct push_distances {
    /* For each plate, and then each cell: the pushes from there, if no other object is in the way.
     */
    GR_LIST(uint16_t *) to_plate;
};

struct push_distances push_distances_new(const struct free_area *area);
void push_distances_free(struct push_distances *distances);

/* Roughly the pushes that would cover every plate. It is large if one never can be. */
int32_t estimate_pushes(const struct push_distances *distances, const struct game *game);

#endif
