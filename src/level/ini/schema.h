/* The sections and keys of a level file. One table feeds the reader, the writer and the manual. */
#ifndef LEVEL_INI_SCHEMA_H
#define LEVEL_INI_SCHEMA_H

#include "gridrogue/kit.h"
#include "level/level.h"

/* In the order in which they are written. From SECTION_ROOM on, each has an id. */
enum section_type {
    SECTION_LEVEL,
    SECTION_PLAYER,
    SECTION_MAP,
    SECTION_ROOM,
    SECTION_TERRAIN,
    SECTION_MONSTER,
    SECTION_ITEM,
    SECTION_UPGRADE,
    SECTION_CHOICE,
    SECTION_VAULT,
    SECTION_PLACE,
    SECTION_TEST,
    SECTION_COUNT
};

extern const char *const section_names[SECTION_COUNT];

enum { MAX_TEXT_SIZE = 4000, MAX_VAULT_SIDE = 64, MAX_LISTED_IDS = 10000 };

/* How a value is written, and the type of the field that holds it. */
enum value_type {
    VALUE_NUMBER,       /* int32_t */
    VALUE_FLAG,         /* bool */
    VALUE_WORD,         /* an enum, numbered as `words` is */
    VALUE_WORDS,        /* unsigned, with a bit for each of `words` */
    VALUE_RANGE,        /* struct range */
    VALUE_SIZE,         /* struct recipe */
    VALUE_RECT,         /* gr_rect */
    VALUE_GLYPH,        /* uint32_t */
    VALUE_NAME,         /* const char *: one line */
    VALUE_PROSE,        /* const char *: it may be empty, or go on over more lines */
    VALUE_SCRIPT,       /* const char *: likewise, and of any length */
    VALUE_FILE,         /* const char * */
    VALUE_WEIGHTED_IDS, /* weighted_list */
    VALUE_KEY,          /* const struct item_kind * */
    VALUE_TERRAIN,      /* int32_t: an index into the terrains, or NO_TERRAIN */
    VALUE_ROWS,         /* struct glyph_map */
    VALUE_LIKE,         /* not stored */
    VALUE_FILES,        /* not stored */
    VALUE_TYPE_COUNT
};

struct level_key {
    const char *name;
    unsigned sections; /* a bit for each section type that has it */
    enum value_type type;
    size_t field;          /* its offset in the definition, or in the level if there is no id */
    size_t location_field; /* likewise of where it was written, or 0 if that is not kept */
    int32_t low, high;     /* of a number, a range, the number after an id or a side of a map */
    const char *const *words;
    const char *blank_word; /* stands for `blank`, which is outside the range */
    int32_t blank;
    unsigned symbols;      /* a bit for each symbol type that a list may name */
    const char *preset;    /* the default as it would be written, or NULL if it is no fixed value */
    const char *otherwise; /* in that case, the default in words */
    bool required;
    bool for_generating; /* it means nothing without `generate` */
    bool described;      /* a description that was written for another value of it may be false */
    const char *help;
};

extern const struct level_key level_keys[];
extern const size_t level_key_count;

static inline bool key_is_in(const struct level_key *key, enum section_type section)
{
    return key->sections >> section & 1;
}

/* The same table, as the INI reader needs it. */
extern const gr_ini_schema level_schema;

static inline const struct level_key *entry_key(const gr_ini_entry *entry)
{
    return &level_keys[entry->key];
}

/* How its value is written, of gr_value_syntax. */
unsigned key_syntax(const struct level_key *key);

/* The key of that name, in any letter case, or NULL. */
const struct level_key *key_find(enum section_type section, const char *name);

/* An entry of [level], or NULL. */
const gr_ini_entry *level_setting(const gr_ini_document *document, const char *key);

#endif
