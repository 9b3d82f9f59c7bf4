/* Text files, places in them, and messages about those places. */
#ifndef GRIDROGUE_KIT_DIAGNOSTICS_H
#define GRIDROGUE_KIT_DIAGNOSTICS_H

#include "gridrogue/kit/text.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- Text files ------------------------------------------------------------------------------ */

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

/* ---- Messages -------------------------------------------------------------------------------- */

/*
 * Messages about files, in the form that compilers use and editors follow:
 *
 *     cave.ini:3:9: error: sight must be from 1 to 100, not 800
 *         3 | sight = 800
 *           |         ^
 *         The remedy, if there is one.
 *
 * Everything is made safe to print, so a file's own text may be passed to any %s.
 */

enum { GR_MAX_MESSAGES_A_FILE = 50 };

/* Start with `gr_diagnostics diagnostics = {.out = stderr};`. There is nothing to free. */
struct gr_diagnostics {
    FILE *out;        /* NULL only counts */
    int32_t errors;   /* faults in the contents of files */
    int32_t warnings; /* likewise, but the file can be used */
    int32_t failures; /* files that could not be read at all */
    bool withheld;    /* the last message was not printed, so its notes are not either */
    void (*before_message)(void); /* unless NULL, is called first, as to clear a line of progress */
};

#define GR_REPORT_FORMAT(position) __attribute__((format(printf, position, (position) + 1)))

/* Each message is one line, without a full stop or a line end. Columns count characters, from 1. */
GR_REPORT_FORMAT(3)
void gr_report_error(gr_diagnostics *diagnostics, gr_location at, const char *format, ...);
GR_REPORT_FORMAT(3)
void gr_report_warning(gr_diagnostics *diagnostics, gr_location at, const char *format, ...);

/* Says that a file could not be read. */
GR_REPORT_FORMAT(3)
void gr_report_failure(gr_diagnostics *diagnostics, const char *name, const char *format, ...);

/* Adds an indented line to the last message: the remedy as a sentence, or a row of a drawing. */
GR_REPORT_FORMAT(2) void gr_report_note(gr_diagnostics *diagnostics, const char *format, ...);

/* Prints the program's name and a line, about no file. */
GR_REPORT_FORMAT(2) void gr_print_complaint(FILE *out, const char *format, ...);

/* Whether a file has had its share of messages, so that it is no use to look for more faults. */
bool gr_report_has_stopped(const gr_text_file *source);

/* How many messages have been worse than warnings. */
static inline int32_t gr_diagnostics_faults(const gr_diagnostics *diagnostics)
{
    return diagnostics->errors + diagnostics->failures;
}

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
