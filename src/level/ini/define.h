/* Turns the sections that have ids into a level's definitions. */
#ifndef LEVEL_INI_DEFINE_H
#define LEVEL_INI_DEFINE_H

#include "level/definitions.h"

enum { MAX_DEFINITIONS = MAX_ROOMS }; /* of each type but terrain */

/* Section types, a bit for each. */
enum {
    ALL_DEFINITIONS = (1 << SECTION_COUNT) - (1 << SECTION_ROOM),
    SHARED_DEFINITIONS = ALL_DEFINITIONS & ~(1 << SECTION_ROOM | 1 << SECTION_TEST)
};

/*
 * Adds an empty definition to the level for each new id of those types. That is done for all of a
 * level's files before any is read, so that definitions may point at each other. False if there are
 * too many.
 */
bool definitions_declare(struct level *level, const gr_ini_document *document, unsigned types,
                         gr_diagnostics *diagnostics);

/*
 * Reads the declared definitions, replacing any from earlier files. Vaults' rows are left for
 * later.
 */
void definitions_read(struct level *level, const gr_ini_document *document, unsigned types,
                      gr_diagnostics *diagnostics);

/*
 * What a definition is before its own keys are read. `earlier` is what it replaces, and `like` is
 * what it is like; either may be NULL, or both the same. The name is NULL if it comes from the id.
 */
union definition definition_start(const struct level *level, enum section_type type, const char *id,
                                  const struct kind_info *earlier, const struct kind_info *like);

/* The id with blanks for underscores. The caller frees it. */
char *name_from_id(const char *id);

/* Whether a definition is one that every level has, even if a file has changed it. */
bool definition_is_builtin(enum section_type type, size_t number);

#endif
