/* Colour for text that is printed on standard output, if that is a terminal. */
#ifndef TERM_ANSI_H
#define TERM_ANSI_H

#include <stdio.h>

#include "term/canvas.h"

struct ansi_writer {
    int colours;        /* that standard output can show: 0, 8 or 256 */
    struct style style; /* in force */
};

/* It has no colours unless standard output is a terminal and NO_COLOR is unset or empty. */
struct ansi_writer ansi_start(void);

/* Sets the colour and the tint of what follows, and makes it bold if it has any emphasis. */
void ansi_set_style(struct ansi_writer *writer, struct style style);

/* Ends a line, in the plain style. */
void ansi_end_line(struct ansi_writer *writer);

#endif
