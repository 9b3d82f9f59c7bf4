/* The text of a file, and places in it. */
#ifndef GRIDROGUE_KIT_SOURCE_H
#define GRIDROGUE_KIT_SOURCE_H

#include <stdbool.h>
#include <stdint.h>

#include "gridrogue/kit/alloc.h"
#include "gridrogue/kit/list.h"

enum {
    GR_MAX_SOURCE_MIB = 128,
    GR_MAX_SOURCE_SIZE = GR_MAX_SOURCE_MIB << 20,
    GR_MAX_SOURCE_LINES = 5000000
};

typedef struct gr_diagnostics gr_diagnostics;
typedef struct gr_message_history gr_message_history;

typedef struct gr_text_file {
    char *name;  /* the path as it was given, or "<stdin>"; it may not be safe to print */
    char *text;  /* without a byte order mark, with \n for every kind of line end, and then a NUL */
    size_t size; /* up to that NUL; there may be others until gr_text_file_check_text has passed */
    GR_LIST(size_t) milestones;  /* where some of the lines start, to find any line quickly */
    gr_message_history *history; /* what has been reported of it */
} gr_text_file;

/* Where something was written. The source is NULL for what is built in. */
typedef struct gr_location {
    const gr_text_file *source;
    int32_t line;   /* from 1 */
    int32_t offset; /* bytes into the line */
} gr_location;

typedef struct gr_text_line {
    const char *text; /* it ends at `length`, not at a NUL */
    size_t length;    /* without the line end */
    int32_t number;
} gr_text_line;

/* Reads a file, or standard input for "-". Returns NULL after reporting why it cannot. */
gr_text_file *gr_text_file_read(const char *path, gr_diagnostics *diagnostics);

/* Likewise, with another limit on size than a level file's, and none on lines. */
gr_text_file *gr_text_file_read_within(const char *path, int limit_mib,
                                       gr_diagnostics *diagnostics);

/* A source with a copy of `text`. */
gr_text_file *gr_text_file_from_memory(const char *name, const char *text, size_t size);

void gr_text_file_free(gr_text_file *source);

/* Whether it is UTF-8 without NULs. If not, the first fault is reported. */
bool gr_text_file_check_text(const gr_text_file *source, gr_diagnostics *diagnostics);

/* for (gr_text_line line = {0}; gr_text_file_next_line(source, &line);) */
bool gr_text_file_next_line(const gr_text_file *source, gr_text_line *line);

/* A line by its number. Those past the end are empty. */
gr_text_line gr_text_file_line(const gr_text_file *source, int32_t number);

/* The location of a byte of the text, or of its end. */
gr_location gr_text_file_locate(const gr_text_file *source, size_t position);

/* The place so many characters further along its line, or else the end of the line. */
gr_location gr_location_advance(gr_location at, int32_t characters);

#endif
