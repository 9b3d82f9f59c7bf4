/* A level, and all that follow it by `next`. */
#ifndef LEVEL_ADVENTURE_H
#define LEVEL_ADVENTURE_H

#include "gridrogue/kit.h"
#include "level/level.h"

struct adventure {
    GR_LIST(struct level *)
        levels; /* at least one; each has a start and an exit, or generates them */
};

/* Loads the whole chain from a file of any format. Returns NULL after reporting why it cannot. */
struct adventure *adventure_load(const char *path, gr_diagnostics *diagnostics);

/*
 * Likewise, but its first level need only meet `needs`, of enum needs, and so may have no floor.
 * `walls` is for that level, as in level_load_with_walls.
 */
struct adventure *adventure_load_needing(const char *path, const char *walls, unsigned needs,
                                         gr_diagnostics *diagnostics);
void adventure_free(struct adventure *adventure);

#endif
