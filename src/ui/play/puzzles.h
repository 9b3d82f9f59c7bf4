/* The installed puzzles, as the help screen lists them. */
#ifndef UI_PLAY_PUZZLES_H
#define UI_PLAY_PUZZLES_H

#include "gridrogue/kit.h"

struct puzzle {
    char *path, *name, *description;
};

struct puzzles {
    GR_LIST(struct puzzle) list;
};

/* They are in the order of their files. One that cannot be played is left out. */
struct puzzles puzzles_load(void);
void puzzles_free(struct puzzles *puzzles);

#endif
