/* The inside of a keymap. */
#ifndef TERM_KEYMAP_H
#define TERM_KEYMAP_H

#include "gridrogue/kit.h"

struct binding {
    uint32_t keys[GR_MAX_KEYS_AN_ACTION];
    gr_key_text names[GR_MAX_KEYS_AN_ACTION];
    size_t count;
    bool chosen; /* by a bind; such a key is taken from any action that has it by default */
};

struct gr_keymap {
    const gr_action *actions;
    int count;
    struct binding bindings[];
};

/* Why a key cannot be added to a binding. */
enum key_fault { KEY_ADDED, KEY_UNKNOWN, KEY_TAKEN, KEY_ONE_TOO_MANY };

/*
 * Adds the key that `length` bytes name to a binding that is meant for `action`. If the key is
 * taken, `rival` is the action that has it.
 */
enum key_fault gr_binding_add(struct binding *binding, const gr_keymap *keymap, int action,
                              const char *name, size_t length, int *rival);

#endif
