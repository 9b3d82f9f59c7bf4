/* Finds a level's definitions of any type: by number, by id and by glyph. */
#ifndef LEVEL_DEFINITIONS_H
#define LEVEL_DEFINITIONS_H

#include "gridrogue/kit.h"
#include "level/file_cache.h"
#include "level/ini/schema.h"

enum { CACHED_GLYPHS = 128 };

/* The last definition to claim a glyph, and where. A later file may have changed its glyph. */
struct glyph_owner {
    struct symbol symbol;
    gr_location at;
    const char *glyph;
};

struct definition_index {
    struct file_cache *cache;
    gr_table ids[SECTION_COUNT];
    const gr_table *shared_ids; /* as many more, for the ids that all levels share; or NULL */
    gr_table glyphs;            /* the numbers of glyph owners */
    GR_LIST(struct glyph_owner) glyph_owners;
    gr_table *sought; /* if not NULL, it is given the id_hash of each id that is looked for */

    /* The glyphs that were lately read in rows, each at the index of its low bits. */
    struct cached_glyph {
        uint32_t glyph;
        int code;
        int32_t line; /* where it was reported, if it has no code */
    } cached_glyphs[CACHED_GLYPHS];
};

/* Room for a definition of any type. */
union definition {
    struct kind_info info;
    struct room room;
    struct terrain_kind terrain;
    struct monster_kind monster;
    struct item_kind item;
    struct upgrade_kind upgrade;
    struct object_kind object;
    struct cloud_kind cloud;
    struct stack stack;
    struct choice choice;
    struct event event;
    struct message message;
    struct vault vault;
    struct place place;
    struct level_test test;
};

/* A level with default settings, and no definitions or map. It retains the file cache. */
struct level *level_new(struct file_cache *cache);

/* Frees the level's index and its lists of definitions, but nothing that those hold. */
void definitions_free(struct level *level);

/* Hands a block to the level's files, which will free it, and returns it. */
void *level_keep(struct level *level, void *block);

/* These take the section types that have ids. */
size_t definition_size(enum section_type type);
size_t definition_count(const struct level *level, enum section_type type);
struct kind_info *definition_at(const struct level *level, enum section_type type, size_t number);

/* Adds a definition that is all zero but for its id, which it borrows. The others may move. */
void definition_add(struct level *level, enum section_type type, const char *id);

/* Frees the spare room in the lists of definitions. Those that had any may move. */
void definitions_trim(struct level *level);

/* Each finds a definition by its id, in any letter case. */
bool definition_number(const struct level *level, enum section_type type, const char *id,
                       uint32_t *number);
struct kind_info *definition_find(const struct level *level, enum section_type type,
                                  const char *id);

/* Returns a table key for a section type and an id in lower case. */
gr_table_key id_hash(enum section_type type, const char *id);

/* These take any symbol but the start. */
enum section_type symbol_section(enum symbol_type type);
struct kind_info *symbol_definition(const struct level *level, struct symbol symbol);

/* The definition that has a glyph, or NULL. */
const struct glyph_owner *glyph_owner(const struct level *level, uint32_t glyph);
void glyph_owner_add(struct level *level, struct glyph_owner owner);

#endif
