/*
 * A terminal as every screen uses it. Whatever a screen draws is made legible, its hints can be
 * clicked, and a key that changes nothing on it is said to have done nothing.
 */
#ifndef UI_CONSOLE_H
#define UI_CONSOLE_H

#include "ui/keys/keymap.h"

enum { MOST_HINT_BUTTONS = 48 };

struct hint_button {
    gr_rect area;
    uint32_t key;
};

/* Start with the first two members, and the rest zero. */
struct console {
    gr_terminal *terminal;
    const gr_keymap *keys;

    uint64_t shown;  /* a hash of the last screen */
    int32_t presses; /* of keys, since then */
    uint32_t last_key;
    uint64_t unmoved; /* the hash of the screen on which that key did nothing, or 0 */
    struct hint_button buttons[MOST_HINT_BUTTONS];
    size_t button_count;
};

/* Shows the terminal's canvas, once it has been drawn. */
void console_show(struct console *console, gr_canvas *canvas);

/* The next input. A click on a hint comes as its key, and stray input as GR_INPUT_NONE. */
gr_input console_wait(struct console *console, int32_t timeout_ms);

static inline bool is_right_click(gr_input input)
{
    return input.type == GR_INPUT_CLICK && input.button == GR_BUTTON_RIGHT;
}

#endif
