/* The syntax that inih lacks: no-break spaces, quotes, bars and comments after a #. */
#ifndef BASE_INI_SCAN_H
#define BASE_INI_SCAN_H

#include "gridrogue/kit.h"

/* Puts two spaces for each no-break space, which has two bytes. */
void gr_blank_no_break_spaces(char *text, size_t length);

bool gr_is_comment_or_end(const char *text, const char *end);

/* The first `mark` that only blanks or a comment follow, or NULL: what closes a quote or a row. */
const char *gr_find_closing(const char *text, const char *end, char mark);

/* Where a value stops, before any `#` that follows a blank, or in prose two blanks. */
const char *gr_before_hash_comment(const char *text, const char *end, bool prose);

/*
 * Whether what stands between a value's outer quotes shows them to be part of it, as in
 * "Run," it says, "now." It never does where the quotes guard a blank or a comment's mark.
 */
bool gr_is_two_quotations(const char *text, const char *end);

#endif
