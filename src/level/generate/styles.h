/* The kinds of map that a level can ask to have generated. */
#ifndef LEVEL_GENERATE_STYLES_H
#define LEVEL_GENERATE_STYLES_H

#include "gridrogue.h"

enum layout {
    LAYOUT_DRAWN,
#define LAYOUT(name, keyword, ...) name,
#include "level/generate/layout_list.h"
#undef LAYOUT
    LAYOUT_COUNT
};

/* The command line lists the keywords, from LAYOUT_ROOMS on, as "rooms|caves" and so on. */
extern const char barred_generator_words[]; /* it has a bar before the first as well */
#define GENERATOR_KEYWORDS (&barred_generator_words[1])

/* These hold the keywords for `generate` and for the `layout` of a place, and end in NULL. */
extern const char *const generator_words[LAYOUT_COUNT + 1], *const layout_words[LAYOUT_COUNT + 1];

enum { PLAIN_NAMES = 10 };

struct plain_name {
    const char *id, *name;
};

struct style {
    const char *title;
    gr_map_kind kind;
    bool has_rooms;                       /* otherwise it has no doors, and is named by districts */
    struct plain_name names[PLAIN_NAMES]; /* for a level that defines no places to suit */
};

/* The entry for LAYOUT_DRAWN is empty. */
extern const struct style styles[LAYOUT_COUNT];

#endif
