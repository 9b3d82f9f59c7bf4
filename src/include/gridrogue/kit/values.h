/* Reads the values of keys into fields, and helps a game to read value types of its own. */
#ifndef GRIDROGUE_KIT_VALUES_H
#define GRIDROGUE_KIT_VALUES_H

#include "gridrogue/kit/level_files.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* What every value of one level is read with. */
typedef struct gr_value_reader {
    gr_level_files *files; /* has the schema, and keeps whatever the fields point at */
    void *level;           /* for the caller's own types */
    gr_diagnostics *diagnostics;
} gr_value_reader;

/* A value on its way into a field. */
struct gr_value {
    const gr_ini_entry *entry; /* its text, and where that was written */
    const gr_ini_key *key;
    void *field;
    gr_level_files *files; /* these three are as in the gr_value_reader */
    void *level;
    gr_diagnostics *diagnostics;
};

/* ---- Filling structs. `target` is an element, or the level if the section has no id. ----------
 */

/* Gives each key of a type of section its preset. Prose and scripts without one become empty. */
void gr_presets_read(gr_value_reader reader, unsigned section, void *target);

/* A faulty value is reported, and leaves its field as it was. */
void gr_entry_read(gr_value_reader reader, const gr_ini_entry *entry, void *target);

/* Reads each of its entries, and reports the required keys that it lacks. */
void gr_section_read(gr_value_reader reader, const gr_ini_section *section, void *target);

/* ---- The parts of a value -------------------------------------------------------------------- */

/* Whether it is the key's `blank_word`. */
bool gr_value_is_blank(const gr_value *value);

/* Reports that it must be `form`, such as "a list of ids". */
void gr_value_report_form(const gr_value *value, const char *form);

/* The number of a word among `words`, which end in NULL, or -1 after reporting that it is none. */
int gr_value_find_word(const gr_value *value, const char *const *words, const char *word,
                       gr_location at);

/* One number of several in a value, and what messages call it, such as "the width". */
typedef struct gr_number_limits {
    const char *name;
    int32_t low, high;
} gr_number_limits;

/*
 * Reads `count` numbers, parted by blanks or one character of `separators`. Returns false after
 * reporting that one is out of range, or that the value must be `form`.
 */
bool gr_value_read_numbers(const gr_value *value, const char *form, const char *separators,
                           const gr_number_limits *limits, size_t count, int32_t *numbers);

/* One of the comma-separated parts of a value. */
typedef struct gr_entry_part {
    char text[GR_MAX_TEXT_SIZE]; /* trimmed, and cut short if need be */
    gr_location at;
    const gr_ini_entry *entry;
    const char *rest;
} gr_entry_part;

/* for (gr_entry_part part = {0}; gr_entry_next_part(entry, &part);) skips empty parts. */
bool gr_entry_next_part(const gr_ini_entry *first, gr_entry_part *part);

/* ---- Rows, for a game that stores its cells in a way of its own ------------------------------ */

typedef struct gr_rows_shape {
    int32_t width, height; /* the width is that of the widest row */
    int32_t usual_width;   /* that most rows have, so that the odd one is blamed */
    int32_t *widths;       /* of each row; the caller frees it */
} gr_rows_shape;

/*
 * Measures the rows of an entry, of which row y is `rows[1 + y]`. Returns false after reporting
 * that there are none, or that a side is longer than `limit`.
 */
bool gr_rows_measure(const gr_ini_entry *rows, int32_t limit, gr_rows_shape *shape,
                     gr_diagnostics *diagnostics);

/* Whether row y has the usual width. If not, that is reported, and the caller may add a note. */
bool gr_rows_check_width(const gr_ini_entry *rows, const gr_rows_shape *shape, int32_t y,
                         gr_diagnostics *diagnostics);

/* ---- Writing --------------------------------------------------------------------------------- */

/* Whether a text must stand in quotes to be read back as the value of a key. */
bool gr_value_needs_quotes(const gr_ini_schema *schema, const gr_ini_key *key, const char *text);

/* Prints a text as the value of a key, with quotes if it needs them. */
void gr_value_print(const gr_ini_schema *schema, const gr_ini_key *key, const char *text,
                    FILE *out);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
