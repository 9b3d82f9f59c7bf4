/* Finds things in a parsed INI file. */
#include "base/ini/document.h"

struct document *document_new(struct source *source, const struct ini_schema *schema,
                              size_t most_statements)
{
    struct document *document = allocate(1, sizeof *document);

    *document = (struct document){source, schema, most_statements,
                                  .ids = allocate(schema->section_count, sizeof(struct table))};
    return document;
}

void document_free(struct document *document)
{
    for (unsigned type = 0; type < document->schema->section_count; type++)
        table_free(&document->ids[type]);
    source_free(document->source);
    free(document->ids);
    free(document->sections.at);
    free(document->entries.at);
    free(document->strings);
    free(document);
}

const struct section *document_section(const struct document *document, unsigned type,
                                       const char *id)
{
    uint32_t number;
    const bool found = table_find(&document->ids[type], text_key(id), &number);

    return found ? &document->sections.at[number] : NULL;
}

const struct entry *section_entry(const struct section *section, const char *key)
{
    SECTION_EACH (entry, section)
        if (strcmp(section->schema->key(entry->key).name, key) == 0)
            return entry;
    return NULL;
}

struct location entry_key_at(const struct entry *entry)
{
    return (struct location){entry->at.source, entry->at.line, entry->key_offset};
}

struct location entry_locate(const struct entry *entry, const char *byte)
{
    struct location at = entry->at;

    at.offset += (int32_t)(byte - entry->value);
    return at;
}
