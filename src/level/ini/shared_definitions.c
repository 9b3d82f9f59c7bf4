/* Keeps the definitions that a level has read from shared files, and copies them into others. */
#include "level/ini/shared_definitions.h"

#include "level/ini/define.h"

struct shared_definitions {
    bool usable;
    gr_document_list files;
    gr_table sought;   /* the id_hash of each id that was looked for */
    size_t statements; /* how many the reading was charged for */

    char *definitions[SECTION_COUNT];
    size_t counts[SECTION_COUNT];
    gr_table ids[SECTION_COUNT];
    GR_LIST(int32_t) keys; /* for each terrain, the number of the item that opens it, or -1 */
    GR_LIST(struct glyph_owner) glyph_owners;
    GR_LIST(struct reference) references;
};

void shared_definitions_free(struct shared_definitions *shared)
{
    if (!shared)
        return;
    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++) {
        free(shared->definitions[type]);
        gr_table_free(&shared->ids[type]);
    }
    gr_table_free(&shared->sought);
    free(shared->files.at);
    free(shared->keys.at);
    free(shared->glyph_owners.at);
    free(shared->references.at);
    free(shared);
}

/* Whether the level declares, beyond the shared ids, none that the shared files looked for. */
static bool declares_none_sought(const struct shared_definitions *shared, const struct level *level)
{
    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++)
        for (size_t i = shared->counts[type]; i < definition_count(level, type); i++)
            if (gr_table_find(&shared->sought, id_hash(type, definition_at(level, type, i)->id),
                              &(uint32_t){0}))
                return false;
    return true;
}

static bool comes_from(const struct shared_definitions *shared, const gr_ini_document *const *files,
                       size_t count)
{
    if (shared->files.count != count)
        return false;
    for (size_t i = 0; i < count; i++)
        if (shared->files.at[i] != files[i])
            return false;
    return true;
}

static bool can_copy(const struct shared_definitions *shared, const struct level *level)
{
    const gr_level_files *loaded = level->definitions->cache->files;

    return level->definitions->shared_ids &&
           loaded->statements + shared->statements <= loaded->most_statements &&
           declares_none_sought(shared, level);
}

/* Keeps the shared definitions. They come first, and only they have names as yet. */
static void keep(struct shared_definitions *shared, const struct level *level)
{
    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++) {
        size_t count = 0;
        for (; count < definition_count(level, type) && definition_at(level, type, count)->name;
             count++)
            *gr_table_entry(&shared->ids[type],
                            gr_text_key(definition_at(level, type, count)->id)) = (uint32_t)count;
        shared->counts[type] = count;
        if (count > 0)
            shared->definitions[type] =
                gr_copy_array(definition_at(level, type, 0), count, definition_size(type));
    }
    for (size_t i = 0; i < shared->counts[SECTION_TERRAIN]; i++) {
        const struct item_kind *key = level->terrains.at[i].key;
        GR_LIST_ADD(shared->keys, key ? (int32_t)(key - level->items.at) : -1);
    }
    GR_LIST_EACH (owner, level->definitions->glyph_owners)
        GR_LIST_ADD(shared->glyph_owners, *owner);
    GR_LIST_EACH (reference, level->references)
        GR_LIST_ADD(shared->references, *reference);
}

/*
 * Texts and lists belong to the file cache, and stay shared. Pointers into the level are set anew.
 */
static void copy(const struct shared_definitions *shared, struct level *level)
{
    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++) {
        for (size_t i = 0; i < shared->counts[type]; i++) {
            struct kind_info *info = definition_at(level, type, i);
            memcpy(info, shared->definitions[type] + i * definition_size(type),
                   definition_size(type));
            info->level = level;
        }
    }
    for (size_t i = 0; i < shared->keys.count; i++)
        level->terrains.at[i].key =
            shared->keys.at[i] < 0 ? NULL : &level->items.at[shared->keys.at[i]];
    GR_LIST_EACH (owner, shared->glyph_owners)
        glyph_owner_add(level, *owner);
    GR_LIST_EACH (reference, shared->references)
        GR_LIST_ADD(level->references, *reference);
    level->definitions->cache->files->statements += shared->statements;
}

static void read_each(struct level *level, const gr_ini_document *const *files, size_t count,
                      gr_diagnostics *diagnostics)
{
    for (size_t i = 0; i < count; i++)
        definitions_read(level, files[i], SHARED_DEFINITIONS, diagnostics);
}

static struct shared_definitions *read_and_keep(struct level *level,
                                                const gr_ini_document *const *files, size_t count,
                                                gr_diagnostics *diagnostics)
{
    struct shared_definitions *shared = gr_allocate(1, sizeof *shared);
    const gr_level_files *loaded = level->definitions->cache->files;
    const size_t statements = loaded->statements;
    const int32_t warnings = diagnostics->warnings;

    for (size_t i = 0; i < count; i++)
        GR_LIST_ADD(shared->files, files[i]);
    level->definitions->sought = &shared->sought;
    read_each(level, files, count, diagnostics);
    level->definitions->sought = NULL;
    if (gr_diagnostics_faults(diagnostics) > 0 || diagnostics->warnings != warnings)
        return shared;

    keep(shared, level);
    shared->statements = loaded->statements - statements;
    shared->usable = declares_none_sought(shared, level);
    return shared;
}

bool shared_definitions_declare(struct level *level, const gr_ini_document *const *files,
                                size_t count)
{
    const struct shared_definitions *shared = level->definitions->cache->shared;

    if (!shared || !shared->usable || !comes_from(shared, files, count))
        return false;
    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++) {
        const size_t size = definition_size(type);
        for (size_t i = 0; i < shared->counts[type]; i++) {
            struct kind_info *added = gr_any_list_add(level, level_sections[type].list, size);
            added->id = ((const struct kind_info *)(shared->definitions[type] + i * size))->id;
        }
    }
    level->definitions->shared_ids = shared->ids;
    return true;
}

void shared_definitions_read(struct level *level, const gr_ini_document *const *files, size_t count,
                             gr_diagnostics *diagnostics)
{
    struct file_cache *cache = level->definitions->cache;

    if (!cache->shared)
        cache->shared = read_and_keep(level, files, count, diagnostics);
    else if (can_copy(cache->shared, level))
        copy(cache->shared, level);
    else
        read_each(level, files, count, diagnostics);
}
