/* Reports definitions, other than terrain, whose keys do not fit together. */
#ifndef LEVEL_INI_CHECK_DEFINITION_H
#define LEVEL_INI_CHECK_DEFINITION_H

#include "level/definitions.h"

/* Checks a definition that has just been read. */
void check_definition(const gr_ini_section *section, const union definition *made,
                      gr_diagnostics *diagnostics);

/* Checks what can be told only once all definitions have been read. */
void check_definition_links(const struct level *level, gr_diagnostics *diagnostics);

/* Reports a choice that has more to deal than it has cells in a map or a vault. */
void check_deals(const struct level *level, const struct glyph_map *map,
                 gr_diagnostics *diagnostics);

#endif
