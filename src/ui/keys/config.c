/* Rebinds keys as the [keys] section of config.ini asks. */
#include <string.h>
#include <unistd.h>

#include "gridrogue/kit.h"

#include "ui/keys/actions.h"

struct config {
    struct keymap *keys;
    gr_diagnostics diagnostics;
};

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
                     gr_location at)
{
    struct binding *binding = &config->keys->bindings[action];
    struct named_key key;

    if (!key_from_name(name, length, &key)) {
        gr_report_error(&config->diagnostics, at, "unknown key \"%.*s\"", (int)length, name);
        gr_report_note(&config->diagnostics,
                       "Keys stand between blanks, as in: o Tab Shift-Up Ctrl-x");
        gr_report_note(&config->diagnostics,
                       "gridrogue(6) lists them. A comment starts with ;, as # is a key.");
    } else if (rival(config->keys, action, key.key) != ACTION_NONE) {
        gr_report_error(&config->diagnostics, at, "\"%s\" is already the key for %s", key.name,
                        action_table[rival(config->keys, action, key.key)].id);
    } else if (binding->count == MAX_KEYS_AN_ACTION) {
        gr_report_error(&config->diagnostics, at, "an action has at most %d keys",
                        MAX_KEYS_AN_ACTION);
    } else {
        binding->keys[binding->count++] = key;
    }
}

static void bind_keys(struct config *config, const gr_ini_entry *entry)
{
    const enum action action = ACTION_MOVE + entry->key;
    const char *name = entry->value, *end = name + entry->length;

    config->keys->bindings[action] = (struct binding){.chosen = true};
    if (name == end) {
        gr_report_error(&config->diagnostics, entry->at, "no key is given");
        gr_report_note(&config->diagnostics, "Write \"none\" for no key, and \"Semicolon\" for ;.");
    }
    if (strcasecmp(name, "none") == 0)
        return;
    for (const char *gap; (name = gr_skip_blanks(name, end)) < end; name = gap) {
        gap = gr_find_blank(name, end);
        bind_key(config, action, name, (size_t)(gap - name), gr_entry_locate(entry, name));
    }
}

static void read_config(struct config *config, const char *path)
{
    gr_text_file *source = gr_text_file_read(path, &config->diagnostics);
    if (!source)
        return;

    /* Each action is a key of the file, whose number is one less than the action's. */
    gr_ini_key keys[ACTION_COUNT - ACTION_MOVE];
    for (size_t i = 0; i < GR_COUNT_OF(keys); i++)
        keys[i] = (gr_ini_key){action_table[ACTION_MOVE + i].id, 1, .type = GR_VALUE_OWN};
    static const gr_section_type sections[] = {{.name = "keys"}};
    static const gr_value_type key_names = {.syntax = GR_SYNTAX_KEEPS_HASH};
    const gr_ini_schema schema = {GR_SCHEMA(sections, keys), &key_names, "action", "gridrogue(6)"};

    gr_ini_document *document = gr_document_new(source, &schema, SIZE_MAX);
    gr_document_parse(document, &config->diagnostics);
    GR_LIST_EACH (section, document->sections)
        GR_SECTION_EACH (entry, section)
            bind_keys(config, entry);
    gr_document_free(document);
}

struct keymap *keymap_load(void)
{
    struct config config = {keymap_default(), {.out = stderr}};
    char *path = gr_config_path("config.ini");

    if (access(path, F_OK) == 0)
        read_config(&config, path);
    free(path);
    if (config.diagnostics.errors == 0 && config.diagnostics.failures == 0)
        return config.keys;
    keymap_free(config.keys);
    return NULL;
}
