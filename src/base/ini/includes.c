/* Gathers the files that a level file includes. */
#include "gridrogue/kit.h"

struct gatherer {
    gr_level_files *files;
    const gr_text_file *level; /* every file must be in its folder */
    gr_document_list *list;    /* each file once, after all that it includes */
    gr_diagnostics *diagnostics;
    gr_document_list in_progress; /* those whose includes are being gathered */
    int failures;
};

static bool is_among(const gr_document_list *list, const gr_ini_document *document)
{
    GR_LIST_EACH (each, *list)
        if (*each == document)
            return true;
    return false;
}

/* The schema's key for includes, or NULL. */
static const gr_ini_key *includes_key(const gr_ini_schema *schema)
{
    for (size_t i = 0; i < schema->key_count; i++)
        if (schema->keys[i].type == GR_VALUE_INCLUDES)
            return &schema->keys[i];
    return NULL;
}

static const gr_ini_entry *find_includes(const gr_ini_document *document)
{
    const gr_ini_key *key = includes_key(document->schema);

    for (unsigned type = 0; key && type < document->schema->section_count; type++) {
        const gr_ini_section *section = gr_document_section(document, type, "");
        if (section && gr_key_is_in(key, type) && gr_section_entry(section, key->name))
            return gr_section_entry(section, key->name);
    }
    return NULL;
}

static bool is_local(const gr_ini_section *section)
{
    const gr_ini_schema *schema = section->schema;
    if (*section->id)
        return schema->sections[section->type].local;

    const gr_ini_key *includes = includes_key(schema);
    GR_SECTION_EACH (entry, section)
        if (&schema->keys[entry->key] != includes && !schema->keys[entry->key].in_includes)
            return true;
    return !includes || !gr_key_is_in(includes, section->type);
}

const gr_ini_section *gr_document_local_section(const gr_ini_document *document)
{
    GR_LIST_EACH (section, document->sections)
        if (is_local(section))
            return section;
    return NULL;
}

/* `named` is what the same entry has included so far. Returns NULL after reporting a fault. */
static gr_ini_document *open_include(const struct gatherer *gatherer, const gr_entry_part *part,
                                     const gr_document_list *named)
{
    gr_level_files *files = gatherer->files;
    gr_diagnostics *diagnostics = gatherer->diagnostics;

    if (files->origin == GR_FROM_TEXT && gatherer->level == files->documents.at[0]->source) {
        gr_report_error(diagnostics, part->at, "a level that is not in a file cannot include one");
        return NULL;
    }
    if (gatherer->list->count + gatherer->in_progress.count >= GR_MAX_INCLUDES) {
        gr_report_error(diagnostics, part->at, "too many includes: a level may read %d files",
                        GR_MAX_INCLUDES);
        return NULL;
    }

    gr_ini_document *document =
        gr_level_files_open_named(files, gatherer->level, part->text, part->at, diagnostics);
    if (is_among(&gatherer->in_progress, document))
        gr_report_error(diagnostics, part->at, "include loops: \"%.200s\" leads back to this file",
                        part->text);
    else if (is_among(named, document))
        gr_report_error(diagnostics, part->at, "\"%.200s\" is included twice", part->text);
    else
        return document;
    gr_report_note(diagnostics, "Drop it from this list.");
    return NULL;
}

static void parse_include(gr_ini_document *included, gr_diagnostics *diagnostics)
{
    gr_document_parse(included, diagnostics);

    const gr_ini_section *local = gr_document_local_section(included);
    if (local)
        gr_report_warning(diagnostics, local->at,
                          "this is ignored: an include gives only definitions");
}

static void add_with_includes(struct gatherer *gatherer, const gr_ini_document *document)
{
    const gr_ini_entry *includes = find_includes(document);
    gr_document_list named = {0};

    if (!gr_level_files_charge(gatherer->files, document->sections.count + document->entries.count,
                               document->source->size, (gr_location){document->source, 1, 0},
                               gatherer->diagnostics))
        return;
    GR_LIST_ADD(gatherer->in_progress, document);
    for (gr_entry_part part = {0}; includes && gr_entry_next_part(includes, &part);) {
        gr_ini_document *included = open_include(gatherer, &part, &named);
        if (!included && ++gatherer->failures > GR_MAX_MESSAGES_A_FILE)
            break;
        if (!included)
            continue;
        GR_LIST_ADD(named, included);
        if (is_among(gatherer->list, included))
            continue;
        parse_include(included, gatherer->diagnostics);
        add_with_includes(gatherer, included);
        if (gr_level_files_over_limit(gatherer->files))
            break;
    }
    gatherer->in_progress.count--;
    GR_LIST_ADD(*gatherer->list, document);
    free(named.at);
}

bool gr_level_files_gather(gr_level_files *files, const gr_ini_document *document,
                           gr_document_list *list, gr_diagnostics *diagnostics)
{
    struct gatherer gatherer = {files, document->source, list, .diagnostics = diagnostics};

    add_with_includes(&gatherer, document);
    free(gatherer.in_progress.at);
    return gatherer.failures == 0 && !gr_level_files_over_limit(files);
}
