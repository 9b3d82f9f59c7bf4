/* The bytes that have come from the terminal, and the inputs that they make, however they were
 * split. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "gridrogue/kit.h"

enum { KEYBOARD_BYTES = 4096, MOST_LISTED_KEYS = 32 };

/* A sequence that terminfo lists for a key. */
struct listed_key {
    const char *bytes;
    uint32_t key;
};

/* All zero is a fresh one. Whoever reads the terminal adds to `bytes`. */
struct keyboard {
    char bytes[KEYBOARD_BYTES + 2]; /* with room to put `start` back */
    size_t count;
    struct listed_key listed[MOST_LISTED_KEYS];
    size_t listed_count;
    gr_colour background; /* as the terminal has told it, or else plain */
    bool pasting;
    char start[3];      /* the last input, if it began a sequence that nothing followed in time */
    int64_t stalled_ms; /* when that was, or when a sequence was first found unfinished; or 0 */
};

/* Learns a terminal's keys. `look_up` gives a terminfo string, which must last. */
void gr_keyboard_list_keys(struct keyboard *keyboard,
                           const char *(*look_up)(const char *capability));

/*
 * Takes the first input, and says whether there was a whole one. Of several mouse movements in a
 * row, only the last is given. `final` is as for gr_input_decode.
 */
bool gr_keyboard_take(struct keyboard *keyboard, bool final, gr_input *input);

/* To be called before adding bytes. It gives up on a sequence whose end is long overdue. */
void gr_keyboard_expire(struct keyboard *keyboard, int64_t now_ms);

/* To be called after each attempt to take an input. */
void gr_keyboard_note_stall(struct keyboard *keyboard, bool taken, int64_t now_ms);

/* Whether a key or a click is among the inputs that could be taken. */
bool gr_keyboard_has_key(const struct keyboard *keyboard);

#endif
