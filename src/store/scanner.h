/* Reads a stored file a line at a time. Blanks at the end of a line never count. */
#ifndef STORE_SCANNER_H
#define STORE_SCANNER_H

#include "level/report.h"

enum { MAX_STORED_MIB = 512 };

/* What a file's first line says, as in "gridrogue save 1". */
struct format {
    const char *noun;
    int version;
};

struct scanner {
    const char *start, *next, *end; /* of this line, the next one, and the text */
    char *line; /* a copy of this line, which may be cut up; empty at the end or after a fault */
    size_t room;
    int32_t number;
    char *fault;        /* the first, or NULL; it reads on from "this file" */
    bool newer;         /* the fault is that a newer version wrote it */
    LIST(char *) texts; /* that have been read; whoever keeps them empties the list */
};

/* Starts on the first line. It borrows the text, whose line ends are \n. */
void scanner_open(struct scanner *scanner, const char *text, size_t size);
void scanner_close(struct scanner *scanner);
void scanner_advance(struct scanner *scanner);

/* Whether there is a line, and no fault has been found. */
bool scanner_has_line(const struct scanner *scanner);

/* Whether the line lacks its end, so that a write may have been cut short. */
bool scanner_is_torn(const struct scanner *scanner);

/* The rest of the line if its first word is `word`, else NULL. */
char *scanner_match(const struct scanner *scanner, const char *word);

/* Each notes a fault, unless there already is one, and returns false. */
REPORT_FORMAT(2) bool scanner_fail(struct scanner *scanner, const char *format, ...);
bool scanner_fail_as_newer(struct scanner *scanner, const char *unknown);

void write_heading(FILE *out, struct format format);

/* Moves past the heading, which may be that of any version up to this one. */
bool scan_heading(struct scanner *scanner, struct format format);

/* These take a whole word: decimal, or 16 hexadecimal digits. */
bool read_integer(const char *word, int64_t low, int64_t high, int64_t *number);
bool read_digest(const char *word, uint64_t *digest);

/* A checksum of whole lines, which ignores the blanks that end them. */
uint64_t digest_lines(const char *text, const char *end);

#endif
