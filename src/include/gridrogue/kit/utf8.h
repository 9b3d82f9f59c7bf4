/* UTF-8 text. Nothing here depends on the user's locale. */
#ifndef GRIDROGUE_KIT_UTF8_H
#define GRIDROGUE_KIT_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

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

/* The ending of a noun that follows a number. */
static inline const char *gr_plural(size_t count)
{
    return count == 1 ? "" : "s";
}

#endif
