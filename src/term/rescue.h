/* Gives the terminal back if the program dies while it holds it: by a signal, or for want of
 * memory. */
#ifndef TERM_RESCUE_H
#define TERM_RESCUE_H

#include <stdbool.h>

/*
 * Call it while the terminal is in the shell's modes, which it notes. `reset` is what must then be
 * sent. Signals that already have a handler, or are ignored, are left alone.
 */
void rescue_prepare(const char *reset);

/* Whether the terminal is in our modes rather than the shell's. A rescue ends that. */
void rescue_set_owned(bool owned);
bool rescue_is_owned(void);

#endif
