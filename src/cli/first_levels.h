/* Finds the files that `check` starts from. */
#ifndef CLI_FIRST_LEVELS_H
#define CLI_FIRST_LEVELS_H

#include "cli/walk_folder.h"

/* The files that the operands name or hold, except for those that another of them leads to. */
struct paths find_first_levels(char *const *operands, gr_diagnostics *diagnostics);

#endif
