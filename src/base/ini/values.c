/* Reads entries and sections into structs, by the types of their keys. */
#include "base/ini/value_types.h"

void gr_value_report_form(const gr_value *value, const char *form)
{
    gr_report_error(value->diagnostics, value->entry->at, "%s must be %s, not \"%.60s\"",
                    value->key->name, form, value->entry->value);
}

bool gr_value_is_blank(const gr_value *value)
{
    return value->key->blank_word && gr_word_means(value->entry->value, value->key->blank_word);
}

bool gr_entry_next_part(const gr_ini_entry *first, gr_entry_part *part)
{
    if (!part->entry) {
        part->entry = first;
        part->rest = first->value;
    }
    while (!*(part->rest += strspn(part->rest, ", \t\""))) {
        if (part->entry == first + first->more)
            return false;
        part->rest = (++part->entry)->value;
    }

    const size_t length = strcspn(part->rest, ",\"");
    const size_t kept = length < sizeof part->text ? length : sizeof part->text - 1;
    const char *end = gr_drop_blanks(part->rest, part->rest + kept);
    *stpncpy(part->text, part->rest, (size_t)(end - part->rest)) = '\0';
    part->at = gr_entry_locate(part->entry, part->rest);
    part->rest += length;
    return true;
}

void gr_entry_read(gr_value_reader reader, const gr_ini_entry *entry, void *target)
{
    const gr_ini_key *key = &reader.files->schema->keys[entry->key];
    const gr_value_type *type = gr_type_of_key(reader.files->schema, key);

    if (!type->read)
        return;
    if (entry->length == 0 && !(type->syntax & GR_SYNTAX_MAY_BE_EMPTY)) {
        gr_report_error(reader.diagnostics, entry->at, "%s has no value", key->name);
        gr_report_note(reader.diagnostics,
                       "Give it one, or drop the line. A ; is a comment unless it is quoted.");
        return;
    }
    type->read(&(gr_value){entry, key, (char *)target + key->field, reader.files, reader.level,
                           reader.diagnostics});
    if (key->location_field)
        *(gr_location *)((char *)target + key->location_field) = entry->at;
}

void gr_presets_read(gr_value_reader reader, unsigned section, void *target)
{
    const gr_ini_schema *schema = reader.files->schema;

    for (uint32_t number = 0; number < schema->key_count; number++) {
        const gr_ini_key *key = &schema->keys[number];
        const bool starts_empty = key->type == GR_VALUE_PROSE || key->type == GR_VALUE_SCRIPT;
        const char *text = !key->preset && starts_empty ? "" : key->preset;
        if (text && gr_key_is_in(key, section))
            gr_entry_read(reader,
                          &(gr_ini_entry){.key = number, .value = text, .length = strlen(text)},
                          target);
    }
}

void gr_section_read(gr_value_reader reader, const gr_ini_section *section, void *target)
{
    const gr_ini_schema *schema = section->schema;

    GR_SECTION_EACH (entry, section)
        gr_entry_read(reader, entry, target);
    for (const gr_ini_key *key = schema->keys; key < schema->keys + schema->key_count; key++) {
        if (!key->required || !gr_key_is_in(key, section->type) ||
            gr_section_entry(section, key->name))
            continue;
        gr_report_error(reader.diagnostics, section->at, "[%s%s%s] lacks the key \"%s\"",
                        schema->sections[section->type].name, *section->id ? " " : "", section->id,
                        key->name);
        gr_report_note(reader.diagnostics, "Add \"%s =\".%s%s", key->name, key->help ? " " : "",
                       key->help ? key->help : "");
    }
}
