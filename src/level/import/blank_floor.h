/* Tells the floor of a map that is drawn in blanks from the blank page around it. */
#ifndef LEVEL_IMPORT_BLANK_FLOOR_H
#define LEVEL_IMPORT_BLANK_FLOOR_H

#include "level/level.h"

/* This code marks a blank cell that is yet to be settled. */
enum { CODE_BLANK = MAX_SYMBOLS - 1 };

/* Makes each such cell floor, or rock if it is outside the map. Something else must be drawn. */
void settle_blanks(struct glyph_map *glyph_map);

#endif
