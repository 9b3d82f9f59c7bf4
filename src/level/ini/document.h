/* A level file taken apart into sections and entries, whose values are still text. */
#ifndef LEVEL_INI_DOCUMENT_H
#define LEVEL_INI_DOCUMENT_H

#include "base/diagnostics.h"
#include "base/table.h"
#include "level/ini/schema.h"

/* The most sections, keys, rows and shares, over all the files of an adventure. */
enum { MAX_STATEMENTS = 2000000 };

/* Likewise for a level in a save, where every definition has all of its keys. */
enum { MAX_SPELLED_OUT_STATEMENTS = 4 * MAX_STATEMENTS };

/* A key and one line of its value. Each further line or row is an entry of its own. */
struct entry {
    const struct level_key *key;
    const char *value; /* without quotes; a row has no bars, and ends at `length`, not at a NUL */
    size_t length;
    struct location at; /* of the value */
    int32_t key_offset;
    uint32_t more; /* how many of the entries after it carry its value on */
};

struct section {
    enum section_type type;
    const char *id; /* in lower case, or empty */
    struct location at;
    struct entry *entries;
    size_t count;
};

struct document {
    struct source *source;
    char *real_path;        /* NULL if it is not from a file */
    size_t most_statements; /* past which parsing stops */
    bool parsed;
    bool in_chain; /* `next` has led here, or away from here */
    LIST(struct section) sections;
    LIST(struct entry) entries;
    struct index ids[SECTION_COUNT]; /* the numbers of its sections */
    char *strings;
};

/* Parses the source, unless that is done. What is faulty is reported and left out. */
void document_parse(struct document *document, struct diagnostics *diagnostics);

/* Frees the source too. */
void document_free(struct document *document);

/* Each returns NULL if there is none. The id is "" for a section that takes none. */
const struct section *document_section(const struct document *document, enum section_type type,
                                       const char *id);
const struct entry *section_entry(const struct section *section, const char *key);

/* An entry of [level], or NULL. */
const struct entry *document_setting(const struct document *document, const char *key);

/* Loops over the first entry of each key. */
#define SECTION_EACH(each, section)                                                                \
    for (const struct entry *(each) = (section)->entries;                                          \
         (each) < (section)->entries + (section)->count; (each) += 1 + (each)->more)

struct location entry_key_at(const struct entry *entry);

#endif
