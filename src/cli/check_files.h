/* Which files `check` starts from. */
#ifndef CLI_CHECK_FILES_H
#define CLI_CHECK_FILES_H

#include "level/memory.h"
#include "level/report.h"

struct paths {
    LIST(char *) list;
};

/* The files and folders' files that the operands name, but for those that another leads to. */
struct paths find_first_levels(char *const *operands, struct report *report);
void paths_free(struct paths *paths);

#endif
