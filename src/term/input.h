/* What a screen waits for, and how the bytes that a terminal sends become that. */
#ifndef TERM_INPUT_H
#define TERM_INPUT_H

#include "gridrogue.h"

/* A key is the character that it types, or one of these. */
enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 0x1b,
    PRESS_BACKSPACE = 0x7f,
    PRESS_UP = 0x110000, /* past every character */
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_CENTRE, /* keypad 5, without Num Lock */
    PRESS_INSERT,
    PRESS_DELETE,
    PRESS_SHIFT = 0x200000 /* a bit that may join any of those from PRESS_UP on, or Tab */
};

enum input_type {
    INPUT_NONE,   /* the time ran out, or what came means nothing */
    INPUT_KEY,    /* `key` */
    INPUT_HOVER,  /* the mouse moved to `at` */
    INPUT_CLICK,  /* its first button was pressed at `at` */
    INPUT_WHEEL,  /* its wheel turned by `wheel`: -1 is up, and 1 down */
    INPUT_PASTE,  /* text was pasted, none of which becomes keys */
    INPUT_REDRAW, /* the terminal was resized, or the program resumed */
    INPUT_FILE,   /* the watched descriptor can be read */
    INPUT_QUIT    /* hangup, SIGTERM or Ctrl-C; every later wait gives it too */
};

struct input {
    enum input_type type;
    uint32_t key;
    gr_point at;
    int32_t wheel;
};

/* Whether a byte after Esc starts a longer sequence. */
bool input_introduces_sequence(char byte);

/*
 * Decodes the first key or mouse report in `bytes`, and returns its length. A sequence that means
 *  nothing here is taken whole, as INPUT_NONE. Returns 0 if the bytes stop short of its end.
 *
 * `final` says that no more have followed for a while. Then a lone Esc is a key, but what is surely
 * the start of a sequence still waits for its end.
 */
size_t input_decode(const char *bytes, size_t count, bool final, struct input *input);

#endif
