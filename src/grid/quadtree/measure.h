/* The measures of a rectangle by which the quadtree divides a set of them. */
#ifndef GRID_QUADTREE_MEASURE_H
#define GRID_QUADTREE_MEASURE_H

#include "grid/quadtree/box.h"

/* A centre is doubled, which makes it a whole number. */
enum measure { CENTRE_X, CENTRE_Y, WIDTH, HEIGHT, MEASURES };

typedef uint32_t measures __attribute__((vector_size(MEASURES * sizeof(uint32_t)), aligned(4)));

/* A rectangle in the form in which it is compared with cuts. */
struct measured {
    measures of;
    uint32_t id;
};

static inline struct measured measure_rect(gr_rect rect, uint32_t id)
{
    const uint32_t width = (uint32_t)rect.w, height = (uint32_t)rect.h;
    return (struct measured){
        {2 * (uint32_t)rect.x + width, 2 * (uint32_t)rect.y + height, width, height}, id};
}

static inline box measured_box(const struct measured *item)
{
    const measures of = item->of;
    const measures centres = {of[CENTRE_X], of[CENTRE_Y], of[CENTRE_X], of[CENTRE_Y]};
    const measures sides = {of[WIDTH], of[HEIGHT], of[WIDTH], of[HEIGHT]};
    const measures far = {0, 0, UINT32_MAX, UINT32_MAX}, firsts = (centres - sides) / 2;

    return (box)((firsts + ((sides - 1) & far)) ^ far);
}

static inline uint64_t measured_area(const struct measured *item)
{
    return (uint64_t)item->of[WIDTH] * item->of[HEIGHT];
}

/* A key orders rectangles by one measure, and then by id. It is less than UINT64_MAX. */
static inline uint64_t key_of(const struct measured *item, enum measure measure)
{
    return (uint64_t)item->of[measure] << 32 | item->id;
}

#endif
