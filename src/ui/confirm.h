/* A question whose answer is yes or no. Whatever is not a clear yes is no. */
#ifndef UI_CONFIRM_H
#define UI_CONFIRM_H

#include "gridrogue/kit.h"

bool ask_on_screen(gr_terminal *terminal, const gr_keymap *keys, const char *question);

/* Asks on standard output, and reads a line. */
bool ask_in_text(const char *question);

#endif
