/* Replaces a file so that a crash spoils nothing. */
#ifndef BASE_SAVE_REPLACE_FILE_H
#define BASE_SAVE_REPLACE_FILE_H

#include <sys/types.h>

#include "gridrogue/kit.h"

/* Writes a file so that after any crash it is whole: old or new. A `mode` of 0 is the usual one. */
bool gr_replace_file(const char *path, mode_t mode, const char *text, size_t size);

/* Where a path leads by symbolic links, even if no file is there. The caller frees it. */
char *gr_follow_links(const char *path);

#endif
