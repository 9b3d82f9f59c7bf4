/* A level of any size, with rooms and monsters in proportion to its cells. */
#ifndef TESTS_BENCH_TOWN_H
#define TESTS_BENCH_TOWN_H

#include "gridrogue.h"

/*
 * A square of square plots, each a walled room with gaps, a few pillars and a harmless wanderer.
 * The start is in the first and the exit in the last. A small town is a corner of a larger one.
 */
struct town {
    int32_t plots, plot_side;
    int32_t locks; /* so many walls cross it from side to side, each with a lock and a key */
};

/* Writes it into the scratch folder. */
void town_write(struct town town, const char *name);

static inline int32_t town_side(struct town town)
{
    return town.plots * town.plot_side;
}

#endif
