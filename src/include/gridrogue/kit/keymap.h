/*
 * Key bindings, from the caller's table of actions, which also feeds its hints, help and settings.
 *
 * An action is an index into that table. A context is a bit of the caller's choosing, for a kind
 * of screen; a key may mean something else in each. A game with one kind passes 0.
 */
#ifndef GRIDROGUE_KIT_KEYMAP_H
#define GRIDROGUE_KIT_KEYMAP_H

#include "gridrogue/kit/canvas.h"
#include "gridrogue/kit/diagnostics.h"
#include "gridrogue/kit/input.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct gr_action {
    const char *name;  /* in a settings file; a row without one is passed over */
    const char *keys;  /* the names of its default keys, between blanks */
    const char *help;  /* what it does */
    unsigned contexts; /* where it serves; 0 is everywhere */
} gr_action;

typedef struct gr_keymap gr_keymap;

enum { GR_NO_ACTION = -1, GR_MAX_KEYS_AN_ACTION = 8 };

/*
 * Borrows the table. Where two actions in one context share a key, the earlier has it. NULL if a
 * key is unknown or an action has too many.
 */
gr_keymap *gr_keymap_new(const gr_action *actions, size_t count);
void gr_keymap_free(gr_keymap *keymap);

/*
 * Replaces an action's keys with those named between blanks, or with none. They are taken from any
 * action that has them by default. GR_INVALID, and nothing changes, if a key is unknown, there are
 * too many, or one has already been bound so to another action in the same context.
 */
gr_status gr_keymap_bind(gr_keymap *keymap, int action, const char *keys);

/*
 * Binds keys as the [keys] section of a file asks, if the file exists: "explore = e Ctrl-x".
 * Messages send the reader to `manual`, which may be NULL. False if it reported a fault.
 */
bool gr_keymap_load(gr_keymap *keymap, const char *path, const char *manual,
                    gr_diagnostics *diagnostics);

/* What an input means in a context: GR_NO_ACTION unless it is a key that is bound there. */
int gr_keymap_action(const gr_keymap *keymap, unsigned context, gr_input input);

/* The name of an action's first key, or NULL if it has none. It lasts until the next bind. */
const char *gr_keymap_key(const gr_keymap *keymap, unsigned context, int action);

/* The names of all its keys, between blanks, or "unbound". The caller frees it. */
char *gr_keymap_keys(const gr_keymap *keymap, unsigned context, int action);

/* A line for each action from `first` on, with its keys and its help. The caller frees it. */
char *gr_keymap_help(const gr_keymap *keymap, unsigned context, int first);

typedef struct gr_hint {
    int action;
    const char *label; /* with GR_NO_ACTION, its first word stands for the key: "Arrows move" */
} gr_hint;

/*
 * Draws "o explore  x look" from `at` to the canvas's edge. Hints without a key are left out, and
 * so are those that do not fit, from the last but one backwards: put help, or the way out, last.
 */
void gr_keymap_draw_hints(const gr_keymap *keymap, unsigned context, gr_canvas *canvas, gr_point at,
                          const gr_hint *hints, size_t count);

/* For a click on hints that were drawn in `area`: the key of the one in that column, or 0. */
uint32_t gr_keymap_hinted_key(const gr_keymap *keymap, unsigned context, gr_rect area,
                              const gr_hint *hints, size_t count, int32_t column);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
