/* Puts what a glyph stands for on a floor. */
#ifndef LEVEL_PLACE_SYMBOL_H
#define LEVEL_PLACE_SYMBOL_H

#include "level/floor.h"

/*
 * Sets the cell's terrain, and adds what stands on it. A choice is decided by `rng`. Under the
 * start, an item or a monster is plain floor, but under a swimmer is water.
 */
void place_symbol(struct floor *floor, gr_point cell, struct symbol symbol, gr_rng *rng);

#endif
