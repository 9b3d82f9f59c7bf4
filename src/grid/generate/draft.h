/* A map in the making. The generators draw on one, so that a failure leaves the grid untouched. */
#ifndef GRID_GENERATE_DRAFT_H
#define GRID_GENERATE_DRAFT_H

#include "gridrogue.h"

/* What a finished cell holds, which is also its cost. A generator may use more values meanwhile. */
enum { SKETCH_ROCK, SKETCH_FLOOR };

struct sketch {
    int32_t width, height;
    uint8_t *cells; /* row by row; the caller frees them, also after an error */
};

/* Starts a sketch of solid rock, as large as the grid. GR_INVALID if that is too small. */
gr_status gr_sketch_start(struct sketch *sketch, const gr_grid *grid);

void gr_sketch_fill(struct sketch *sketch, gr_rect rect, uint8_t value);

/*
 * Digs depth first from `start`, in random directions and `stride` cells at a time, through the
 * cells inside the rim that hold `through`, which is at most 3. Its way becomes SKETCH_FLOOR.
 */
void gr_sketch_burrow(struct sketch *sketch, gr_point start, int32_t stride, uint8_t through,
                      gr_rng *rng);

static inline uint8_t *sketch_at(const struct sketch *sketch, int32_t x, int32_t y)
{
    return &sketch->cells[(ptrdiff_t)y * sketch->width + x];
}

/* All but the rim. */
static inline gr_rect sketch_inside(const struct sketch *sketch)
{
    return (gr_rect){1, 1, sketch->width - 2, sketch->height - 2};
}

#endif
