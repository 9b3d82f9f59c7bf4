/*
 * Kinds of terrain. Each is a table of what it does and what it can become, and the rules read only
 * that table. What entering one does to a creature is in rules/enter_cell.h.
 */
#ifndef LEVEL_TERRAIN_H
#define LEVEL_TERRAIN_H

#include "level/event.h"

/* The built-in terrain, which heads every level's list in this order. */
enum builtin_terrain {
    TERRAIN_ROCK,
    TERRAIN_WALL,
    TERRAIN_FLOOR,
    TERRAIN_EXIT,
    TERRAIN_DOOR,
    TERRAIN_OPEN_DOOR,
    TERRAIN_LOCKED_DOOR,
    TERRAIN_SPIKED_DOOR,
    TERRAIN_WATER,
    TERRAIN_GRASS,
    TERRAIN_TRAP,
    BUILTIN_TERRAIN_COUNT,
    NO_TERRAIN = -1
};

enum terrain_trait {
    TRAIT_EXIT = 1,      /* the player can descend from it */
    TRAIT_LIQUID = 2,    /* swimmers live in it, and it keeps no scent */
    TRAIT_BARE = 4,      /* a trap can be set on it, and a monster can come in on it */
    TRAIT_NAVIGABLE = 8, /* though it is solid, a route that starts on it can cross it */
    TRAIT_COVER = 16,    /* though it is opaque, the player who stands in it sees out through it */
    TRAIT_NARROW = 32,   /* only the player, and what flies, gets through */
    TRAIT_PIT = 64       /* it harms whoever is on the cell when it appears */
};

/* What can turn one terrain into another. */
enum terrain_change {
    WHEN_OPENED,  /* by a step into it */
    WHEN_CLOSED,  /* by the player beside it */
    WHEN_JAMMED,  /* with a spike */
    WHEN_BROKEN,  /* by the step of a monster that smashes */
    WHEN_SPRUNG,  /* by harming somebody */
    WHEN_FLOODED, /* by an item */
    WHEN_BURNT,   /* by a cloud that burns */
    WHEN_FOUND,   /* by a bump, or a wait beside it */
    TERRAIN_CHANGE_COUNT
};

struct item_kind;

struct terrain_kind {
    struct kind_info info;
    gr_colour background;                  /* or plain, to leave it to the level's palette */
    int32_t cost;                          /* turns to enter; 0 is solid, as a locked door is */
    bool opaque;                           /* it blocks sight, and hides whoever stands in it */
    int32_t harm;                          /* damage on entering */
    int32_t noise;                         /* how far the player's step onto it is heard */
    int32_t patch;                         /* cells in one patch, where it is scattered */
    unsigned traits;                       /* of enum terrain_trait */
    int32_t becomes[TERRAIN_CHANGE_COUNT]; /* indexes into the level's terrains, or NO_TERRAIN */
    const struct item_kind *key;           /* the key that opening it uses up, or NULL */
    int32_t passes_for;                    /* what the player takes it for until it is found */

    /* Of an exit. */
    const char *to; /* the file that it leads to, or NULL for the level's `next` */
    gr_location to_at;
    int32_t to_number;  /* that level's number in the adventure */
    int32_t way;        /* instead, which of the level's ways it takes, from 1; or 0 */
    int32_t lead;       /* the turns of lead that taking it gains */
    const char *arrive; /* the id of a room there, or NULL for the start */
    gr_location arrive_at;
    condition_list conditions; /* for leaving by it */
    const char *refusal;       /* told while they do not hold; it may be empty */

    /* The built-in that `like` leads back to. Only level files and the state's hash use it. */
    enum builtin_terrain base;
};

static inline bool terrain_changes(const struct terrain_kind *terrain, enum terrain_change change)
{
    return terrain->becomes[change] != NO_TERRAIN;
}

/* Whether it is a door of any sort that has yet to be opened. */
static inline bool terrain_is_shut(const struct terrain_kind *terrain)
{
    return terrain_changes(terrain, WHEN_OPENED);
}

/* Whether it is a door that only the player can open: with a key, or by pulling out a spike. */
static inline bool terrain_is_fastened(const struct terrain_kind *terrain)
{
    return terrain_is_shut(terrain) && terrain->cost == 0;
}

static inline bool terrain_can_be_shut(const struct terrain_kind *terrain)
{
    return terrain_changes(terrain, WHEN_CLOSED) || terrain_changes(terrain, WHEN_JAMMED);
}

static inline bool terrain_is_door(const struct terrain_kind *terrain)
{
    return terrain_is_shut(terrain) || terrain_changes(terrain, WHEN_CLOSED);
}

static inline bool terrain_is_secret(const struct terrain_kind *terrain)
{
    return terrain_changes(terrain, WHEN_FOUND);
}

/* Whether something can be put on it, without a door to open first. */
static inline bool terrain_is_open(const struct terrain_kind *terrain)
{
    return terrain->cost > 0 && !terrain_is_shut(terrain);
}

static inline bool terrain_is_wall(const struct terrain_kind *terrain)
{
    return terrain->cost == 0 && !terrain_is_shut(terrain);
}

static inline bool terrain_is_exit(const struct terrain_kind *terrain)
{
    return terrain->traits & TRAIT_EXIT;
}

/*
 * Whether a creature can be put on the terrain, or made to cross it, with nothing coming of that.
 */
static inline bool terrain_is_safe_ground(const struct terrain_kind *terrain)
{
    return terrain_is_open(terrain) && terrain->harm == 0 && !terrain_is_exit(terrain);
}

/* Whether a step onto the terrain needs no key and does no harm. A plain door counts. */
static inline bool terrain_is_harmless(const struct terrain_kind *terrain)
{
    return terrain->cost > 0 && terrain->harm == 0;
}

/* An exit never floods, since the level could then not be won. */
static inline bool terrain_floods(const struct terrain_kind *terrain)
{
    return terrain_changes(terrain, WHEN_FLOODED) && !terrain_is_exit(terrain);
}

static inline bool terrain_is_liquid(const struct terrain_kind *terrain)
{
    return terrain->traits & TRAIT_LIQUID;
}

static inline bool terrain_is_bare(const struct terrain_kind *terrain)
{
    return terrain->traits & TRAIT_BARE;
}

static inline bool terrain_is_navigable(const struct terrain_kind *terrain)
{
    return terrain->cost == 0 && terrain->traits & TRAIT_NAVIGABLE;
}

#endif
