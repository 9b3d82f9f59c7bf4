/* How far a floor's objects are from their plates. It orders a search, and never prunes it. */
#ifndef SOLVER_PUSH_DISTANCE_H
#define SOLVER_PUSH_DISTANCE_H

#include "solver/free_area.h"

struct push_distances {
    /*
     * For each plate, and then each cell: the pushes from there, if no other object is in the way.
     */
    GR_LIST(uint16_t *) to_plate;
};

struct push_distances push_distances_new(const struct free_area *area);
void push_distances_free(struct push_distances *distances);

/* Estimates the pushes that would cover every plate. The result is large if one never can be. */
int32_t estimate_pushes(const struct push_distances *distances, const struct game *game);

#endif
