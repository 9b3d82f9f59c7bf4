/* The map that a command is asked about, with --from, --to, --moves, --walls and --seed applied. */
#ifndef CLI_OPEN_MAP_H
#define CLI_OPEN_MAP_H

#include "cli/options.h"
#include "level/floor.h"

/* The ends that a command uses. */
enum ends {
    ENDS_NONE = 0,
    END_FROM = 1,
    END_TO = 2,
    ENDS_BOTH = END_FROM | END_TO,
    ENDS_SUPPLIED = 4, /* a map that lacks them is given them, as it is for play */
    ENDS_AFLOAT = 8,   /* they may be on navigable terrain */
    ENDS_MEASURED = 16 /* the command measures the way between them, so the moves may be octile */
};

struct opened_map {
    struct level *level;
    struct floor *floor;
    gr_moves moves;
    bool octile;
    bool has_from, has_to; /* from an option, or else from the map */
    gr_point from, to;     /* each is an open or a navigable cell, if it is had */
};

/*
 * Loads a file of any format, or "-". Returns false, with nothing to close, after saying why it
 * cannot: the file has faults, an end is solid or off the map, or one of `needed` is missing.
 */
bool open_map(struct opened_map *opened, const char *path, const struct arguments *arguments,
              enum ends needed);
void close_map(struct opened_map *opened);

/* Whether the cell that an option gave is on the floor. If not, it says so. */
bool is_on_map(const struct floor *floor, const char *option, gr_point cell);

#endif
