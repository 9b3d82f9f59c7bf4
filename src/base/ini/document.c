/* Finds things in a parsed INI file. */
#include "gridrogue/kit.h"

gr_ini_document *gr_document_new(gr_text_file *source, const gr_ini_schema *schema,
                                 size_t most_statements)
{
    gr_ini_document *document = gr_allocate(1, sizeof *document);

    *document = (gr_ini_document){source, schema, most_statements,
                                  .ids = gr_allocate(schema->section_count, sizeof(gr_table))};
    return document;
}

void gr_document_free(gr_ini_document *document)
{
    for (unsigned type = 0; type < document->schema->section_count; type++)
        gr_table_free(&document->ids[type]);
    gr_text_file_free(document->source);
    free(document->ids);
    free(document->sections.at);
    free(document->entries.at);
    free(document->strings);
    free(document);
}

const gr_ini_section *gr_document_section(const gr_ini_document *document, unsigned type,
                                          const char *id)
{
    uint32_t number;
    const bool found = gr_table_find(&document->ids[type], gr_text_key(id), &number);

    return found ? &document->sections.at[number] : NULL;
}

const gr_ini_entry *gr_section_entry(const gr_ini_section *section, const char *key)
{
    GR_SECTION_EACH (entry, section)
        if (strcmp(section->schema->keys[entry->key].name, key) == 0)
            return entry;
    return NULL;
}

gr_location gr_entry_key_at(const gr_ini_entry *entry)
{
    return (gr_location){entry->at.source, entry->at.line, entry->key_offset};
}

gr_location gr_entry_locate(const gr_ini_entry *entry, const char *byte)
{
    gr_location at = entry->at;

    at.offset += (int32_t)(byte - entry->value);
    return at;
}
