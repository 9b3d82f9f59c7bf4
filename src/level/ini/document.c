/* Finds things in a parsed level file. */
#include "level/ini/document.h"

#include <string.h>

void document_free(struct document *document)
{
    for (enum section_type type = 0; type < SECTION_COUNT; type++)
        index_free(&document->ids[type]);
    source_free(document->source);
    free(document->real_path);
    free(document->sections.at);
    free(document->entries.at);
    free(document->strings);
    free(document);
}

const struct section *document_section(const struct document *document, enum section_type type,
                                       const char *id)
{
    uint32_t number;

    return index_find(&document->ids[type], id, &number) ? &document->sections.at[number] : NULL;
}

const struct entry *section_entry(const struct section *section, const char *key)
{
    SECTION_EACH (entry, section)
        if (*entry->key->name == *key && strcmp(entry->key->name, key) == 0)
            return entry;
    return NULL;
}

const struct entry *document_setting(const struct document *document, const char *key)
{
    const struct section *settings = document_section(document, SECTION_LEVEL, "");

    return settings ? section_entry(settings, key) : NULL;
}

struct location entry_key_at(const struct entry *entry)
{
    return (struct location){entry->at.source, entry->at.line, entry->key_offset};
}
