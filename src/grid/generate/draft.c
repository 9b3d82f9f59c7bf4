/* The drawing operations that the map generators share. */
#include "grid/generate/draft.h"

#include <stdlib.h>
#include <string.h>

#include "grid/moves.h"

enum {
    MIN_SIDE = 7,
    ENTERED = 4 /* plus a direction: marks an unfinished cell that was entered that way */
};

gr_status gr_draft_init(struct draft *draft, const gr_grid *grid)
{
    const gr_rect bounds = gr_grid_bounds(grid);

    *draft = (struct draft){bounds.w, bounds.h, NULL};
    if (bounds.w < MIN_SIDE || bounds.h < MIN_SIDE)
        return GR_INVALID;
    draft->cells = calloc((size_t)bounds.w, (size_t)bounds.h);
    return draft->cells ? GR_OK : GR_NO_MEMORY;
}

void gr_draft_fill(struct draft *draft, gr_rect rect, uint8_t value)
{
    for (int32_t y = rect.y; y < rect.y + rect.h; y++)
        memset(draft_at(draft, rect.x, y), value, (size_t)rect.w);
}

static gr_point ahead(gr_point from, gr_direction direction, int32_t cells)
{
    const gr_point step = direction_deltas[direction];
    return (gr_point){from.x + step.x * cells, from.y + step.y * cells};
}

/* Each cell records the direction in which it was entered, so backtracking needs no stack. */
void gr_draft_carve(struct draft *draft, gr_point start, int32_t stride, uint8_t through,
                    gr_rng *rng)
{
    gr_point at = start;

    *draft_at(draft, at.x, at.y) = DRAFT_FLOOR;
    for (;;) {
        gr_direction choices[CARDINALS];
        uint32_t count = 0;
        for (gr_direction direction = GR_EAST; direction <= GR_NORTH; direction++) {
            const gr_point to = ahead(at, direction, stride);
            if (gr_rect_contains(draft_interior(draft), to) &&
                *draft_at(draft, to.x, to.y) == through)
                choices[count++] = direction;
        }
        if (count > 0) {
            const gr_direction direction = choices[gr_rng_below(rng, count)];
            for (int32_t i = 0; i < stride; i++) {
                at = gr_neighbour(at, direction);
                *draft_at(draft, at.x, at.y) = DRAFT_FLOOR;
            }
            *draft_at(draft, at.x, at.y) = (uint8_t)(ENTERED + direction);
        } else if (gr_point_equal(at, start)) {
            return;
        } else {
            uint8_t *finished = draft_at(draft, at.x, at.y);
            at = ahead(at, (gr_direction)(*finished - ENTERED), -stride);
            *finished = DRAFT_FLOOR;
        }
    }
}
