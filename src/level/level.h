/* A level as its file describes it, before any chance is applied. */
#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

#include "gridrogue/kit.h"
#include "level/generate/styles.h"
#include "level/kinds.h"
#include "level/listeners.h"
#include "level/terrain.h"

enum {
    MAX_MAP_SIDE = 4096,
    MAX_ROOMS = 100000,
    MAX_MONSTERS = 100000,
    MAX_TERRAINS = 256,
    MAX_SYMBOLS = 256,
    MAX_RANGE = 100,
    MAX_LIGHT = 12,
    MAX_WAYS = 20,
    MAX_OFFERS = 5,
    LEAST_LEAD = 3, /* the lead on arriving, however close the nemesis was */
    MAX_LEAD = 9999,
    MAX_BREATH = 20,
    MAX_HP = 9999
};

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

/* A glyph for one terrain, and what stands or lies on it. */
struct stack {
    struct kind_info info;
    weighted_list of;
};

enum roll { ROLL_EACH, ROLL_ONCE };
enum any_kind { ANY_NONE, ANY_MONSTER, ANY_ITEM };

/* A glyph that chance decides, by just one of `of`, `deal` and `any`. */
struct choice {
    struct kind_info info;
    weighted_list of;   /* one of them, by weight */
    weighted_list deal; /* exactly these, among its cells */
    enum any_kind any;  /* one that could be found on a generated floor */
    int32_t deeper;     /* so many depths further down */
    enum roll roll;
};

/* A game's own words for one of the program's sentences. */
struct message {
    struct kind_info info;
    const char *text;
    gr_location text_at;
};

/* The [game] section of the game that a level is part of. Without one, each is NULL or empty. */
struct story {
    const char *title, *author, *start, *tutorial, *intro, *won, *lost;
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
    weighted_list fill; /* open terrain, and the percentage of its floor that each covers */
    int32_t doors;      /* the terrain that its doors become, or NO_TERRAIN */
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
    weighted_list exits;             /* in place of the one plain exit */
    weighted_list breaches;          /* terrain to set in thin walls, and how many cells of each */
};

/* The depth that decides what a floor may hold, when its level has this place in its chain. */
static inline int32_t recipe_depth(const struct recipe *recipe, int32_t place)
{
    return recipe->depth ? recipe->depth : place;
}

/* A level that may follow another. */
struct way {
    const char *file;
    gr_location at;
    int32_t number; /* in the adventure */
};

/* The player at the start of a run. Later levels of a chain do not use it. */
struct player_setup {
    int32_t hp, damage;
    int32_t breath, hearing;
    weighted_list items;
};

/* The colours that set a level's mood. Each that is plain is left to the screen. */
struct mood {
    gr_colour stone, ground, shade;
};

struct level {
    struct kind_info info;
    gr_moves moves;
    int32_t sight;
    const char *next; /* the next level's file, in this one's folder, or NULL */
    gr_location next_at;
    int32_t offers;         /* how many upgrades are offered on arriving here */
    int32_t frame_ms;       /* the pace that a maze file asks for, or 0 */
    weighted_list pursuers; /* monsters that come in when a prize is taken */
    gr_location pursuers_at;
    spawn_list strewn; /* put down by chance, once the floor is drawn or generated */
    struct story story;
    CLAUSES(struct way) ways; /* of which the seed gives one to each exit that has a `way` */
    const char *label;        /* what such an exit tells of this level; it may be empty */
    weighted_list nemesis;    /* the one monster that comes when the lead runs out, if any */
    int32_t lead;             /* that the player gains on first arriving */
    int32_t most_lead;        /* with which the player can arrive */
    struct mood mood;
    bool mapped;               /* the player knows the floor on arriving */
    bool starts_on_exit;       /* as a maze file may, though rows of glyphs cannot say so */
    bool undo;                 /* the player may take commands back, or start the floor again */
    bool rumours;              /* the player knows roughly where the exits and some items lie */
    bool has_cones, has_cover; /* among its monsters and terrains */
    const char *file_stem; /* its file's name without the ending, and with underscores for blanks */

    /* Its place in an adventure. A number is an index there, plus 1. */
    int32_t next_number; /* 0 if there is no `next` */
    int32_t depth;       /* 1 more than the fewest exits that lead to it from the start */
    int32_t sibling;     /* how many levels before it have that depth */
    bool can_return;     /* the player may come back to it */
    struct player_setup player;
    struct recipe recipe;
    struct glyph_map glyph_map; /* it has no cells unless the level is drawn */
    GR_LIST(struct symbol) legend;

    GR_LIST(struct room) rooms;
    GR_LIST(struct level_test) tests;

    /* From the built-in kinds, the bestiary, the included files and the file itself. */
    GR_LIST(struct terrain_kind) terrains;
    size_t door_forms; /* how many of them, at the end, door_forms.h has added */
    GR_LIST(struct monster_kind) monsters;
    GR_LIST(struct item_kind) items;
    GR_LIST(struct upgrade_kind) upgrades;
    GR_LIST(struct object_kind) objects;
    GR_LIST(struct cloud_kind) clouds;
    GR_LIST(struct stack) stacks;
    GR_LIST(struct choice) choices;
    GR_LIST(struct message) messages;
    GR_LIST(struct event) events;
    size_t prize_events; /* how many of them, at the end, prize_events.h has added */
    struct listeners listeners;
    GR_LIST(struct reference) references; /* until references.h has checked them */
    GR_LIST(struct vault) vaults;
    GR_LIST(struct place) places;

    bool uses_bestiary;
    struct definition_index *definitions; /* finds definitions, and owns their text */
};

void level_free(struct level *level);

/* Whether it has a map or generates one, rather than holding only definitions. */
bool level_has_floor(const struct level *level);

static inline bool level_is_generated(const struct level *level)
{
    return level->recipe.layout != LAYOUT_DRAWN;
}

/* The number of events that the level's files define. They come before its prize events. */
static inline size_t level_written_events(const struct level *level)
{
    return level->events.count - level->prize_events;
}

static inline bool level_has_events(const struct level *level)
{
    return level_written_events(level) > 0;
}

/* Finds the terrain of a generated level's bridges: one called "bridge", if that is safe ground. */
bool level_find_bridge(const struct level *level, uint32_t *terrain);

/*
 * Marks each terrain that a floor of the level could ever have. It may mark one that never appears,
 * but misses none.
 */
void level_find_terrains(const struct level *level, bool may_appear[MAX_TERRAINS]);

/* Each finds a kind by its id, in any letter case, or returns NULL. */
const struct terrain_kind *level_terrain(const struct level *level, const char *id);
const struct monster_kind *level_monster(const struct level *level, const char *id);
const struct item_kind *level_item(const struct level *level, const char *id);

/* The cells of each floor that it gives. */
gr_rect level_bounds(const struct level *level);

/* Whether the seed decides anything of its floor, or which upgrades it offers. */
bool level_is_random(const struct level *level);

#endif
