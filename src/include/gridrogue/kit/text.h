/* Builds, measures and reads text. */
#ifndef GRIDROGUE_KIT_TEXT_H
#define GRIDROGUE_KIT_TEXT_H

#include <stdarg.h>
#include <stdio.h>

#include "gridrogue/kit/containers.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- Building -------------------------------------------------------------------------------- */

/* Builds strings, from a format or by writing to a stream. The caller frees each. */

__attribute__((returns_nonnull, format(printf, 1, 2))) char *gr_format_text(const char *format,
                                                                            ...);
__attribute__((returns_nonnull, format(printf, 1, 0))) char *gr_vformat_text(const char *format,
                                                                             va_list arguments);

/* A string that is written with stdio. */
typedef struct gr_strbuf {
    FILE *out;
    char *text;
    size_t size;
} gr_strbuf;

/* The buffer must not move between these two calls. Closing it gives the string. */
FILE *gr_strbuf_open(gr_strbuf *buffer);
char *gr_strbuf_close(gr_strbuf *buffer);

/* ---- Characters ------------------------------------------------------------------------------ */

/* UTF-8 text. Nothing here depends on the user's locale. */

enum { GR_NOT_A_CHARACTER = 0x110000 };

/*
 * Returns the character at `*text` and moves past it. At the end it returns 0 and stays. A byte
 * that does not start valid UTF-8 is passed alone, as GR_NOT_A_CHARACTER.
 */
uint32_t gr_utf8_next(const char **text);

/* One character as a string: printf("%s", gr_utf8_encode(glyph).bytes). */
typedef struct gr_utf8_bytes {
    char bytes[5];
} gr_utf8_bytes;
gr_utf8_bytes gr_utf8_encode(uint32_t character);

/* The columns that a character takes: 0, 1 or 2, or -1 if it is not safe to print. */
int gr_character_width(uint32_t character);

/* The columns that gr_text_print takes. */
size_t gr_text_width(const char *text);

/* Prints text with a blank for a tab, and `?` for whatever else is not safe to print. */
void gr_text_print(FILE *out, const char *text);

/* What gr_text_print would print. The caller frees it. */
char *gr_text_printable(const char *text);

/* Lowers the letters of any script in place, but for the few whose length in bytes would change. */
void gr_text_lower(char *text);

/*
 * Each looks at the bytes from `text` up to `end`, and returns the first that is no blank, the end
 * of the last that is none, or the first that is one. Tabs and no-break spaces are blanks too.
 */
const char *gr_skip_blanks(const char *text, const char *end);
const char *gr_drop_blanks(const char *text, const char *end);
const char *gr_find_blank(const char *text, const char *end);

/*
 * Ends the text at `*rest` at its first separator, returns it, and moves `*rest` past that. After
 * the last part, `*rest` is NULL, and so is the result of any further call.
 */
char *gr_text_cut(char **rest, char separator);

/* The ending of a noun that follows a number. */
static inline const char *gr_plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* ---- Numbers --------------------------------------------------------------------------------- */

/*
 * Reads decimal numbers, and cells written as X,Y.
 *
 * Each gr_scan_ function passes any blanks, reads from `*text` and moves past what it has read.
 * Each gr_parse_ function must use up the whole of its word.
 */

/* It may have a sign. One that is too large comes out as INT64_MAX, or its negative. */
bool gr_scan_integer(const char **text, int64_t *number);

/* Two numbers of 32 bits with a character between them, in either letter case, as in 56x19. */
bool gr_scan_pair(const char **text, char between, gr_point *pair);
bool gr_scan_point(const char **text, gr_point *point);

bool gr_parse_integer(const char *word, int64_t low, int64_t high, int64_t *number);

/* Digits alone, up to UINT64_MAX. */
bool gr_parse_unsigned(const char *word, uint64_t *number);

/* An X,Y that is near enough to any grid for arithmetic on it to be safe. */
bool gr_parse_cell(const char *word, gr_point *cell);

/* ---- The word that was probably meant -------------------------------------------------------- */

enum { GR_MAX_SPELLED_SIZE = 64 };

/* Start with `gr_spelling spelling = {.word = word};`, then offer each candidate. */
typedef struct gr_spelling {
    const char *word;
    const char *nearest; /* NULL while no candidate is near enough */
    size_t edits;
    /* For the end of a message: `; did you mean "x"?`, or empty. */
    char hint[GR_MAX_SPELLED_SIZE + 32];
} gr_spelling;

/* Letter case is ignored. Of candidates that are equally near, the first is kept. */
void gr_spelling_offer(gr_spelling *spelling, const char *candidate);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
