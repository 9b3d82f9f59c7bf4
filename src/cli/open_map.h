/* The map that a command is asked about, with --from, --to, --moves, --walls and --seed applied. */
#ifndef CLI_OPEN_MAP_H
#define CLI_OPEN_MAP_H

#include "cli/options.h"
#include "level/floor.h"

/* How a command uses a map, as a set of bits. */
enum map_use {
    NEEDS_NO_ENDS = 0,
    NEEDS_FROM = 1,
    NEEDS_TO = 2,
    NEEDS_BOTH_ENDS = NEEDS_FROM | NEEDS_TO,
    SUPPLIES_ENDS = 4, /* a map that lacks them is given them, as it is for play */
    ALLOWS_AFLOAT = 8, /* the ends may be on navigable terrain */
    ALLOWS_OCTILE = 16
};

struct opened_map {
    struct level *level;
    struct floor *floor;
    gr_moves moves;
    bool octile;
    bool has_from, has_to; /* from an option, or else from the map */
    gr_point from, to;     /* each is an open or a navigable cell, if it is known */
};

/*
 * Loads a file of any format, or "-". Returns false, with nothing to close, after saying why it
 * cannot: the file has faults, an end is solid or off the map, or one that `use` needs is missing.
 */
bool open_map(struct opened_map *opened, const char *path, const struct arguments *arguments,
              enum map_use use);
void close_map(struct opened_map *opened);

/* Whether the cell that an option gave is on the floor. If not, it says so. */
bool is_on_map(const struct floor *floor, const char *option, gr_point cell);

#endif
