/* The tables in which a game declares the sections and keys of its level files. */
#ifndef GRIDROGUE_KIT_SCHEMA_H
#define GRIDROGUE_KIT_SCHEMA_H

#include "gridrogue/kit/diagnostics.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

enum { GR_MAX_SECTION_TYPES = 32, GR_MAX_TEXT_SIZE = 4000, GR_MAX_ROWS = 4096 };

/*
 * With a name alone, it is written [name], at most once, and its keys are fields of the level. With
 * GR_SECTION_LIST it is written [name id], and each id is an element of that list.
 */
typedef struct gr_section_type {
    const char *name;
    size_t list;   /* the offset of a GR_LIST in the level */
    size_t size;   /* of an element, which starts with `const char *id` */
    bool local;    /* it means nothing in an included file, though it has an id */
    bool required; /* gr_level_load refuses a level in which the list would be empty */
} gr_section_type;

#define GR_SECTION_LIST(type, member)                                                              \
    .list = offsetof(type, member), .size = sizeof *((type *)NULL)->member.at

/* How a value is written, and the type of the field that holds it. */
enum {
    GR_VALUE_NUMBER,   /* int32_t */
    GR_VALUE_FLAG,     /* bool: yes or no */
    GR_VALUE_WORD,     /* an enum or an int, numbered as `words` is */
    GR_VALUE_WORDS,    /* unsigned, with a bit for each of `words` */
    GR_VALUE_RANGE,    /* gr_range: 3, or 2-5 */
    GR_VALUE_DICE,     /* gr_dice: 2d6+1 */
    GR_VALUE_COLOUR,   /* gr_colour: a name, or #rrggbb */
    GR_VALUE_GLYPH,    /* uint32_t: one character, one column wide */
    GR_VALUE_NAME,     /* const char *: one line */
    GR_VALUE_PROSE,    /* const char *: it may be empty, or go on over more lines */
    GR_VALUE_SCRIPT,   /* const char *: likewise, of any length, and its lines may hold = */
    GR_VALUE_FILE,     /* const char *: the name of a file */
    GR_VALUE_ROWS,     /* gr_rows */
    GR_VALUE_INCLUDES, /* no field: the files whose definitions the level uses */
    GR_VALUE_OWN = 64  /* the first of the schema's `own_types` */
};

typedef struct gr_range {
    int32_t low, high;
} gr_range;

/* A map that was drawn between bars. */
typedef struct gr_rows {
    int32_t width, height;
    const uint32_t *glyphs;         /* row by row */
    const gr_location *starts;      /* where each row was written */
    const struct gr_legend *legend; /* for gr_rows_lookup */
} gr_rows;

typedef struct gr_ini_key {
    const char *name;
    unsigned sections;        /* a bit for each type of section that has it */
    unsigned type;            /* a GR_VALUE_ */
    size_t field;             /* its offset in the element, or in the level if there is no id */
    int32_t low, high;        /* limit a number, range, roll or map's sides, unless both are 0 */
    const char *preset;       /* the default as it would be written, or NULL for all zero */
    bool required;            /* a section that lacks it is an error */
    bool in_includes;         /* an included file may have it without being warned */
    unsigned legend;          /* for rows: a bit for each section whose glyphs they use */
    const char *const *words; /* and then NULL */
    const char *blank_word;   /* such as "none": it stands for `blank`, which may be out of range */
    int32_t blank;
    unsigned tags;         /* for the caller's own use */
    size_t location_field; /* the offset of a gr_location for where it was written, or 0 for none */
    const char *help;      /* a sentence, which is shown if the key is required and missing */
    const char *otherwise; /* for the caller's manual: the default in words, if no preset says it */
} gr_ini_key;

/* Says where a key's value goes: `{"glyph", MONSTER, GR_VALUE_GLYPH, GR_FIELD(struct m, glyph)}` */
#define GR_FIELD(type, member) .field = offsetof(type, member)

/* How a value is written. */
typedef enum {
    GR_SYNTAX_CONTINUES = 1,    /* it may go on over further lines, which are indented */
    GR_SYNTAX_HAS_EQUALS = 2,   /* and those may look like keys, as hp=20 does */
    GR_SYNTAX_PROSE = 4,        /* a # starts a comment only after two blanks */
    GR_SYNTAX_KEEPS_HASH = 8,   /* a # never does */
    GR_SYNTAX_ROWS = 16,        /* it is rows between bars */
    GR_SYNTAX_MAY_BE_EMPTY = 32 /* otherwise a key without a value is an error */
} gr_value_syntax;

typedef struct gr_value gr_value;

typedef struct gr_value_type {
    void (*read)(const gr_value *value); /* fills the field or reports a fault; NULL does neither */
    unsigned syntax;                     /* of gr_value_syntax */
} gr_value_type;

typedef struct gr_ini_schema {
    const gr_section_type *sections;
    size_t section_count;
    const gr_ini_key *keys;
    size_t key_count;
    const gr_value_type *own_types; /* those from GR_VALUE_OWN on, or NULL */
    const char *key_noun;           /* what messages call a key, or NULL for "key" */
    const char *manual;             /* the page that lists them, or NULL to have messages do so */
} gr_ini_schema;

/* Starts a schema from two arrays: `gr_ini_schema schema = {GR_SCHEMA(sections, keys)};` */
#define GR_SCHEMA(section_array, key_array)                                                        \
    .sections = (section_array), .section_count = GR_COUNT_OF(section_array), .keys = (key_array), \
    .key_count = GR_COUNT_OF(key_array)

static inline bool gr_key_is_in(const gr_ini_key *key, unsigned section)
{
    return key->sections >> section & 1;
}

/* The key of a type of section whose name `name` means, or NULL. */
const gr_ini_key *gr_schema_key(const gr_ini_schema *schema, unsigned section, const char *name);

/* Whether `word`, in any letter case or in American spelling, is `keyword`. */
bool gr_word_means(const char *word, const char *keyword);

/* "a, b or c" from words that end in NULL, where `last` is "or". The caller frees it. */
char *gr_join_words(const char *const *words, const char *last);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
