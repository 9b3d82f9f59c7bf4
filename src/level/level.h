/* A level as its file describes it, before any chance is applied. */
#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

#include "gridrogue/kit.h"
#include "level/generate/styles.h"
#include "level/kinds.h"
#include "level/terrain.h"

enum {
    MAX_MAP_SIDE = 4096,
    MAX_ROOMS = 100000,
    MAX_MONSTERS = 100000,
    MAX_TERRAINS = 256,
    MAX_SYMBOLS = 256,
    MAX_RANGE = 100,
    MAX_HP = 9999
};

enum symbol_type { SYMBOL_TERRAIN, SYMBOL_START, SYMBOL_MONSTER, SYMBOL_ITEM, SYMBOL_CHOICE };

/* What a glyph or an id stands for. */
struct symbol {
    enum symbol_type type;
    uint32_t index; /* in the level's list of that type */
};

/* An id with a number, as in `rat 3, hound 1`. */
struct weighted_id {
    struct symbol symbol;
    int32_t amount;
    int32_t running_total; /* its amount, and those before it in its list */
};

typedef GR_LIST(struct weighted_id) weighted_list;

/* Rows of glyphs. */
struct glyph_map {
    int32_t width, height;
    uint8_t *cells;    /* row by row, each an index into the level's legend */
    gr_location *rows; /* where the first cell of each row was written, or NULL */
};

struct room {
    struct kind_info info;
    gr_rect rect;
};

/* A glyph that stands for one of several things, by weight. None of them is a choice. */
struct choice {
    struct kind_info info;
    weighted_list of;
};

/* A drawn piece for generated floors. Its blank cells leave the floor as it was. */
struct vault {
    struct kind_info info;
    struct rarity rarity;
    bool always; /* it is on every floor of its depths */
    struct glyph_map glyph_map;
};

/* A name and a description for a room of a generated floor. */
struct place {
    struct kind_info info;
    struct rarity rarity;
    enum layout layout;
};

struct level_test {
    struct kind_info info;
    const char *play, *expect;
    gr_location play_at, expect_at;
    int32_t seed;
};

enum { BY_AREA = -1 };

/* How a floor is generated. */
struct recipe {
    enum layout layout;
    int32_t width, height;
    int32_t depth;                   /* 0: the level's place in its chain */
    int32_t monsters, items, vaults; /* how many are drawn by chance, or BY_AREA */
    weighted_list supplies;          /* monsters and items that are always there, and how many */
    weighted_list scatter;           /* open terrain, and the percentage of the floor it covers */
};

/* The depth that decides what a floor may hold, when its level has this place in its chain. */
static inline int32_t recipe_depth(const struct recipe *recipe, int32_t place)
{
    return recipe->depth ? recipe->depth : place;
}

/* The player at the start of a run. Later levels of a chain do not use it. */
struct player_setup {
    int32_t hp, damage;
    weighted_list items;
};

struct level {
    struct kind_info info;
    gr_moves moves;
    int32_t sight;
    const char *next; /* the next level's file, in this one's folder, or NULL */
    gr_location next_at;
    bool mapped;            /* the player knows the floor on arriving */
    int32_t offers;         /* how many upgrades are offered on arriving here */
    int32_t frame_ms;       /* the pace that a maze file asks for, or 0 */
    bool starts_on_exit;    /* as a maze file may, though rows of glyphs cannot say so */
    weighted_list pursuers; /* monsters that come in when a prize is taken */
    gr_location pursuers_at;
    struct player_setup player;
    struct recipe recipe;
    struct glyph_map
        glyph_map; /* without cells if the level is generated, or holds only definitions */
    GR_LIST(struct symbol) legend;

    GR_LIST(struct room) rooms;
    GR_LIST(struct level_test) tests;

    /* From the built-in kinds, the bestiary, the included files and the file itself. */
    GR_LIST(struct terrain_kind) terrains;
    size_t door_forms; /* how many of them, at the end, door_forms.h has added */
    GR_LIST(struct monster_kind) monsters;
    GR_LIST(struct item_kind) items;
    GR_LIST(struct upgrade_kind) upgrades;
    GR_LIST(struct choice) choices;
    GR_LIST(struct vault) vaults;
    GR_LIST(struct place) places;

    bool uses_bestiary;
    struct definition_index *definitions; /* finds definitions, and owns their text */
};

void level_free(struct level *level);

/* Whether it has a map or generates one, rather than holding only definitions. */
bool level_has_floor(const struct level *level);

/* Each finds a kind by its id, in any letter case, or returns NULL. */
const struct terrain_kind *level_terrain(const struct level *level, const char *id);
const struct monster_kind *level_monster(const struct level *level, const char *id);
const struct item_kind *level_item(const struct level *level, const char *id);

/* The cells of each floor that it gives. */
gr_rect level_bounds(const struct level *level);

/* Whether the seed decides anything of its floor, or which upgrades it offers. */
bool level_is_random(const struct level *level);

#endif
