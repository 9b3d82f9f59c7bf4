/* Which files `check` starts from, and which it never comes to. */
#ifndef CLI_FIND_LEVELS_H
#define CLI_FIND_LEVELS_H

#include "level/adventure.h"

struct paths {
    GR_LIST(char *) list;
};

/* The files and folders' files that the operands name, but for those that another leads to. */
struct paths find_first_levels(char *const *operands, gr_diagnostics *diagnostics);
void paths_free(struct paths *paths);

/* If `path` is a game's game.ini, warns of the levels in its folder that nothing leads to. */
void warn_of_stray_levels(const char *path, const struct adventure *adventure,
                          gr_diagnostics *diagnostics);

#endif
