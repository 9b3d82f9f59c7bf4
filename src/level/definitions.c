/* Keeps a level's definitions, and finds them. */
#include "level/definitions.h"

#include <string.h>

#include "gridrogue/kit.h"

static gr_any_list list_of(const struct level *level, enum section_type type)
{
    return gr_any_list_at(level, level_sections[type].list);
}

size_t definition_size(enum section_type type)
{
    return level_sections[type].size;
}

size_t definition_count(const struct level *level, enum section_type type)
{
    return list_of(level, type).count;
}

struct kind_info *definition_at(const struct level *level, enum section_type type, size_t number)
{
    return (struct kind_info *)(list_of(level, type).at + number * level_sections[type].size);
}

void definition_add(struct level *level, enum section_type type, const char *id)
{
    *gr_table_entry(&level->definitions->ids[type], gr_text_key(id)) =
        (uint32_t)definition_count(level, type);
    struct kind_info *added =
        gr_any_list_add(level, level_sections[type].list, level_sections[type].size);
    added->id = id;
}

void definitions_trim(struct level *level)
{
    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++) {
        gr_any_list list = list_of(level, type);
        if (list.count == list.capacity || list.count == 0)
            continue;
        list.capacity = list.count;
        list.at = gr_check_alloc(realloc(list.at, list.count * definition_size(type)));
        memcpy((char *)level + level_sections[type].list, &list, sizeof list);
    }
}

gr_table_key id_hash(enum section_type type, const char *id)
{
    return gr_hash_key(gr_hash_step(gr_text_key(id).hash, type));
}

bool definition_number(const struct level *level, enum section_type type, const char *id,
                       uint32_t *number)
{
    char lower[GR_MAX_ID_SIZE + 1];

    if (!memccpy(lower, id, '\0', sizeof lower))
        return false;
    gr_text_lower(lower);
    if (level->definitions->sought)
        gr_table_entry(level->definitions->sought, id_hash(type, lower));

    const gr_table_key key = gr_text_key(lower);
    const gr_table *shared = level->definitions->shared_ids;
    return (shared && gr_table_find(&shared[type], key, number)) ||
           gr_table_find(&level->definitions->ids[type], key, number);
}

struct kind_info *definition_find(const struct level *level, enum section_type type, const char *id)
{
    uint32_t number;

    return definition_number(level, type, id, &number) ? definition_at(level, type, number) : NULL;
}

const struct terrain_kind *level_terrain(const struct level *level, const char *id)
{
    return (const struct terrain_kind *)definition_find(level, SECTION_TERRAIN, id);
}

const struct monster_kind *level_monster(const struct level *level, const char *id)
{
    return (const struct monster_kind *)definition_find(level, SECTION_MONSTER, id);
}

const struct item_kind *level_item(const struct level *level, const char *id)
{
    return (const struct item_kind *)definition_find(level, SECTION_ITEM, id);
}

enum section_type symbol_section(enum symbol_type type)
{
    static const enum section_type sections[] = {
        [SYMBOL_TERRAIN] = SECTION_TERRAIN, [SYMBOL_MONSTER] = SECTION_MONSTER,
        [SYMBOL_ITEM] = SECTION_ITEM,       [SYMBOL_OBJECT] = SECTION_OBJECT,
        [SYMBOL_CLOUD] = SECTION_CLOUD,     [SYMBOL_STACK] = SECTION_STACK,
        [SYMBOL_CHOICE] = SECTION_CHOICE};
    return sections[type];
}

struct kind_info *symbol_definition(const struct level *level, struct symbol symbol)
{
    return definition_at(level, symbol_section(symbol.type), symbol.index);
}

const struct glyph_owner *glyph_owner(const struct level *level, uint32_t glyph)
{
    uint32_t number;
    if (!gr_table_find(&level->definitions->glyphs, gr_text_key(gr_utf8_encode(glyph).bytes),
                       &number))
        return NULL;

    const struct glyph_owner *owner = &level->definitions->glyph_owners.at[number];
    return symbol_definition(level, owner->symbol)->glyph == glyph ? owner : NULL;
}

void glyph_owner_add(struct level *level, struct glyph_owner owner)
{
    struct definition_index *definitions = level->definitions;

    *gr_table_entry(&definitions->glyphs, gr_text_key(owner.glyph)) =
        (uint32_t)definitions->glyph_owners.count;
    GR_LIST_ADD(definitions->glyph_owners, owner);
}

void *level_keep(struct level *level, void *block)
{
    return gr_level_files_keep(level->definitions->cache->files, block);
}

void definitions_free(struct level *level)
{
    struct definition_index *definitions = level->definitions;

    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++) {
        free(list_of(level, type).at);
        gr_table_free(&definitions->ids[type]);
    }
    gr_table_free(&definitions->glyphs);
    free(definitions->glyph_owners.at);
    file_cache_release(definitions->cache);
    free(definitions);
}
