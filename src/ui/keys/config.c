/* Rebinds keys as the [keys] section of config.ini asks. */
#include <string.h>
#include <unistd.h>

#include "base/ini/settings.h"
#include "base/spelling.h"
#include "ui/keys/actions.h"

struct config {
    struct keymap *keys;
    struct diagnostics diagnostics;
};

static enum action find_action(struct config *config, const struct setting *setting)
{
    struct spelling spelling = {.word = setting->key};

    for (enum action action = ACTION_MOVE; action < ACTION_COUNT; action++) {
        if (strcasecmp(setting->key, action_table[action].id) == 0)
            return action;
        spelling_offer(&spelling, action_table[action].id);
    }
    report_error(&config->diagnostics, setting->key_at, "unknown action \"%s\"%s", setting->key,
                 spelling.hint);
    report_note(&config->diagnostics, "The actions are listed under KEYS in gridrogue(6).");
    return ACTION_NONE;
}

/* An action on the same screen as `action` to which the file has already given this key. */
static enum action rival(const struct keymap *keys, enum action action, uint32_t key)
{
    for (enum action other = ACTION_MOVE; other < ACTION_COUNT; other++)
        if ((action_table[other].contexts & action_table[action].contexts) &&
            keys->bindings[other].chosen && binding_has(&keys->bindings[other], key))
            return other;
    return ACTION_NONE;
}

static void bind_key(struct config *config, enum action action, const char *name, size_t length,
                     struct location at)
{
    struct binding *binding = &config->keys->bindings[action];
    struct named_key key;

    if (!key_from_name(name, length, &key)) {
        report_error(&config->diagnostics, at, "unknown key \"%.*s\"", (int)length, name);
        report_note(&config->diagnostics,
                    "Keys stand between blanks, as in: o Tab Shift-Up Ctrl-x");
        report_note(&config->diagnostics,
                    "gridrogue(6) lists them. A comment starts with ;, as # is a key.");
    } else if (rival(config->keys, action, key.key) != ACTION_NONE) {
        report_error(&config->diagnostics, at, "\"%s\" is already the key for %s", key.name,
                     action_table[rival(config->keys, action, key.key)].id);
    } else if (binding->count == MAX_KEYS_AN_ACTION) {
        report_error(&config->diagnostics, at, "an action has at most %d keys", MAX_KEYS_AN_ACTION);
    } else {
        binding->keys[binding->count++] = key;
    }
}

static void bind_keys(struct config *config, enum action action, const struct setting *setting)
{
    const char *name = setting->value, *end = name + strlen(name);

    config->keys->bindings[action] = (struct binding){.chosen = true};
    if (name == end) {
        report_error(&config->diagnostics, setting->value_at, "no key is given");
        report_note(&config->diagnostics, "Write \"none\" for no key, and \"Semicolon\" for ;.");
    }
    if (end - name > 2 && *name == '"' && end[-1] == '"') {
        name++;
        end--;
    }
    if (end - name == sizeof "none" - 1 && strncasecmp(name, "none", sizeof "none" - 1) == 0)
        return;
    while ((name += strspn(name, " \t")) < end) {
        const size_t word = strcspn(name, " \t"), left = (size_t)(end - name);
        struct location at = setting->value_at;

        at.offset += (int32_t)(name - setting->value);
        bind_key(config, action, name, word < left ? word : left, at);
        name += word;
    }
}

static void take_setting(void *context, const struct setting *setting)
{
    struct config *config = context;

    if (strcasecmp(setting->section, "keys") != 0) {
        report_error(&config->diagnostics, setting->key_at, "\"%s\" is not under [keys]",
                     setting->key);
        return;
    }
    const enum action action = find_action(config, setting);
    if (action == ACTION_NONE)
        return;
    if (config->keys->bindings[action].chosen) {
        report_error(&config->diagnostics, setting->key_at, "\"%s\" is repeated", setting->key);
        report_note(&config->diagnostics, "Give all its keys on one line.");
        return;
    }
    bind_keys(config, action, setting);
}

/* NULL if there is no home. The XDG specification has a relative path ignored. */
static char *config_path(void)
{
    const char *folder = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");

    if (folder && *folder == '/')
        return format_text("%s/gridrogue/config.ini", folder);
    return home ? format_text("%s/.config/gridrogue/config.ini", home) : NULL;
}

struct keymap *keymap_load(void)
{
    struct config config = {keymap_default(), {.out = stderr}};
    char *path = config_path();

    if (path && access(path, F_OK) == 0)
        settings_read(path, &config.diagnostics, take_setting, &config);
    free(path);
    if (config.diagnostics.errors == 0 && config.diagnostics.failures == 0)
        return config.keys;
    keymap_free(config.keys);
    return NULL;
}
