/* Auto-explore with nobody else about: the game's explorer and sight, a step at a time. */
#ifndef ASSIST_LONE_EXPLORER_H
#define ASSIST_LONE_EXPLORER_H

#include "gridrogue.h"

/* Anyone may read it, and ask its sight and its explorer what they know. */
struct lone_explorer {
    gr_sight *sight; /* as cast from `at` */
    gr_explorer *explorer;
    int32_t radius;
    gr_point at;
};

/* Stands on an open cell, and looks about. The grid must outlive the explorer. */
struct lone_explorer lone_explorer_start(const gr_grid *grid, gr_point from, int32_t radius);

/* Takes a step, and looks about. False once all that can be reached has been seen. */
bool lone_explorer_step(struct lone_explorer *explorer);

void lone_explorer_free(struct lone_explorer *explorer);

#endif
