/* Sets of rectangles that strain a spatial index, for the quadtree's tests and its benchmark. */
#ifndef TESTS_SUPPORT_SHAPES_H
#define TESTS_SUPPORT_SHAPES_H

#include "gridrogue.h"

enum { ROOM_PLOT = 16 };

/* The side of the least square with a plot for each of `count` rooms. */
static inline int32_t room_grid_side(int32_t count)
{
    int32_t plots = 1;
    while (plots * plots < count)
        plots *= 2;
    while ((plots - 1) * (plots - 1) >= count && plots > 1)
        plots--;
    return plots * ROOM_PLOT;
}

static inline gr_rect placed_within(gr_rng *rng, int32_t side, int32_t width, int32_t height)
{
    const int32_t x = gr_rng_between(rng, 0, side - width);
    return (gr_rect){x, gr_rng_between(rng, 0, side - height), width, height};
}

static inline gr_rect disjoint_room(gr_rng *rng, int32_t side, int32_t nth)
{
    const int32_t width = gr_rng_between(rng, 4, ROOM_PLOT);
    gr_rect room = placed_within(rng, ROOM_PLOT, width, gr_rng_between(rng, 4, ROOM_PLOT));
    room.x += nth % (side / ROOM_PLOT) * ROOM_PLOT;
    room.y += nth / (side / ROOM_PLOT) * ROOM_PLOT;
    return room;
}

/* Each power of two from 2^7 to 2^31 is as likely to bound its sides. */
static inline gr_rect room_of_any_size(gr_rng *rng, int32_t side, int32_t nth)
{
    const int32_t most = side >> gr_rng_below(rng, 25);
    const int32_t width = gr_rng_between(rng, most / 2, most);
    (void)nth;
    return placed_within(rng, side, width, gr_rng_between(rng, most / 2, most));
}

/* Each lies inside the one before, and all have one centre. */
static inline gr_rect nested_room(gr_rng *rng, int32_t side, int32_t nth)
{
    (void)rng;
    return (gr_rect){nth, nth, side - 2 * nth, side - 2 * nth};
}

static inline gr_rect identical_room(gr_rng *rng, int32_t side, int32_t nth)
{
    (void)rng, (void)nth;
    return (gr_rect){side / 8, side / 8, side - side / 4, side - side / 4};
}

/* A corridor is horizontal or vertical, and from half the world's side to all of it long. */
static inline gr_rect long_corridor(gr_rng *rng, int32_t side, int32_t nth)
{
    const int32_t length = gr_rng_between(rng, side / 2, side), width = gr_rng_between(rng, 1, 3);
    (void)nth;
    return gr_rng_below(rng, 2) ? placed_within(rng, side, length, width)
                                : placed_within(rng, side, width, length);
}

static inline int32_t whole_world(int32_t count)
{
    (void)count;
    return INT32_MAX;
}

static inline int32_t twice_the_count(int32_t count)
{
    return 2 * count + 8;
}

static const struct shape {
    const char *name;
    int32_t (*side)(int32_t count); /* of the square at 0,0 that holds `count` of them */
    gr_rect (*make)(gr_rng *rng, int32_t side, int32_t nth);
} shapes[] = {
    {"disjoint", room_grid_side, disjoint_room},   {"mixed", whole_world, room_of_any_size},
    {"nested", twice_the_count, nested_room},      {"identical", room_grid_side, identical_room},
    {"corridors", twice_the_count, long_corridor},
};

enum { SHAPES = sizeof shapes / sizeof *shapes };

/* Makes `count` rectangles, in random order, with ids from 0. */
static inline void make_shapes(const struct shape *shape, gr_rng *rng, gr_entry *entries,
                               int32_t count)
{
    const int32_t side = shape->side(count);
    for (int32_t nth = 0; nth < count; nth++) {
        const int32_t place = gr_rng_between(rng, 0, nth);
        if (place != nth)
            entries[nth].rect = entries[place].rect;
        entries[place].rect = shape->make(rng, side, nth);
        entries[nth].id = (uint32_t)nth;
    }
}

#endif
