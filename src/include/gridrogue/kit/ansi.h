/* Colour for text that is printed on standard output, if that is a terminal. */
#ifndef GRIDROGUE_KIT_ANSI_H
#define GRIDROGUE_KIT_ANSI_H

#include <stdio.h>

#include "gridrogue/kit/canvas.h"

typedef struct gr_ansi_writer {
    int colours;    /* that standard output can show: 0, 8 or 256 */
    gr_style style; /* in force */
} gr_ansi_writer;

/* It has no colours unless standard output is a terminal and NO_COLOR is unset or empty. */
gr_ansi_writer gr_ansi_start(void);

/* Sets the colour and the tint of what follows, and makes it bold if it has any emphasis. */
void gr_ansi_set_style(gr_ansi_writer *writer, gr_style style);

/* Ends a line, in the plain style. */
void gr_ansi_end_line(gr_ansi_writer *writer);

#endif
