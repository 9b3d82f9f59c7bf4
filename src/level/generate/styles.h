/* The kinds of map that a level can ask to have generated. */
#ifndef LEVEL_GENERATE_STYLES_H
#define LEVEL_GENERATE_STYLES_H

#include "gridrogue.h"

enum layout {
    LAYOUT_DRAWN,
    LAYOUT_ROOMS,
    LAYOUT_CAVES,
    LAYOUT_MAZE,
    LAYOUT_HALLS,
    LAYOUT_TOWN,
    LAYOUT_CAVERN,
    LAYOUT_COUNT
};

/* Their words on the command line, from LAYOUT_ROOMS on. */
#define GENERATOR_KEYWORDS "rooms|caves|maze|halls|town|cavern"

/* Their words in a level file, for `generate` and for the `layout` of a place, and then NULL. */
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

/* LAYOUT_DRAWN has none. */
extern const struct style styles[LAYOUT_COUNT];

#endif
