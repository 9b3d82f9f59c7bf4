/* Puts down by chance what a level's `strew` lists. */
#ifndef LEVEL_STREW_H
#define LEVEL_STREW_H

#include "level/floor.h"

/* The first thing that finds no bare and empty cell becomes the floor's `left_out`. */
void strew_floor(struct floor *floor, int32_t depth, gr_rng *rng);

#endif
