/* The drawing that the map generators share. */
#include "grid/generate/draft.h"

#include <stdlib.h>
#include <string.h>

#include "grid/moves.h"

enum {
    LEAST_SIDE = 7,
    ENTERED = 4 /* plus a heading: a cell that the burrow entered that way, and will come back to */
};

gr_status gr_sketch_start(struct sketch *sketch, const gr_grid *grid)
{
    const gr_rect bounds = gr_grid_bounds(grid);

    *sketch = (struct sketch){bounds.w, bounds.h, NULL};
    if (bounds.w < LEAST_SIDE || bounds.h < LEAST_SIDE)
        return GR_INVALID;
    sketch->cells = calloc((size_t)bounds.w, (size_t)bounds.h);
    return sketch->cells ? GR_OK : GR_NO_MEMORY;
}

void gr_sketch_fill(struct sketch *sketch, gr_rect rect, uint8_t value)
{
    for (int32_t y = rect.y; y < rect.y + rect.h; y++)
        memset(sketch_at(sketch, rect.x, y), value, (size_t)rect.w);
}

static gr_point ahead(gr_point from, gr_direction heading, int32_t cells)
{
    const gr_point step = compass[heading];
    return (gr_point){from.x + step.x * cells, from.y + step.y * cells};
}

/* Each cell remembers the way back, so that a burrow of any length needs no stack. */
void gr_sketch_burrow(struct sketch *sketch, gr_point start, int32_t stride, uint8_t through,
                      gr_rng *rng)
{
    gr_point at = start;

    *sketch_at(sketch, at.x, at.y) = SKETCH_FLOOR;
    for (;;) {
        gr_direction choices[HEADINGS];
        uint32_t count = 0;
        for (gr_direction heading = GR_EAST; heading <= GR_NORTH; heading++) {
            const gr_point to = ahead(at, heading, stride);
            if (gr_rect_contains(sketch_inside(sketch), to) &&
                *sketch_at(sketch, to.x, to.y) == through)
                choices[count++] = heading;
        }
        if (count > 0) {
            const gr_direction heading = choices[gr_rng_below(rng, count)];
            for (int32_t i = 0; i < stride; i++) {
                at = gr_neighbour(at, heading);
                *sketch_at(sketch, at.x, at.y) = SKETCH_FLOOR;
            }
            *sketch_at(sketch, at.x, at.y) = (uint8_t)(ENTERED + heading);
        } else if (gr_point_equal(at, start)) {
            return;
        } else {
            uint8_t *spent = sketch_at(sketch, at.x, at.y);
            at = ahead(at, (gr_direction)(*spent - ENTERED), -stride);
            *spent = SKETCH_FLOOR;
        }
    }
}
