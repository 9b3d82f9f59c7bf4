/* Checks that a drawn map has one start, a way to end, and not too many monsters. */
#ifndef LEVEL_CHECK_MAP_H
#define LEVEL_CHECK_MAP_H

#include "level/level.h"

void check_has_start(const struct level *level, gr_diagnostics *diagnostics);

/* Reports each start after the first, in a level's map or in one of its vaults. */
void check_one_start(const struct level *level, const struct glyph_map *map,
                     gr_diagnostics *diagnostics);

/* An exit that is drawn will do, as will one that may appear later, or an event that wins. */
void check_has_exit(const struct level *level, gr_diagnostics *diagnostics);

void check_monster_count(const struct level *level, gr_diagnostics *diagnostics);

bool glyph_map_has_start(const struct level *level, const struct glyph_map *map);

#endif
