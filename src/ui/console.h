/*
 * A terminal as every screen uses it. Whatever a screen draws is made legible, its hints can be
 * clicked, and a key or a click that changes nothing on it is said to have done nothing.
 */
#ifndef UI_CONSOLE_H
#define UI_CONSOLE_H

#include "ui/keys/keymap.h"

enum { HINT_ROWS = 2, MOST_HINTS = 40 };

struct hint_row {
    enum context context;
    gr_point at;
    gr_hint hints[MOST_HINTS];
    size_t count;
};

/* Start with the first two members, and the rest zero. */
struct console {
    gr_terminal *terminal;
    const gr_keymap *keys;

    uint64_t shown;    /* a hash of the last screen */
    int32_t presses;   /* of keys and the left button, since then */
    uint32_t last_key; /* or 0 for a click */
    uint64_t unmoved;  /* the hash of the screen on which that key did nothing, or 0 */
    struct hint_row hints[HINT_ROWS], next_hints[HINT_ROWS]; /* of the even row, and the odd one */
    int32_t width;                                           /* of the last screen */
};

/* Gives the next screen some hints, on one of its last two rows. Their labels must last. */
void console_hint(struct console *console, enum context context, gr_point at, const gr_hint *hints,
                  size_t count);

/* Shows the terminal's canvas, once it has been drawn. */
void console_show(struct console *console, gr_canvas *canvas);

/* The next input. A click on a hint comes as its key, and stray input as GR_INPUT_NONE. */
gr_input console_wait(struct console *console, int32_t timeout_ms);

static inline bool is_right_click(gr_input input)
{
    return input.type == GR_INPUT_CLICK && input.button == GR_BUTTON_RIGHT;
}

#endif
