/* What a screen waits for: keys, the mouse, and news of the terminal. */
#ifndef GRIDROGUE_KIT_INPUT_H
#define GRIDROGUE_KIT_INPUT_H

#include "gridrogue.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* A key is the character that it types, or one of these, with any modifiers. 0 is no key. */
enum {
    GR_KEY_TAB = '\t',
    GR_KEY_ENTER = '\r',
    GR_KEY_ESCAPE = 0x1b,
    GR_KEY_BACKSPACE = 0x7f,
    GR_KEY_UP = 0x110000, /* past every character */
    GR_KEY_DOWN,
    GR_KEY_LEFT,
    GR_KEY_RIGHT,
    GR_KEY_HOME,
    GR_KEY_END,
    GR_KEY_PAGE_UP,
    GR_KEY_PAGE_DOWN,
    GR_KEY_CENTRE, /* keypad 5, without Num Lock */
    GR_KEY_INSERT,
    GR_KEY_DELETE,
    GR_KEY_F1, /* the rest follow in order */
    GR_KEY_F12 = GR_KEY_F1 + 11,

    /* Shift joins only Tab and the keys from GR_KEY_UP on. Ctrl also joins small letters. */
    GR_KEY_SHIFT = 0x200000,
    GR_KEY_ALT = 0x400000,
    GR_KEY_CTRL = 0x800000,
    GR_KEY_MODIFIERS = GR_KEY_SHIFT | GR_KEY_ALT | GR_KEY_CTRL
};

typedef enum {
    GR_BUTTON_NONE,
    GR_BUTTON_LEFT,
    GR_BUTTON_MIDDLE,
    GR_BUTTON_RIGHT,
    GR_BUTTON_BACK,
    GR_BUTTON_FORWARD
} gr_button;

typedef enum {
    GR_INPUT_NONE,    /* the time ran out, or what came means nothing */
    GR_INPUT_KEY,     /* `key` */
    GR_INPUT_HOVER,   /* the mouse moved to `at`, with `button` held if it is a drag */
    GR_INPUT_CLICK,   /* `button` was pressed at `at` */
    GR_INPUT_RELEASE, /* `button` was let go at `at` */
    GR_INPUT_WHEEL,   /* the wheel turned by `wheel`: -1 is up, and 1 down */
    GR_INPUT_PASTE,   /* text was pasted, none of which becomes keys */
    GR_INPUT_REDRAW,  /* the terminal's size or background has changed, or the program resumed */
    GR_INPUT_FILE,    /* the watched descriptor can be read */
    GR_INPUT_QUIT     /* hangup, SIGTERM or Ctrl-C; every later wait gives it too */
} gr_input_type;

/* The members that its type does not use are 0. With the mouse, `key` holds only modifiers. */
typedef struct gr_input {
    gr_input_type type;
    uint32_t key;
    gr_point at;
    gr_button button;
    int32_t wheel;
} gr_input;

/*
 * The key with a name such as "o", "PgUp", "F1" or "Ctrl-Shift-Up". It is 0 if there is none, or if
 * no terminal passes that key on, as with Ctrl-c. Case matters only in a lone character.
 */
uint32_t gr_key_parse(const char *name);

/* What gr_key_parse reads, and safe to print: printf("%s", gr_key_format(key).text). */
typedef struct gr_key_text {
    char text[sizeof "Ctrl-Alt-Shift-Backspace"];
} gr_key_text;
gr_key_text gr_key_format(uint32_t key);

/* Whether a key is an arrow, a keypad key round 5, or one of hjklyubn; and if so, its direction. */
bool gr_key_direction(uint32_t key, gr_direction *direction);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
