/* The sections and keys of a level file. One table feeds the reader, the writer and the manual. */
#ifndef LEVEL_INI_SCHEMA_H
#define LEVEL_INI_SCHEMA_H

#include "gridrogue/kit.h"
#include "level/level.h"

/* In the order in which they are written. From SECTION_ROOM on, each has an id. */
enum section_type {
    SECTION_LEVEL,
    SECTION_GAME,
    SECTION_PLAYER,
    SECTION_MAP,
    SECTION_ROOM,
    SECTION_TERRAIN,
    SECTION_MONSTER,
    SECTION_ITEM,
    SECTION_OBJECT,
    SECTION_CLOUD,
    SECTION_UPGRADE,
    SECTION_STACK,
    SECTION_CHOICE,
    SECTION_VAULT,
    SECTION_PLACE,
    SECTION_EVENT,
    SECTION_MESSAGE,
    SECTION_TEST,
    SECTION_COUNT
};

extern const gr_section_type level_sections[SECTION_COUNT];

enum { MAX_VAULT_SIDE = 64, MAX_LISTED_IDS = 10000, MAX_TURNS_AWAITED = 1000000 };

/* The types of value beyond the kit's, and the type of the field that holds each. */
enum value_type {
    VALUE_SIZE = GR_VALUE_OWN, /* struct recipe */
    VALUE_RECT,                /* gr_rect */
    VALUE_WEIGHTED_IDS, /* weighted_list; the key's limits are those of the number after an id */
    VALUE_KEY,          /* const struct item_kind * */
    VALUE_TERRAIN,      /* int32_t: an index into the terrains, or NO_TERRAIN */
    VALUE_ROWS,         /* struct glyph_map */
    VALUE_LIKE,         /* not stored */
    VALUE_MOVES,        /* gr_moves */
    VALUE_TRIGGERS,     /* these five are CLAUSES, of the like-named structs in level/event.h */
    VALUE_CONDITIONS,
    VALUE_ITEM_AMOUNTS,
    VALUE_CHANGES,
    VALUE_SPAWNS,
    VALUE_WAYS, /* CLAUSES of struct way */
    VALUE_TYPE_COUNT
};

/* A key's tags. The low bits are the symbol types that its list may name. */
enum {
    OF_TERRAIN = 1 << SYMBOL_TERRAIN,
    OF_MONSTERS = 1 << SYMBOL_MONSTER,
    OF_ITEMS = 1 << SYMBOL_ITEM,
    OF_OBJECTS = 1 << SYMBOL_OBJECT,
    OF_CLOUDS = 1 << SYMBOL_CLOUD,
    OF_START = 1 << SYMBOL_START,
    OF_STACKS = 1 << SYMBOL_STACK,
    OF_CHOICES = 1 << SYMBOL_CHOICE,
    OF_THINGS = OF_MONSTERS | OF_ITEMS | OF_OBJECTS,
    ONE_ID = 1 << 15,         /* its list has at most one id */
    FOR_GENERATING = 1 << 16, /* it means nothing without `generate` */
    DESCRIBED = 1 << 17 /* a description that was written for another value of it may be false */
};

extern const gr_ini_key level_keys[];
extern const size_t level_key_count;

/* The same tables, as the kit needs them. */
extern const gr_ini_schema level_schema;

static inline const gr_ini_key *entry_key(const gr_ini_entry *entry)
{
    return &level_keys[entry->key];
}

/* The key of that name, in any letter case, or NULL. */
const gr_ini_key *key_find(enum section_type section, const char *name);

/* An entry of [level], or NULL. */
const gr_ini_entry *level_setting(const gr_ini_document *document, const char *key);

#endif
