/* What the INI reader must be told of a format: its sections, and its keys. */
#ifndef BASE_INI_SCHEMA_H
#define BASE_INI_SCHEMA_H

#include <stdbool.h>
#include <stddef.h>

/* How a key's value is written. */
enum value_syntax {
    SYNTAX_CONTINUES = 1,  /* it may go on over further lines, which are indented */
    SYNTAX_HAS_EQUALS = 2, /* and those may look like keys, as hp=20 does */
    SYNTAX_PROSE = 4,      /* a # starts a comment only after two blanks */
    SYNTAX_KEEPS_HASH = 8, /* a # never does */
    SYNTAX_ROWS = 16       /* it is rows between bars */
};

struct key_syntax {
    const char *name;
    unsigned sections; /* a bit for each type of section that has it */
    unsigned syntax;   /* of enum value_syntax */
};

struct ini_schema {
    const char *const *section_names;
    unsigned section_count;
    unsigned first_with_id; /* the types from this one on are written [type id] */
    size_t key_count;
    struct key_syntax (*key)(size_t number);
    const char *key_noun; /* what messages call a key */
    const char *manual;   /* the page that lists them */
};

/* Finds the number of a key, whose name is read as word_means reads it. */
bool schema_find_key(const struct ini_schema *schema, unsigned section, const char *name,
                     size_t *number);

/* Whether `word`, in any letter case or in American spelling, is `keyword`. */
bool word_means(const char *word, const char *keyword);

#endif
