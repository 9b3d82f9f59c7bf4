/* Prints the values of keys, so that value_read.h reads them back the same. */
#ifndef LEVEL_INI_VALUE_WRITE_H
#define LEVEL_INI_VALUE_WRITE_H

#include <stdio.h>

#include "level/ini/schema.h"

/* Whether there is anything to print: it is stored, and is not an absent file, key or map. */
bool value_is_set(const gr_ini_key *key, const void *definition);

/* Lists and maps are never inherited, so they count as equal only if both are empty. */
bool value_is_equal(const gr_ini_key *key, const void *definition, const void *other);

/* Prints the whole of `key = value`, with its line end. */
void value_print(const struct level *level, const gr_ini_key *key, const void *definition,
                 FILE *out);

/* A line that sets `key` to a glyph, quoted for use in a message. The caller frees it. */
char *glyph_setting(const char *key, uint32_t glyph);

#endif
