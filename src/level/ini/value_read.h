/* Reads the types of value that are the game's own. The kit reads the rest. */
#ifndef LEVEL_INI_VALUE_READ_H
#define LEVEL_INI_VALUE_READ_H

#include "level/ini/schema.h"

enum { MIN_GENERATED_WIDTH = 21, MIN_GENERATED_HEIGHT = 11 };

/* The types from GR_VALUE_OWN on. */
extern const gr_value_type level_value_types[VALUE_TYPE_COUNT - GR_VALUE_OWN];

/* What the kit needs to read entries and sections into a level or its definitions. */
gr_value_reader level_reader(struct level *level, gr_diagnostics *diagnostics);

/* Finds an id among the types of symbol that the key's tags allow, or reports why it cannot. */
bool find_listed_id(const gr_value *value, const char *id, gr_location at, struct symbol *symbol);

/* Whether a list of `count` parts may have one more. If not, that is reported. */
bool list_has_room(const gr_value *value, size_t count, gr_location at);

#endif
