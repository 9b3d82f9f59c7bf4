/* Reports an id that nothing defines. */
#ifndef LEVEL_INI_UNKNOWN_ID_H
#define LEVEL_INI_UNKNOWN_ID_H

#include "level/ini/schema.h"

/* Reports that no definition has an id. `types` has a bit for each section type that would do. */
void report_unknown_id(const struct level *level, unsigned types, const char *id, gr_location at,
                       gr_diagnostics *diagnostics);

/* Reports that none of several levels defines an id. */
void report_unknown_id_among(const struct level *const *levels, size_t count,
                             struct reference unknown, gr_diagnostics *diagnostics);

#endif
