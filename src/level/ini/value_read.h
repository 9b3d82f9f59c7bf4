/* Reads the values of keys into the fields that the key table names. */
#ifndef LEVEL_INI_VALUE_READ_H
#define LEVEL_INI_VALUE_READ_H

#include "level/ini/schema.h"

enum { MIN_GENERATED_WIDTH = 21, MIN_GENERATED_HEIGHT = 11 };

/*
 * Reads an entry, and those that carry it on, into a definition or the level. A faulty value is
 * reported, and leaves the field as it was. Rows, `like` and `include` are left to their callers.
 */
void value_read(struct level *level, const gr_ini_entry *entry, void *definition,
                gr_diagnostics *diagnostics);

/* Gives every key of a section type its default, where that is a fixed value. */
void value_read_presets(enum section_type type, void *definition);

/* One of the comma-separated parts of a value. */
struct list_part {
    char text[MAX_TEXT_SIZE]; /* trimmed, and cut short if need be */
    gr_location at;
    const gr_ini_entry *entry;
    const char *rest;
};

/* for (struct list_part part = {0}; value_next_part(entry, &part);) skips empty parts. */
bool value_next_part(const gr_ini_entry *first, struct list_part *part);

/* Reports that no definition has an id. `types` has a bit for each section type that would do. */
void report_unknown_id(const struct level *level, unsigned types, const char *id, gr_location at,
                       gr_diagnostics *diagnostics);

/* "a, b or c", or with another last word. The caller frees it. */
char *list_words(const char *const *words, const char *last);

#endif
