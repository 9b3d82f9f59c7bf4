/* The water of a Moving AI map, which routes cross but never enter from land. */
#ifndef LEVEL_IMPORT_DEEP_WATER_H
#define LEVEL_IMPORT_DEEP_WATER_H

#include "level/level.h"

/* Gives the level that terrain, and returns its code in the legend. NO_CODE if there is no room. */
int add_deep_water(struct level *level);

#endif
