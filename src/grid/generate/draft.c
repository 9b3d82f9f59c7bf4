/* The drawing operations that the map generators share. */
#include "grid/generate/draft.h"

#include <stdlib.h>
#include <string.h>

#include "grid/array.h"
#include "grid/moves.h"

enum { ENTERED = 4 }; /* plus a direction: marks an unfinished cell that was entered that way */

void *gr_draft_allocate(struct draft *draft, size_t count, size_t size)
{
    void *memory = calloc(count, size);
    draft->out_of_memory |= !memory;
    return memory;
}

void gr_draft_fill(struct draft *draft, gr_rect rect, uint8_t value)
{
    for (int32_t y = rect.y; y < rect.y + rect.h; y++)
        memset(draft_at(draft, rect.x, y), value, (size_t)rect.w);
}

void gr_draft_replace(struct draft *draft, uint8_t old_value, uint8_t new_value)
{
    const uint8_t *end = draft->cells + draft_area(draft);

    for (uint8_t *cell = draft->cells; cell < end; cell++)
        *cell = *cell == old_value ? new_value : *cell;
}

void gr_draft_add_room(struct draft *draft, gr_rect room)
{
    gr_rect *rooms =
        gr_array_reserve(draft->rooms, &draft->room_capacity, draft->room_count + 1, sizeof room);

    gr_draft_fill(draft, room, DRAFT_FLOOR);
    draft->out_of_memory |= !rooms;
    if (rooms) {
        draft->rooms = rooms;
        rooms[draft->room_count++] = room;
    }
}

static gr_point ahead(gr_point from, gr_direction direction, int32_t cells)
{
    const gr_point step = direction_deltas[direction];
    return (gr_point){from.x + step.x * cells, from.y + step.y * cells};
}

/* Each cell records the direction in which it was entered, so backtracking needs no stack. */
void gr_draft_carve(struct draft *draft, gr_point start, int32_t stride, uint8_t through)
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
            const gr_direction direction = choices[gr_rng_below(draft->rng, count)];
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

static bool is_middle_of_clearing(const struct draft *draft, int32_t x, int32_t y)
{
    for (int32_t dy = -CLEARING / 2; dy <= CLEARING / 2; dy++)
        for (int32_t dx = -CLEARING / 2; dx <= CLEARING / 2; dx++)
            if (*draft_at(draft, x + dx, y + dy) != DRAFT_FLOOR)
                return false;
    return true;
}

void gr_draft_scatter_pillars(struct draft *draft)
{
    if (draft->options.pillars == 0)
        return;

    const uint32_t odds = 100 / (uint32_t)draft->options.pillars;
    bool any = false;
    for (int32_t y = CLEARING / 2; y < draft->height - CLEARING / 2; y++)
        for (int32_t x = CLEARING / 2; x < draft->width - CLEARING / 2; x++) {
            if ((any && gr_rng_below(draft->rng, odds) != 0) || !is_middle_of_clearing(draft, x, y))
                continue;
            gr_draft_fill(draft, (gr_rect){x, y, gr_rng_between(draft->rng, 1, 2), 1}, DRAFT_ROCK);
            any = true;
        }
}
