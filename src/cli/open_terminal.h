/* The terminal and the user's key bindings, which every command with a screen needs. */
#ifndef CLI_OPEN_TERMINAL_H
#define CLI_OPEN_TERMINAL_H

#include "gridrogue/kit.h"

struct opened_terminal {
    gr_terminal *terminal;
    gr_keymap *keys;
};

/*
 * Returns false, with nothing to close, after saying why it cannot. `advice` is for someone who has
 * no terminal.
 */
bool open_terminal(struct opened_terminal *opened, const char *advice);
void close_terminal(struct opened_terminal *opened);

#endif
