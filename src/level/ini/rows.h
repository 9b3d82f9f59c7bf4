/* Reads the rows of a map or a vault. */
#ifndef LEVEL_INI_ROWS_H
#define LEVEL_INI_ROWS_H

#include "level/ini/schema.h"

/* Fills a map from the entry `rows`. It is left without cells if there are none, or too many. */
void rows_read(struct level *level, const gr_ini_entry *rows, struct glyph_map *glyph_map,
               gr_diagnostics *diagnostics);

#endif
