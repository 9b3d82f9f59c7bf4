/* A terminal that takes its input from a script, and keeps its screen in memory. */
#ifndef TERM_HEADLESS_H
#define TERM_HEADLESS_H

#include "term/script.h"

struct headless {
    gr_point size;
    gr_colour background;
    gr_canvas screen;
    struct script script;
    size_t next;                /* the first step that has not been taken */
    int32_t pace_ms, waited_ms; /* between inputs, and since the last */
};

struct headless gr_headless_start(gr_point size);
void gr_headless_free(struct headless *headless);

void gr_headless_show(struct headless *headless, const gr_canvas *canvas);

/* Prints the screen on standard output, as text. */
void gr_headless_print(const struct headless *headless);

/* As gr_terminal_wait, with a descriptor to watch or -1. It never sleeps. */
gr_input gr_headless_wait(struct headless *headless, int32_t timeout_ms, int watched);

#endif
