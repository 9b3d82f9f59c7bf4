/* Rebinds keys as the [keys] section of a settings file asks. */
#include "term/keymap.h"

#include <strings.h>
#include <unistd.h>

struct reading {
    gr_keymap *keymap;
    const char *manual;
    gr_diagnostics *diagnostics;
};

static void report_unknown_key(const struct reading *reading, gr_location at, const char *name,
                               int length)
{
    gr_report_error(reading->diagnostics, at, "unknown key \"%.*s\"", length, name);
    gr_report_note(reading->diagnostics, "Keys stand between blanks, as in: o Tab Shift-Up Ctrl-x");
    gr_report_note(reading->diagnostics, "%s lists them. A comment starts with ;, as # is a key.",
                   reading->manual ? reading->manual : "libgridrogue-kit-terminal(3)");
}

static void bind_key(const struct reading *reading, int action, const char *name, int length,
                     gr_location at)
{
    gr_keymap *keymap = reading->keymap;
    int rival;
    const enum key_fault fault =
        gr_binding_add(&keymap->bindings[action], keymap, action, name, (size_t)length, &rival);

    if (fault == KEY_UNKNOWN)
        report_unknown_key(reading, at, name, length);
    else if (fault == KEY_TAKEN)
        gr_report_error(reading->diagnostics, at, "\"%.*s\" is already the key for %s", length,
                        name, keymap->actions[rival].name);
    else if (fault == KEY_ONE_TOO_MANY)
        gr_report_error(reading->diagnostics, at, "an action has at most %d keys",
                        GR_MAX_KEYS_AN_ACTION);
}

static void bind_keys(const struct reading *reading, int action, const gr_ini_entry *entry)
{
    const char *name = entry->value, *end = name + entry->length;

    gr_keymap_bind(reading->keymap, action, "");
    if (name == end) {
        gr_report_error(reading->diagnostics, entry->at, "no key is given");
        gr_report_note(reading->diagnostics, "Write \"none\" for no key, and \"Semicolon\" for ;.");
    }
    if (strcasecmp(name, "none") == 0)
        return;
    for (const char *gap; (name = gr_skip_blanks(name, end)) < end; name = gap) {
        gap = gr_find_blank(name, end);
        bind_key(reading, action, name, (int)(gap - name), gr_entry_locate(entry, name));
    }
}

/* Takes the file. Each action is one of its keys, tagged with the action's number. */
static void read_file(const struct reading *reading, gr_text_file *file)
{
    static const gr_section_type section = {.name = "keys"};
    static const gr_value_type key_names = {.syntax = GR_SYNTAX_KEEPS_HASH};
    const gr_keymap *keymap = reading->keymap;
    gr_ini_key *keys = gr_allocate((size_t)keymap->count, sizeof *keys);
    size_t count = 0;

    for (int action = 0; action < keymap->count; action++)
        if (keymap->actions[action].name)
            keys[count++] = (gr_ini_key){.name = keymap->actions[action].name,
                                         .sections = 1,
                                         .type = GR_VALUE_OWN,
                                         .tags = (unsigned)action};

    const gr_ini_schema schema = {.sections = &section,
                                  .section_count = 1,
                                  .keys = keys,
                                  .key_count = count,
                                  .own_types = &key_names,
                                  .key_noun = "action",
                                  .manual = reading->manual};
    gr_ini_document *document = gr_document_new(file, &schema, SIZE_MAX);
    gr_document_parse(document, reading->diagnostics);
    GR_LIST_EACH (found, document->sections)
        GR_SECTION_EACH (entry, found)
            bind_keys(reading, (int)schema.keys[entry->key].tags, entry);
    gr_document_free(document);
    free(keys);
}

bool gr_keymap_load(gr_keymap *keymap, const char *path, const char *manual,
                    gr_diagnostics *diagnostics)
{
    const int32_t faults_before = diagnostics->errors + diagnostics->failures;
    gr_text_file *file = access(path, F_OK) == 0 ? gr_text_file_read(path, diagnostics) : NULL;

    if (file)
        read_file(&(struct reading){keymap, manual, diagnostics}, file);
    return diagnostics->errors + diagnostics->failures == faults_before;
}
