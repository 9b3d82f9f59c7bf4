/* What the terminal can do, according to terminfo and the environment. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "term/pen.h"

/* Loads the entry for TERM, which the calls below read until it is closed. False if it has none. */
bool gr_terminfo_open(void);
void gr_terminfo_close(void);

/* A string, such as "smcup", without its requests for pauses. It is empty if the entry lacks it. */
const char *gr_terminfo_string(const char *capability);

/* A number, such as "cols", or a negative one if the entry lacks it. */
int gr_terminfo_number(const char *capability);
bool gr_terminfo_flag(const char *capability);

/* The sequence that moves the cursor to a cell. It lasts until the next call. */
const char *gr_terminfo_move(gr_point to);

/* Whether the terminal takes the sequences of ECMA-48, as all that are in common use do. */
bool gr_terminfo_is_standard(void);

/* It heeds NO_COLOR, COLORTERM and COLORFGBG. */
struct gamut gr_terminfo_gamut(void);

#endif
