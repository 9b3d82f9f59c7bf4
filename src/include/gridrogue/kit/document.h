/* An INI file taken apart into sections and entries, whose values are still text. */
#ifndef GRIDROGUE_KIT_DOCUMENT_H
#define GRIDROGUE_KIT_DOCUMENT_H

#include "gridrogue/kit/schema.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

enum { GR_MAX_ID_SIZE = 255 };

/* A key and one line of its value. Each further line or row is an entry of its own. */
typedef struct gr_ini_entry {
    const char *value; /* without quotes; a row has no bars, and ends at `length`, not at a NUL */
    size_t length;
    gr_location at;     /* of the value */
    uint32_t key;       /* its number in the schema */
    int32_t key_offset; /* where its line's text starts */
    uint32_t more;      /* how many of the entries after it carry its value on */
} gr_ini_entry;

typedef struct gr_ini_section {
    const gr_ini_schema *schema;
    unsigned type;
    const char *id; /* in lower case, or empty */
    gr_location at;
    gr_ini_entry *entries;
    size_t count;
} gr_ini_section;

typedef struct gr_ini_document {
    gr_text_file *source;
    const gr_ini_schema *schema;
    size_t most_statements; /* parsing stops once it has more sections and entries than this */
    bool parsed;
    GR_LIST(gr_ini_section) sections;
    GR_LIST(gr_ini_entry) entries;
    gr_table *ids; /* for each type of section, the numbers of those that it has */
    char *strings;
} gr_ini_document;

/* Takes the source, but does not parse it yet. */
gr_ini_document *gr_document_new(gr_text_file *source, const gr_ini_schema *schema,
                                 size_t most_statements);
void gr_document_free(gr_ini_document *document);

/* Parses the source, unless that is done. What is faulty is reported and left out. */
void gr_document_parse(gr_ini_document *document, gr_diagnostics *diagnostics);

/* Each returns NULL if there is none. The id is "" for a section that takes none. */
const gr_ini_section *gr_document_section(const gr_ini_document *document, unsigned type,
                                          const char *id);
const gr_ini_entry *gr_section_entry(const gr_ini_section *section, const char *key);

/* Loops over the first entry of each key. C++ warns of brackets round a new name. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define GR_SECTION_EACH(each, section)                                                             \
    for (const gr_ini_entry *each = (section)->entries;                                            \
         (each) < (section)->entries + (section)->count; (each) += 1 + (each)->more)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Where an entry's key was written, and where a byte of its value was. */
gr_location gr_entry_key_at(const gr_ini_entry *entry);
gr_location gr_entry_locate(const gr_ini_entry *entry, const char *byte);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
