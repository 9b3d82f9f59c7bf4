/* Where runs are kept, and how files there are written. What fails leaves the reason in errno. */
#ifndef GRIDROGUE_KIT_FILES_H
#define GRIDROGUE_KIT_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

/* Parts of struct stat, whose own layout depends on how a program is compiled. */
typedef struct gr_file_info {
    uint32_t mode;
    uint64_t inode;
    int64_t size, modified;
} gr_file_info;

/* All zero if there is no such file. */
gr_file_info gr_file_status(const char *path);

/* Closes a descriptor, unless it is -1, and makes it so. It leaves errno alone. */
void gr_close_file(int *descriptor);

#endif
