/* An INI file taken apart into sections and entries, whose values are still text. */
#ifndef BASE_INI_DOCUMENT_H
#define BASE_INI_DOCUMENT_H

#include "base/diagnostics.h"
#include "base/ini/schema.h"
#include "base/list.h"
#include "base/table.h"

enum { MAX_ID_SIZE = 255 };

/* A key and one line of its value. Each further line or row is an entry of its own. */
struct entry {
    const char *value; /* without quotes; a row has no bars, and ends at `length`, not at a NUL */
    size_t length;
    struct location at; /* of the value */
    uint32_t key;       /* its number in the schema */
    int32_t key_offset; /* where its line's text starts */
    uint32_t more;      /* how many of the entries after it carry its value on */
};

struct section {
    const struct ini_schema *schema;
    unsigned type;
    const char *id; /* in lower case, or empty */
    struct location at;
    struct entry *entries;
    size_t count;
};

struct document {
    struct source *source;
    const struct ini_schema *schema;
    size_t most_statements; /* parsing stops once it has more sections and entries than this */
    bool parsed;
    LIST(struct section) sections;
    LIST(struct entry) entries;
    struct table *ids; /* for each type of section, the numbers of those that it has */
    char *strings;
};

/* Takes the source, but does not parse it yet. */
struct document *document_new(struct source *source, const struct ini_schema *schema,
                              size_t most_statements);
void document_free(struct document *document);

/* Parses the source, unless that is done. What is faulty is reported and left out. */
void document_parse(struct document *document, struct diagnostics *diagnostics);

/* Each returns NULL if there is none. The id is "" for a section that takes none. */
const struct section *document_section(const struct document *document, unsigned type,
                                       const char *id);
const struct entry *section_entry(const struct section *section, const char *key);

/* Loops over the first entry of each key. */
#define SECTION_EACH(each, section)                                                                \
    for (const struct entry *(each) = (section)->entries;                                          \
         (each) < (section)->entries + (section)->count; (each) += 1 + (each)->more)

/* Where an entry's key was written, and where a byte of its value was. */
struct location entry_key_at(const struct entry *entry);
struct location entry_locate(const struct entry *entry, const char *byte);

#endif
