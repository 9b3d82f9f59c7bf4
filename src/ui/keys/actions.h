/* The table of actions, and the bindings made from it. Screens use keys.h instead. */
#ifndef UI_KEYS_ACTIONS_H
#define UI_KEYS_ACTIONS_H

#include "ui/keys/keymap.h"

struct action_row {
    unsigned contexts; /* of enum context */
    const char *id;    /* its name in config.ini */
    const char *keys;  /* the names of its default keys, between blanks */
    const char *help;
};

extern const struct action_row action_table[ACTION_COUNT];

enum { MAX_KEYS_AN_ACTION = 8, KEY_NAME_SIZE = 24 };

struct named_key {
    uint32_t key;
    char name[KEY_NAME_SIZE];
};

struct binding {
    struct named_key keys[MAX_KEYS_AN_ACTION];
    size_t count;
    bool chosen; /* in config.ini; such a key is taken from any action that has it by default */
};

struct keymap {
    struct binding bindings[ACTION_COUNT];
};

/* Reads the name in the first `length` bytes, such as "o", "PgUp", "Shift-Up" or "Ctrl-x". */
bool key_from_name(const char *name, size_t length, struct named_key *key);

bool binding_has(const struct binding *binding, uint32_t key);

/* Whether a key does this action in a context, rather than one that has taken it over. */
bool key_serves(const struct keymap *keys, enum context context, uint32_t key, enum action action);

#endif
