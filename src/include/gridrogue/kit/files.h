/* Where runs are kept, and how files there are written. What fails leaves the reason in errno. */
#ifndef GRIDROGUE_KIT_FILES_H
#define GRIDROGUE_KIT_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

/*
 * The name that starts messages and names the program's folders. Until it is set, it is the name
 * by which the program was run. The text is borrowed.
 */
void gr_set_program_name(const char *name);
const char *gr_program_name(void);

/* A path in the program's folder in $XDG_STATE_HOME, or in $XDG_CONFIG_HOME. The caller frees it.
 */
char *gr_state_path(const char *name);
char *gr_config_path(const char *name);

/* The path of `name` in the folder that holds the file `neighbour`. The caller frees it. */
char *gr_path_beside(const char *neighbour, const char *name);

/* Makes the folders that lead to a file, for the user alone. Opening it tells of any failure. */
void gr_make_folders(const char *path);

/* A name for a file, from any text: "Old Mine.ini" gives "old-mine". The caller frees it. */
char *gr_file_stem(const char *text);

/* Writes at an offset, after which the file is taken to end. If it fails, the file ends there. */
bool gr_write_at(int descriptor, int64_t offset, const char *text, size_t size);

/* Writes a file so that after any crash it is whole: old or new. A `mode` of 0 is the usual one. */
bool gr_replace_file(const char *path, mode_t mode, const char *text, size_t size);

/* Where a path leads by symbolic links, whether or not there is a file there. The caller frees it.
 */
char *gr_follow_links(const char *path);

/* All zero if there is no such file. */
struct stat gr_file_status(const char *path);

/* Closes a descriptor, unless it is -1, and makes it so. It leaves errno alone. */
void gr_close_file(int *descriptor);

#endif
