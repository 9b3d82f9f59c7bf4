/* One line of an INI file, as inih reads it. */
#ifndef BASE_INI_LINE_H
#define BASE_INI_LINE_H

#include <stdbool.h>

enum line_type {
    LINE_COMMENT, /* or blank */
    LINE_HEADING,
    LINE_KEY,
    LINE_OTHER /* inih cannot read it */
};

/* Its pointers are into the line. */
struct ini_line {
    enum line_type type;
    const char *name_end;  /* of a key; in a heading it is the ], or NULL if that is missing */
    const char *separator; /* the = or : after a key */
    const char *value_end; /* before any comment */
};

/* Reads a line of any length, which runs from `start` to `end` and has no blanks at either. */
struct ini_line gr_ini_line_read(const char *start, const char *end);

/* Where a value stops, before any comment. It looks at the byte before `start` too. */
const char *gr_ini_line_value_end(const char *start, const char *end);

#endif
