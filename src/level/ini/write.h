/* Writes a level as a level file. */
#ifndef LEVEL_INI_WRITE_H
#define LEVEL_INI_WRITE_H

#include <stdio.h>

#include "level/floor.h"

enum write_style {
    /* To be edited: only what differs from the defaults and the bestiary. It needs no include. */
    WRITE_TIDY,
    /* To be stored: every kind and value spelled out, so level_load_text reads no other file. */
    WRITE_SELF_CONTAINED
};

/* Loading what it writes gives the same level, with its lists in the same order. */
void level_write(const struct level *level, enum write_style style, FILE *out);

/* Writes a tidy level whose map and rooms are this floor's. Monsters start as their kinds do. */
void floor_write(const struct floor *floor, FILE *out);

#endif
