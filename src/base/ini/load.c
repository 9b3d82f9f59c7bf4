/* Loads a level in one call: gathers its files, makes room for its definitions, and reads them. */
#include "base/ini/legend.h"
#include "base/ini/value_types.h"

static bool is_sound_legend(const gr_ini_schema *schema, const gr_ini_key *key)
{
    for (unsigned type = 0; type < GR_MAX_SECTION_TYPES; type++)
        if ((key->legend >> type & 1) &&
            (key->type != GR_VALUE_ROWS || type >= schema->section_count ||
             schema->sections[type].size == 0 || !gr_glyph_key(schema, type)))
            return false;
    return true;
}

static bool is_sound_key(const gr_ini_schema *schema, const gr_ini_key *key)
{
    const bool needs_words = key->type == GR_VALUE_WORD || key->type == GR_VALUE_WORDS;
    const bool has_type =
        key->type <= GR_VALUE_INCLUDES || (key->type >= GR_VALUE_OWN && schema->own_types);

    return key->name && key->sections && !((uint64_t)key->sections >> schema->section_count) &&
           has_type && key->low <= key->high && (!needs_words || (key->words && *key->words)) &&
           is_sound_legend(schema, key);
}

/* A slip in the caller's tables is told plainly, rather than left to crash. */
static bool check_schema(const gr_ini_schema *schema, gr_diagnostics *diagnostics)
{
    if (schema->section_count == 0 || schema->section_count > GR_MAX_SECTION_TYPES) {
        gr_report_error(diagnostics, (gr_location){0},
                        "a schema has from 1 to %d types of section, not %zu", GR_MAX_SECTION_TYPES,
                        schema->section_count);
        return false;
    }
    for (size_t i = 0; i < schema->key_count; i++) {
        if (is_sound_key(schema, &schema->keys[i]))
            continue;
        gr_report_error(diagnostics, (gr_location){0}, "the schema's key %zu (%s) is unsound", i,
                        schema->keys[i].name ? schema->keys[i].name : "without a name");
        gr_report_note(diagnostics, "It needs a name, a bit such as 1 << 0 for each of its "
                                    "sections, a type, low <= high, and words if it takes them.");
        if (schema->keys[i].legend)
            gr_report_note(diagnostics,
                           "A legend is for rows, and names sections that have ids and glyphs.");
        return false;
    }
    return true;
}

/*
 * The sections that define the ids of one type, in the order in which the ids first appear. A later
 * file replaces what an earlier one defined.
 */
static gr_section_list find_definitions(const gr_document_list *documents, unsigned type)
{
    const gr_ini_document *own = documents->at[documents->count - 1];
    gr_section_list found = {0};
    gr_table places = {0}; /* in `found`, from 1 */

    GR_LIST_EACH (document, *documents) {
        if (*document != own && own->schema->sections[type].local)
            continue;
        GR_LIST_EACH (section, (*document)->sections) {
            if (section->type != type)
                continue;
            uint32_t *place = gr_table_entry(&places, gr_text_key(section->id));
            if (*place == 0) {
                GR_LIST_ADD(found, section);
                *place = (uint32_t)found.count;
            }
            if (found.at)
                found.at[*place - 1] = section;
        }
    }
    gr_table_free(&places);
    return found;
}

/* Gives the level an element for each definition, with its id and its presets. */
static void declare(gr_value_reader reader, unsigned number, const gr_section_list *definitions)
{
    const gr_section_type *type = &reader.files->schema->sections[number];
    char *presets = gr_allocate(1, type->size);

    gr_presets_read(reader, number, presets);
    GR_LIST_EACH (section, *definitions) {
        memcpy(presets, (const void *)&(*section)->id, sizeof(const char *));
        memcpy(gr_any_list_add(reader.level, type->list, type->size), presets, type->size);
    }
    gr_level_files_keep(reader.files, gr_any_list_at(reader.level, type->list).at);
    free(presets);
}

static void define(gr_value_reader reader, unsigned number, const gr_section_list *definitions)
{
    const gr_section_type *type = &reader.files->schema->sections[number];
    char *elements = gr_any_list_at(reader.level, type->list).at;

    for (size_t i = 0; i < definitions->count; i++)
        gr_section_read(reader, definitions->at[i], elements + i * type->size);
}

/* A section that is absent lacks its required keys, as one that is empty does. */
static void read_settings(gr_value_reader reader, unsigned type, const gr_ini_document *own)
{
    const gr_ini_section *section = gr_document_section(own, type, "");
    const gr_ini_section absent = {own->schema, type, "", {own->source, 1, 0}, own->entries.at, 0};

    gr_presets_read(reader, type, reader.level);
    gr_section_read(reader, section ? section : &absent, reader.level);
}

static void report_no_definition(gr_value_reader reader, unsigned type, const gr_ini_document *own)
{
    const char *name = own->schema->sections[type].name;

    gr_report_error(reader.diagnostics, (gr_location){own->source, 1, 0},
                    "there must be at least one [%s]", name);
    gr_report_note(reader.diagnostics, "Add one with an id, as in [%s first].", name);
}

/* Every id has its place before any value is read, so that a value may name any definition. */
static void read_documents(gr_value_reader reader, const gr_document_list *documents)
{
    const gr_ini_schema *schema = reader.files->schema;
    const gr_ini_document *own = documents->at[documents->count - 1];
    const int32_t faults = gr_diagnostics_faults(reader.diagnostics);
    gr_section_list definitions[GR_MAX_SECTION_TYPES] = {0};

    for (unsigned type = 0; type < schema->section_count; type++) {
        if (schema->sections[type].size == 0)
            continue;
        definitions[type] = find_definitions(documents, type);
        declare(reader, type, &definitions[type]);
    }
    for (unsigned type = 0; type < schema->section_count; type++) {
        if (schema->sections[type].size == 0)
            read_settings(reader, type, own);
        else if (schema->sections[type].required && definitions[type].count == 0)
            report_no_definition(reader, type, own);
        else
            define(reader, type, &definitions[type]);
    }
    /* A faulty glyph or row would make others seem unknown. */
    if (gr_diagnostics_faults(reader.diagnostics) == faults)
        gr_attach_legends(reader, definitions);
    for (unsigned type = 0; type < schema->section_count; type++)
        free(definitions[type].at);
}

static void read_file(gr_value_reader reader, const char *path)
{
    gr_ini_document *own = gr_level_files_open(reader.files, path, reader.diagnostics);
    gr_document_list documents = {0};
    if (!own)
        return;

    gr_document_parse(own, reader.diagnostics);
    /* Parsing gives even an empty file a first entry, but none to a file that is not text. */
    const bool is_text = own->entries.count > 0;
    if (is_text && gr_level_files_gather(reader.files, own, &documents, reader.diagnostics))
        read_documents(reader, &documents);
    free(documents.at);
}

gr_level_files *gr_level_load(const gr_ini_schema *schema, const char *path, void *level,
                              size_t size, gr_diagnostics *diagnostics)
{
    if (!check_schema(schema, diagnostics))
        return NULL;

    const int32_t faults = gr_diagnostics_faults(diagnostics);
    gr_value_reader reader = {gr_level_files_new(schema), gr_allocate(1, size), diagnostics};
    read_file(reader, path);
    if (gr_diagnostics_faults(diagnostics) == faults) {
        memcpy(level, reader.level, size);
    } else {
        gr_level_files_free(reader.files);
        reader.files = NULL;
    }
    free(reader.level);
    return reader.files;
}
