/* Reports terrain that the rules could not follow. */
#ifndef LEVEL_INI_CHECK_TERRAIN_H
#define LEVEL_INI_CHECK_TERRAIN_H

#include "level/ini/schema.h"

/* Checks a terrain that has been read from `section`, before it takes its place `number`. */
void check_terrain(const struct level *level, const gr_ini_section *section, uint32_t number,
                   const struct terrain_kind *terrain, gr_diagnostics *diagnostics);

/* Checks the keys and the other terrain that each terrain names, once all are defined. */
void check_terrain_links(const struct level *level, gr_diagnostics *diagnostics);

#endif
