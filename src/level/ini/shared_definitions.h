/*
 * The levels of a game all start by reading the same files. What the first of them makes of those
 * files is kept in the file cache, and later levels copy it where that gives the same result.
 *
 * The result depends on the level's own file only through the ids that it declares. So every id
 * that the shared files look for is noted, and a level that adds one of those reads the files
 * itself. So do all levels if the files have any fault to report.
 */
#ifndef LEVEL_INI_SHARED_DEFINITIONS_H
#define LEVEL_INI_SHARED_DEFINITIONS_H

#include "level/definitions.h"

/*
 * Gives a level that has no definitions the ids of `count` files, if those are the files that were
 * kept, and says whether it did. All such levels then share one index of those ids.
 */
bool shared_definitions_declare(struct level *level, const gr_ini_document *const *files,
                                size_t count);

/*
 * Reads the definitions of `count` files, or copies them. The level must have declared the ids of
 * those files and then its own, and have defined none.
 */
void shared_definitions_read(struct level *level, const gr_ini_document *const *files, size_t count,
                             gr_diagnostics *diagnostics);

void shared_definitions_free(struct shared_definitions *shared);

#endif
