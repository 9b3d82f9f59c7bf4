/* Reads a level file, and the files that it draws on, into a level. */
#ifndef LEVEL_INI_READ_H
#define LEVEL_INI_READ_H

#include "level/ini/schema.h"

/*
 * Each fills a new level, and reports what is wrong. False if it had to give up, which leaves the
 * level fit only to be freed.
 */
bool read_level_file(struct level *level, gr_ini_document *document, gr_diagnostics *diagnostics);

/* Only the built-in definitions and, if the level uses it, the bestiary. */
bool read_common_definitions(struct level *level, gr_diagnostics *diagnostics);

#endif
