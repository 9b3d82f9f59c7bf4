/* A draft of a map. The generators draw on a draft, so that a failure leaves the grid untouched. */
#ifndef GRID_GENERATE_DRAFT_H
#define GRID_GENERATE_DRAFT_H

#include "gridrogue.h"

/* The values of a finished cell. A generator may use others meanwhile. */
enum { DRAFT_ROCK, DRAFT_FLOOR, DRAFT_DOOR, DRAFT_CORRIDOR, DRAFT_WATER, DRAFT_BRIDGE };

struct draft {
    int32_t width, height;
    uint8_t *cells; /* row by row, and at first all rock */
    gr_map_options options;
    gr_rng *rng;
    gr_rect *rooms;
    size_t room_count, room_capacity;
    bool out_of_memory; /* drawing may carry on, but the draft will be thrown away */
};

/* The generators, one for each gr_map_kind. */
void gr_draw_rooms(struct draft *draft);
void gr_draw_caves(struct draft *draft);
void gr_draw_maze(struct draft *draft);
void gr_draw_halls(struct draft *draft);
void gr_draw_town(struct draft *draft);
void gr_draw_cavern(struct draft *draft);

/* Returns zeroed memory for the caller to free, or NULL after setting `out_of_memory`. */
void *gr_draft_allocate(struct draft *draft, size_t count, size_t size);

void gr_draft_fill(struct draft *draft, gr_rect rect, uint8_t value);
void gr_draft_replace(struct draft *draft, uint8_t old_value, uint8_t new_value);

/* Makes the rectangle floor, and lists it as a room. */
void gr_draft_add_room(struct draft *draft, gr_rect room);

/*
 * Carves depth first from `start`, in random directions and `stride` cells at a time. It enters
 * only interior cells whose value is `through`, which is at most 3, and makes them DRAFT_FLOOR.
 */
void gr_draft_carve(struct draft *draft, gr_point start, int32_t stride, uint8_t through);

/* The side of the square of DRAFT_FLOOR that a scattered pillar needs. */
enum { CLEARING = 5 };

/*
 * Scatters pillars one or two cells wide. They stand only in clearings, so they block no route.
 * Unless the options ask for none, the first clearing always gets one, which guarantees a loop.
 */
void gr_draft_scatter_pillars(struct draft *draft);

static inline uint8_t *draft_at(const struct draft *draft, int32_t x, int32_t y)
{
    return &draft->cells[(ptrdiff_t)y * draft->width + x];
}

static inline size_t draft_area(const struct draft *draft)
{
    return (size_t)draft->width * (size_t)draft->height;
}

/* Returns every cell but the rim. */
static inline gr_rect draft_interior(const struct draft *draft)
{
    return (gr_rect){1, 1, draft->width - 2, draft->height - 2};
}

/* Whether an interior cell has `value` to both its east and west, or its north and south. */
static inline bool draft_lies_between(const struct draft *draft, int32_t x, int32_t y,
                                      uint8_t value)
{
    const uint8_t *cell = draft_at(draft, x, y);
    return (cell[-1] == value && cell[1] == value) ||
           (cell[-draft->width] == value && cell[draft->width] == value);
}

static inline bool draft_chance(struct draft *draft, int32_t percent)
{
    return (int32_t)gr_rng_below(draft->rng, 100) < percent;
}

#endif
