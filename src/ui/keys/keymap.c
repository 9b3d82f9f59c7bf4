/* Names of keys, and what each key does. */
#include <ctype.h>
#include <string.h>

#include "gridrogue/kit.h"
#include "ui/keys/actions.h"

/* A semicolon needs a name because it starts a comment in config.ini. */
static const struct named_key special_keys[] = {
    {' ', "Space"},
    {';', "Semicolon"},
    {GR_PRESS_TAB, "Tab"},
    {GR_PRESS_ENTER, "Enter"},
    {GR_PRESS_ESCAPE, "Esc"},
    {GR_PRESS_BACKSPACE, "Backspace"},
    {GR_PRESS_UP, "Up"},
    {GR_PRESS_DOWN, "Down"},
    {GR_PRESS_LEFT, "Left"},
    {GR_PRESS_RIGHT, "Right"},
    {GR_PRESS_HOME, "Home"},
    {GR_PRESS_END, "End"},
    {GR_PRESS_PAGE_UP, "PgUp"},
    {GR_PRESS_PAGE_DOWN, "PgDn"},
    {GR_PRESS_CENTRE, "Centre"},
    {GR_PRESS_INSERT, "Insert"},
    {GR_PRESS_DELETE, "Delete"},
};

static const char *after_prefix(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static uint32_t special_key(const char *name)
{
    for (size_t i = 0; i < GR_COUNT_OF(special_keys); i++)
        if (strcasecmp(name, special_keys[i].name) == 0)
            return special_keys[i].key;
    return 0;
}

/* The key with this name, or 0. */
static uint32_t named(const char *name)
{
    /* The terminal keeps Ctrl-C, Q, S and Z, and sends H, I, J and M as other keys. */
    static const char control_letters[] = "abdefgklnoprtuvwxy";
    const char *shifted = after_prefix(name, "Shift-"), *controlled = after_prefix(name, "Ctrl-");
    const char *rest = name;
    const uint32_t character = gr_utf8_next(&rest);

    if (*rest == '\0')
        return gr_character_width(character) > 0 ? character : 0;
    if (shifted) {
        const uint32_t key = special_key(shifted);
        return key >= GR_PRESS_UP || key == GR_PRESS_TAB ? key | GR_PRESS_SHIFT : 0;
    }
    if (controlled && strlen(controlled) == 1) {
        const int letter = tolower((unsigned char)*controlled);
        return strchr(control_letters, letter) ? (uint32_t)(letter - 'a' + 1) : 0;
    }
    return special_key(name);
}

bool key_from_name(const char *name, size_t length, struct named_key *key)
{
    if (length >= sizeof key->name)
        return false;
    memcpy(key->name, name, length);
    key->name[length] = '\0';
    key->key = named(key->name);
    return key->key != 0;
}

struct keymap *keymap_default(void)
{
    struct keymap *keys = gr_allocate(1, sizeof *keys);

    for (enum action action = ACTION_MOVE; action < ACTION_COUNT; action++) {
        struct binding *binding = &keys->bindings[action];

        for (const char *name = action_table[action].keys; *name; name += strspn(name, " ")) {
            const size_t length = strcspn(name, " ");

            binding->count += key_from_name(name, length, &binding->keys[binding->count]);
            name += length;
        }
    }
    return keys;
}

void keymap_free(struct keymap *keys)
{
    free(keys);
}

bool binding_has(const struct binding *binding, uint32_t key)
{
    for (size_t i = 0; i < binding->count; i++)
        if (binding->keys[i].key == key)
            return true;
    return false;
}

enum action keymap_action(const struct keymap *keys, enum context context, gr_input input)
{
    enum action found = ACTION_NONE;

    for (enum action action = ACTION_MOVE; input.type == GR_INPUT_KEY && action < ACTION_COUNT;
         action++) {
        const struct binding *binding = &keys->bindings[action];

        if ((action_table[action].contexts & context) && binding_has(binding, input.key) &&
            (found == ACTION_NONE || binding->chosen))
            found = action;
    }
    return found;
}

bool key_serves(const struct keymap *keys, enum context context, uint32_t key, enum action action)
{
    return keymap_action(keys, context, (gr_input){.type = GR_INPUT_KEY, .key = key}) == action;
}

bool action_direction(enum action action, enum action first, gr_direction *direction)
{
    if (action < first || action >= first + GR_DIRECTIONS)
        return false;
    *direction = (gr_direction)(action - first);
    return true;
}

static const char *first_key(const struct keymap *keys, enum context context, enum action action)
{
    if (action == ANY_ARROW)
        return key_serves(keys, context, GR_PRESS_LEFT, ACTION_MOVE + GR_WEST) ? "Arrows" : NULL;

    const struct binding *binding = &keys->bindings[action];
    for (size_t i = 0; i < binding->count; i++)
        if (key_serves(keys, context, binding->keys[i].key, action))
            return binding->keys[i].name;
    return NULL;
}

bool keymap_has_key(const struct keymap *keys, enum context context, enum action action)
{
    return first_key(keys, context, action) != NULL;
}

const char *keymap_key_name(const struct keymap *keys, enum context context, enum action action)
{
    return keymap_has_key(keys, context, action) ? first_key(keys, context, action) : "unbound";
}
