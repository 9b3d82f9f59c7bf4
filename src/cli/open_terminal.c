/* Opens the terminal, once the key bindings are known to be sound. */
#include "cli/open_terminal.h"

#include "ui/keys/keymap.h"

bool open_terminal(struct opened_terminal *opened, const char *advice)
{
    opened->keys = keymap_load();
    opened->terminal = opened->keys ? gr_terminal_open(advice) : NULL;
    if (!opened->terminal)
        gr_keymap_free(opened->keys);
    return opened->terminal != NULL;
}

void close_terminal(struct opened_terminal *opened)
{
    gr_terminal_close(opened->terminal);
    gr_keymap_free(opened->keys);
}
