/* Gives the terminal back: when asked, at exit, on a fatal signal, or for want of memory. */
#ifndef TERM_RESCUE_H
#define TERM_RESCUE_H

#include <termios.h>

/* What must be sent to leave the terminal as it was found. */
void gr_rescue_set_reset(const char *reset);

/* Call it before leaving the shell's modes. Signals that are handled or ignored are left alone. */
void gr_rescue_arm(const struct termios *modes);

/* Gives the terminal back, if it is held, and drops what has been typed and not read. */
void gr_rescue_release(void);

#endif
