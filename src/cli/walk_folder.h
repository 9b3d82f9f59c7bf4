/* Lists the level files in a folder and below it. */
#ifndef CLI_WALK_FOLDER_H
#define CLI_WALK_FOLDER_H

#include "gridrogue/kit.h"

struct paths {
    GR_LIST(char *) list;
};

void paths_free(struct paths *paths);

/*
 * Adds the levels in a folder and below it, in the order of their names. A game below it is added
 * as a whole, to `games`. Links to folders are not followed. `prefix` is empty, or ends in a slash.
 */
void walk_folder(const char *prefix, struct paths *files, struct paths *games,
                 gr_diagnostics *diagnostics);

#endif
