/* The stages of a cave, between which a cavern adds its lakes. */
#ifndef GRID_GENERATE_CAVES_H
#define GRID_GENERATE_CAVES_H

#include "grid/generate/draft.h"

/* Until the cave settles, a cell holds these bits. */
enum {
    CAVE_OPEN = 2,
    CAVE_TUNNEL = 4,    /* it stays open */
    CAVE_OPEN_NEXT = 8, /* it will be open in the automaton's next round */
    CAVE_LAKE = 16,
    CAVE_BASIN = 32 /* a lake or its shore */
};

/* Adds noise and a connected network of tunnels. Returns a cell of the network. */
gr_point gr_cave_dig(struct draft *draft);

/* Smooths the cave. What is connected to `junction` becomes DRAFT_FLOOR, and the rest rock. */
void gr_cave_settle(struct draft *draft, gr_point junction);

/* Adds pillars, and marks the passages that are one cell wide as corridors. */
void gr_cave_finish(struct draft *draft);

#endif
