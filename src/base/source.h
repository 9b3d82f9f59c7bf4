/* The text of a file, and places in it. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/alloc.h"
#include "base/list.h"

enum { MAX_SOURCE_MIB = 128, MAX_SOURCE_SIZE = MAX_SOURCE_MIB << 20, MAX_SOURCE_LINES = 5000000 };

struct diagnostics;
struct message_history;

struct source {
    char *name;  /* the path as it was given, or "<stdin>"; it may not be safe to print */
    char *text;  /* without a byte order mark, with \n for every kind of line end, and then a NUL */
    size_t size; /* up to that NUL; there may be others until source_check_text has passed */
    LIST(size_t) milestones;         /* where some of the lines start, to find any line quickly */
    struct message_history *history; /* what has been reported of it */
};

/* Where something was written. The source is NULL for what is built in. */
struct location {
    const struct source *source;
    int32_t line;   /* from 1 */
    int32_t offset; /* bytes into the line */
};

struct line {
    const char *text; /* it ends at `length`, not at a NUL */
    size_t length;    /* without the line end */
    int32_t number;
};

/* Reads a file, or standard input for "-". Returns NULL after reporting why it cannot. */
struct source *source_read(const char *path, struct diagnostics *diagnostics);

/* Likewise, with another limit on size than a level file's, and none on lines. */
struct source *source_read_within(const char *path, int limit_mib, struct diagnostics *diagnostics);

/* A source with a copy of `text`. */
struct source *source_from_memory(const char *name, const char *text, size_t size);

void source_free(struct source *source);

/* Whether it is UTF-8 without NULs. If not, the first fault is reported. */
bool source_check_text(const struct source *source, struct diagnostics *diagnostics);

/* for (struct line line = {0}; source_next_line(source, &line);) */
bool source_next_line(const struct source *source, struct line *line);

/* A line by its number. Those past the end are empty. */
struct line source_line(const struct source *source, int32_t number);

/* The location of a byte of the text, or of its end. */
struct location source_locate(const struct source *source, size_t position);

#endif
