/* The game's keys in force, and what each does. */
#include "ui/keys/keymap.h"

gr_keymap *keymap_default(void)
{
    return gr_keymap_new(action_table, ACTION_COUNT);
}

gr_keymap *keymap_load(void)
{
    gr_keymap *keys = keymap_default();
    char *path = gr_config_path("config.ini");
    const bool loaded =
        gr_keymap_load(keys, path, "gridrogue(6)", &(gr_diagnostics){.out = stderr});

    free(path);
    if (loaded)
        return keys;
    gr_keymap_free(keys);
    return NULL;
}

enum action keymap_action(const gr_keymap *keys, enum context context, gr_input input)
{
    const int action = gr_keymap_action(keys, context, input);

    return action == GR_NO_ACTION ? ACTION_NONE : (enum action)action;
}

bool is_stray_input(const gr_keymap *keys, gr_input input)
{
    const uint32_t bare = input.key & ~(uint32_t)GR_KEY_MODIFIERS;
    const bool unusual = bare >= GR_KEY_F1 || (input.key & GR_KEY_ALT) ||
                         (bare >= GR_KEY_UP && (input.key & GR_KEY_CTRL));

    if (input.type == GR_INPUT_KEY)
        return unusual && gr_keymap_action(keys, 0, input) == GR_NO_ACTION;
    return input.type == GR_INPUT_CLICK && input.button != GR_BUTTON_LEFT;
}

bool action_direction(enum action action, enum action first, gr_direction *direction)
{
    if (action < first || action >= first + GR_DIRECTIONS)
        return false;
    *direction = (gr_direction)(action - first);
    return true;
}

const char *keymap_key_name(const gr_keymap *keys, enum context context, enum action action)
{
    const char *name = gr_keymap_key(keys, context, (int)action);

    return name ? name : "unbound";
}

bool arrows_move(const gr_keymap *keys)
{
    const gr_input left = {GR_INPUT_KEY, .key = GR_KEY_LEFT};

    return keymap_action(keys, CONTEXT_PLAY, left) == ACTION_MOVE + GR_WEST;
}
