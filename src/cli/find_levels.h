/* Which files `check` starts from. */
#ifndef CLI_FIND_LEVELS_H
#define CLI_FIND_LEVELS_H

#include "gridrogue/kit.h"

struct paths {
    GR_LIST(char *) list;
};

/* The files and folders' files that the operands name, but for those that another leads to. */
struct paths find_first_levels(char *const *operands, gr_diagnostics *diagnostics);
void paths_free(struct paths *paths);

#endif
