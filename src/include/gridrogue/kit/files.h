/* The program's own files: where they are, and how they are written and read. */
#ifndef GRIDROGUE_KIT_FILES_H
#define GRIDROGUE_KIT_FILES_H

#include "gridrogue/kit/diagnostics.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- Paths and descriptors ------------------------------------------------------------------- */

/* What fails leaves the reason in errno. */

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

/* What follows the last slash of a path, or all of it. It points into the path. */
const char *gr_file_name(const char *path);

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

/* ---- Stored text ----------------------------------------------------------------------------- */

/* Reads a stored file a line at a time. Blanks at the end of a line never count. */

enum { GR_MAX_STORED_MIB = 512 };

/*
 * What a file's first line says, as in "gridrogue save 1". The first word is the same in every
 * program, so that to rename one does not spoil its files.
 */
typedef struct gr_file_format {
    const char *noun;
    int version;
} gr_file_format;

typedef struct gr_line_reader {
    const char *start, *next, *end; /* of this line, the next one, and the text */
    char *line; /* a copy of this line, which may be cut up; empty at the end or after a fault */
    size_t room;
    int32_t number;
    char *fault;           /* the first, or NULL; it reads on from "this file" */
    bool newer;            /* the fault is that a newer version wrote it */
    GR_LIST(char *) texts; /* that have been read; whoever keeps them empties the list */
} gr_line_reader;

/* Starts on the first line. It borrows the text, whose line ends are \n. */
void gr_line_reader_open(gr_line_reader *reader, const char *text, size_t size);
void gr_line_reader_close(gr_line_reader *reader);
void gr_line_reader_advance(gr_line_reader *reader);

/* Whether there is a line, and no fault has been found. */
bool gr_line_reader_has_line(const gr_line_reader *reader);

/* Whether the line lacks its end, so that a write may have been cut short. */
bool gr_line_reader_is_torn(const gr_line_reader *reader);

/* The rest of the line if its first word is `word`, else NULL. */
char *gr_line_reader_match(const gr_line_reader *reader, const char *word);

/* Moves on to the first line that starts with `word`, and gives the rest of it, or NULL. */
const char *gr_line_reader_skip_to(gr_line_reader *reader, const char *word);

/* Each notes a fault, unless there already is one, and returns false. */
GR_REPORT_FORMAT(2) bool gr_line_reader_fail(gr_line_reader *reader, const char *format, ...);
bool gr_line_reader_fail_as_newer(gr_line_reader *reader, const char *unknown);

void gr_write_heading(FILE *out, gr_file_format format);

/* Moves past the heading, which may be that of any version up to this one. */
bool gr_read_heading(gr_line_reader *reader, gr_file_format format);

/* Reads a word of 16 hexadecimal digits. */
bool gr_read_digest(const char *word, uint64_t *digest);

/* A checksum of whole lines, which ignores the blanks that end them. */
uint64_t gr_digest_lines(const char *text, const char *end);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
