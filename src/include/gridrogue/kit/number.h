/*
 * Reads decimal numbers, and cells written as X,Y.
 *
 * Each scan_ function passes any blanks, reads from `*text` and moves past what it has read. Each
 * parse_ function must use up the whole of its word.
 */
#ifndef GRIDROGUE_KIT_NUMBER_H
#define GRIDROGUE_KIT_NUMBER_H

#include "gridrogue.h"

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

#endif
