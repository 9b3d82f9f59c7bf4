/* Makes a map playable that was drawn without a start or an exit. */
#ifndef LEVEL_IMPORT_DEFAULT_ENDPOINTS_H
#define LEVEL_IMPORT_DEFAULT_ENDPOINTS_H

#include "level/level.h"

/*
 * Puts whichever its map lacks on plain floor, at the end of a long route: from the other, or
 * else across the largest region. One that finds no such floor stays missing.
 */
void supply_endpoints(struct level *level);

#endif
