/* Styles for text that is printed on standard output, if that is a terminal. */
#ifndef GRIDROGUE_KIT_ANSI_H
#define GRIDROGUE_KIT_ANSI_H

#include "gridrogue/kit/canvas.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct gr_ansi_writer {
    int32_t colours; /* that standard output can show, as for gr_terminal_colours */
    gr_style style;  /* in force */
} gr_ansi_writer;

/* Unless standard output is a terminal with colours, the writer prints nothing but line ends. */
gr_ansi_writer gr_ansi_start(void);

/* Sets the style of what follows. */
void gr_ansi_set_style(gr_ansi_writer *writer, gr_style style);

/* Ends a line, in the plain style. */
void gr_ansi_end_line(gr_ansi_writer *writer);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
