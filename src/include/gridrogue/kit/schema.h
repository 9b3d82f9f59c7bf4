/* What the INI reader must be told of a format: its sections, and its keys. */
#ifndef GRIDROGUE_KIT_SCHEMA_H
#define GRIDROGUE_KIT_SCHEMA_H

#include <stdbool.h>
#include <stddef.h>

/* How a key's value is written. */
typedef enum {
    GR_SYNTAX_CONTINUES = 1,  /* it may go on over further lines, which are indented */
    GR_SYNTAX_HAS_EQUALS = 2, /* and those may look like keys, as hp=20 does */
    GR_SYNTAX_PROSE = 4,      /* a # starts a comment only after two blanks */
    GR_SYNTAX_KEEPS_HASH = 8, /* a # never does */
    GR_SYNTAX_ROWS = 16       /* it is rows between bars */
} gr_value_syntax;

typedef struct gr_key_syntax {
    const char *name;
    unsigned sections; /* a bit for each type of section that has it */
    unsigned syntax;   /* of gr_value_syntax */
} gr_key_syntax;

typedef struct gr_ini_schema {
    const char *const *section_names;
    unsigned section_count;
    unsigned first_with_id; /* the types from this one on are written [type id] */
    size_t key_count;
    gr_key_syntax (*key)(size_t number);
    const char *key_noun; /* what messages call a key */
    const char *manual;   /* the page that lists them */
} gr_ini_schema;

/* Finds the number of a key, whose name is read as gr_word_means reads it. */
bool gr_schema_find_key(const gr_ini_schema *schema, unsigned section, const char *name,
                        size_t *number);

/* Whether `word`, in any letter case or in American spelling, is `keyword`. */
bool gr_word_means(const char *word, const char *keyword);

#endif
