/* The options of every command: declared once, for the parser, help, completion and the manual. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <string.h>

#include "assist/bot/style.h"
#include "gridrogue.h"

enum option_id {
    OPTION_FROM,
    OPTION_TO,
    OPTION_AT,
    OPTION_MOVES,
    OPTION_WALLS,
    OPTION_FIELD,
    OPTION_QUERIES,
    OPTION_TRACE,
    OPTION_MAP,
    OPTION_EXPLORE,
    OPTION_BOT,
    OPTION_FAMILY,
    OPTION_GAMES,
    OPTION_SEED,
    OPTION_SIZE,
    OPTION_TEXT,
    OPTION_NEW,
    OPTION_SAVE,
    OPTION_RELOAD,
    OPTION_SOLUTION,
    OPTION_STRICT,
    OPTION_VERIFY,
    OPTION_HELP,
    OPTION_COUNT
};

/* A set of options is written OPTION(FROM) | OPTION(TO). */
#define OPTION(name) (UINT32_C(1) << OPTION_##name)

/* A command line that has passed every check. What was not given is zero. */
struct arguments {
    char *const *operands; /* they end with NULL */
    int operand_count;
    int keyword;    /* which of the command's keywords the first operand is */
    uint32_t given; /* a set of options; this is all there is to one that takes no value */

    gr_point from, to, at;
    gr_moves moves;
    bool octile; /* the moves are GR_MOVES_8, and a diagonal is the root of 2 long */
    const char *queries, *save, *walls;
    enum bot_style bot;
    const char *family;
    int32_t games;
    uint64_t seed;
    int32_t width, height;
};

#define GIVEN(arguments, name) (((arguments)->given & OPTION(name)) != 0)

struct option_entry {
    const char *name;
    const char *value; /* NULL, a placeholder such as "X,Y", or keywords such as "4|8" */
    const char *help;  /* it reads on from "This option will" */

    /* Stores a value. Returns NULL, or what the value should have been. */
    const char *(*read)(const char *text, struct arguments *arguments);
    uint32_t excludes; /* the set of options that make no sense beside it */
    bool names_file;
};

extern const struct option_entry option_table[OPTION_COUNT];

static inline bool option_is_in(uint32_t set, enum option_id option)
{
    return set >> option & 1;
}

static inline bool option_has_keywords(const struct option_entry *entry)
{
    return entry->value && strchr(entry->value, '|');
}

/* The place of `word` among keywords such as "rooms|caves|maze", in any letter case, or -1. */
int keyword_number(const char *keywords, const char *word);

#endif
