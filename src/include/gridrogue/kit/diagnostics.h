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
#ifndef GRIDROGUE_KIT_DIAGNOSTICS_H
#define GRIDROGUE_KIT_DIAGNOSTICS_H

#include <stdio.h>

#include "gridrogue/kit/source.h"

enum { GR_MAX_MESSAGES_A_FILE = 50 };

/* Start with `gr_diagnostics diagnostics = {.out = stderr};`. There is nothing to free. */
typedef struct gr_diagnostics {
    FILE *out;        /* NULL only counts */
    int32_t errors;   /* faults in the contents of files */
    int32_t warnings; /* likewise, but the file can be used */
    int32_t failures; /* files that could not be read at all */
    bool withheld;    /* the last message was not printed, so its notes are not either */
} gr_diagnostics;

/* Kept with each source, so that no message is printed twice and their number is limited. */
typedef struct gr_message_history {
    uint64_t hashes[GR_MAX_MESSAGES_A_FILE];
    size_t count;
    bool stopped;
} gr_message_history;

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

#endif
