/* Loads a level from a file of any format. */
#ifndef LEVEL_LOAD_H
#define LEVEL_LOAD_H

#include "level/level.h"
#include "level/report.h"

/* What a caller cannot do without. Each that is lacking is an error. */
enum needs {
    NEED_NOTHING = 0, /* a file of definitions alone will do */
    NEED_FLOOR = 1,   /* a map, or `generate` */
    NEED_START = 2,   /* in a map, if there is one */
    NEED_EXIT = 4,    /* likewise */
    NEED_TO_PASS_CHECK = NEED_START | NEED_EXIT,
    NEED_TO_PLAY = NEED_FLOOR | NEED_START | NEED_EXIT
};

/*
 * The file's ending tells its format. Any other, and "-" for standard input, is a level file.
 * Reports every problem that it finds, and returns NULL if any was more than a warning. It checks
 * that `next` is there, but does not load it. `needs` is of enum needs.
 */
struct level *level_load(const char *path, unsigned needs, struct report *report);

/*
 * Likewise, from text that it copies. `name` is for messages, and its ending tells the format. No
 * file is read but the bestiary, unless the text declines it: `include` is an error, and `next` is
 * taken on trust.
 */
struct level *level_load_text(const char *name, const char *text, size_t size, unsigned needs,
                              struct report *report);

/*
 * The files read for a level and the rest of its adventure, the bestiary too, from number 0 until
 * it returns NULL. Each one's name is its path.
 */
const struct source *level_source(const struct level *level, size_t number);

#endif
