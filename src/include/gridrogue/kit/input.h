/* What a screen waits for, and how the bytes that a terminal sends become that. */
#ifndef GRIDROGUE_KIT_INPUT_H
#define GRIDROGUE_KIT_INPUT_H

#include "gridrogue.h"

/* A key is the character that it types, or one of these. */
enum {
    GR_PRESS_TAB = '\t',
    GR_PRESS_ENTER = '\r',
    GR_PRESS_ESCAPE = 0x1b,
    GR_PRESS_BACKSPACE = 0x7f,
    GR_PRESS_UP = 0x110000, /* past every character */
    GR_PRESS_DOWN,
    GR_PRESS_LEFT,
    GR_PRESS_RIGHT,
    GR_PRESS_HOME,
    GR_PRESS_END,
    GR_PRESS_PAGE_UP,
    GR_PRESS_PAGE_DOWN,
    GR_PRESS_CENTRE, /* keypad 5, without Num Lock */
    GR_PRESS_INSERT,
    GR_PRESS_DELETE,
    GR_PRESS_SHIFT = 0x200000 /* a bit that may join any of those from GR_PRESS_UP on, or Tab */
};

typedef enum {
    GR_INPUT_NONE,   /* the time ran out, or what came means nothing */
    GR_INPUT_KEY,    /* `key` */
    GR_INPUT_HOVER,  /* the mouse moved to `at` */
    GR_INPUT_CLICK,  /* its first button was pressed at `at` */
    GR_INPUT_WHEEL,  /* its wheel turned by `wheel`: -1 is up, and 1 down */
    GR_INPUT_PASTE,  /* text was pasted, none of which becomes keys */
    GR_INPUT_REDRAW, /* the terminal was resized, or the program resumed */
    GR_INPUT_FILE,   /* the watched descriptor can be read */
    GR_INPUT_QUIT    /* hangup, SIGTERM or Ctrl-C; every later wait gives it too */
} gr_input_type;

typedef struct gr_input {
    gr_input_type type;
    uint32_t key;
    gr_point at;
    int32_t wheel;
} gr_input;

/* Whether a byte after Esc starts a longer sequence. */
bool gr_input_introduces_sequence(char byte);

/*
 * Decodes the first key or mouse report in `bytes`, and returns its length. A sequence that means
 *  nothing here is taken whole, as GR_INPUT_NONE. Returns 0 if the bytes stop short of its end.
 *
 * `final` says that no more have followed for a while. Then a lone Esc is a key, but what is surely
 * the start of a sequence still waits for its end.
 */
size_t gr_input_decode(const char *bytes, size_t count, bool final, gr_input *input);

#endif
