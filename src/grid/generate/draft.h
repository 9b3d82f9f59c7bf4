/* A draft of a map. The generators draw on a draft, so that a failure leaves the grid untouched. */
#ifndef GRID_GENERATE_DRAFT_H
#define GRID_GENERATE_DRAFT_H

#include "gridrogue.h"

/* The values of a finished cell, which are also its cost. A generator may use others meanwhile. */
enum { DRAFT_ROCK, DRAFT_FLOOR };

struct draft {
    int32_t width, height;
    uint8_t *cells; /* row by row; the caller frees them, also after an error */
};

/* Makes a draft of solid rock, as large as the grid. GR_INVALID if the grid is too small. */
gr_status gr_draft_init(struct draft *draft, const gr_grid *grid);

void gr_draft_fill(struct draft *draft, gr_rect rect, uint8_t value);

/*
 * Carves depth first from `start`, in random directions and `stride` cells at a time. It enters
 * only interior cells whose value is `through`, which is at most 3, and makes them DRAFT_FLOOR.
 */
void gr_draft_carve(struct draft *draft, gr_point start, int32_t stride, uint8_t through,
                    gr_rng *rng);

static inline uint8_t *draft_at(const struct draft *draft, int32_t x, int32_t y)
{
    return &draft->cells[(ptrdiff_t)y * draft->width + x];
}

/* Returns every cell but the rim. */
static inline gr_rect draft_interior(const struct draft *draft)
{
    return (gr_rect){1, 1, draft->width - 2, draft->height - 2};
}

#endif
