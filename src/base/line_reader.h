/* Reads a stored file a line at a time. Blanks at the end of a line never count. */
#ifndef BASE_LINE_READER_H
#define BASE_LINE_READER_H

#include "base/diagnostics.h"
#include "base/list.h"

enum { MAX_STORED_MIB = 512 };

/* What a file's first line says, as in "gridrogue save 1". */
struct file_format {
    const char *noun;
    int version;
};

struct line_reader {
    const char *start, *next, *end; /* of this line, the next one, and the text */
    char *line; /* a copy of this line, which may be cut up; empty at the end or after a fault */
    size_t room;
    int32_t number;
    char *fault;        /* the first, or NULL; it reads on from "this file" */
    bool newer;         /* the fault is that a newer version wrote it */
    LIST(char *) texts; /* that have been read; whoever keeps them empties the list */
};

/* Starts on the first line. It borrows the text, whose line ends are \n. */
void line_reader_open(struct line_reader *reader, const char *text, size_t size);
void line_reader_close(struct line_reader *reader);
void line_reader_advance(struct line_reader *reader);

/* Whether there is a line, and no fault has been found. */
bool line_reader_has_line(const struct line_reader *reader);

/* Whether the line lacks its end, so that a write may have been cut short. */
bool line_reader_is_torn(const struct line_reader *reader);

/* The rest of the line if its first word is `word`, else NULL. */
char *line_reader_match(const struct line_reader *reader, const char *word);

/* Moves on to the first line that starts with `word`, and gives the rest of it, or NULL. */
const char *line_reader_skip_to(struct line_reader *reader, const char *word);

/* Each notes a fault, unless there already is one, and returns false. */
REPORT_FORMAT(2) bool line_reader_fail(struct line_reader *reader, const char *format, ...);
bool line_reader_fail_as_newer(struct line_reader *reader, const char *unknown);

void write_heading(FILE *out, struct file_format format);

/* Moves past the heading, which may be that of any version up to this one. */
bool read_heading(struct line_reader *reader, struct file_format format);

/* Reads a word of 16 hexadecimal digits. */
bool read_digest(const char *word, uint64_t *digest);

/* A checksum of whole lines, which ignores the blanks that end them. */
uint64_t digest_lines(const char *text, const char *end);

#endif
