/* The kinds of terrain, monster, item and upgrade that level files define. */
#ifndef LEVEL_KINDS_H
#define LEVEL_KINDS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/colour.h"
#include "base/source.h"

/* What every definition starts with. */
struct kind_info {
    const char *id;          /* one word, in lower case */
    const char *name;        /* never NULL: it defaults to the id, with blanks for underscores */
    const char *description; /* never NULL, but may be empty */
    uint32_t glyph;          /* the character that stands for it in rows, or 0 */
    uint32_t shown;          /* the character that the player sees; it defaults to the glyph */
    enum colour colour;
    struct location where;
};

struct range {
    int32_t low, high;
};

/* Where generated floors use a definition, and how often. */
struct rarity {
    struct range depth; /* 0 to 0 is nowhere */
    int32_t weight;
};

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
    BUILTIN_TERRAIN_COUNT
};

struct item_kind;

struct terrain_kind {
    struct kind_info info;
    enum builtin_terrain base;   /* the built-in that it is like, whose special rules it follows */
    int32_t cost;                /* turns to enter; 0 is solid, as locked and spiked doors are */
    bool opaque;                 /* it blocks sight, and hides whoever stands in it */
    int32_t harm;                /* damage on entering; what is like a trap then becomes floor */
    int32_t noise;               /* how far the player's step onto it is heard */
    int32_t patch;               /* cells in one patch, where a generated floor scatters it */
    const struct item_kind *key; /* for a locked door, the one kind of key that opens it */
};

enum effect {
    EFFECT_KEY,
    EFFECT_PRIZE,
    EFFECT_HEAL,
    EFFECT_HASTE,
    EFFECT_MAP,
    EFFECT_SPIKE,
    EFFECT_SMOKE,
    EFFECT_GUST,
    EFFECT_BLINK,
    EFFECT_SWAP,
    EFFECT_DART,
    EFFECT_DECOY,
    EFFECT_SLEEP,
    EFFECT_TRAP,
    EFFECT_FLOOD,
    EFFECT_COUNT
};

struct item_kind {
    struct kind_info info;
    struct rarity rarity;
    enum effect effect;
    int32_t power;
    int32_t range; /* of an aimed effect */
    int32_t count; /* how many are found together */
};

enum behaviour {
    BEHAVIOUR_CHASE,
    BEHAVIOUR_PACK,
    BEHAVIOUR_PATROL,
    BEHAVIOUR_SHOOT,
    BEHAVIOUR_STEAL,
    BEHAVIOUR_CHARGE,
    BEHAVIOUR_ALARM,
    BEHAVIOUR_STALK,
    BEHAVIOUR_COUNT
};

enum sense { SENSE_SIGHT = 1, SENSE_SCENT = 2, SENSE_ALWAYS = 4 };

/* A way of moving. */
enum gait { GAIT_WALK, GAIT_PAWS, GAIT_SMASH, GAIT_FLY, GAIT_SWIM, GAIT_COUNT };

enum monster_state { STATE_ASLEEP, STATE_WANDERING, STATE_SEARCHING, STATE_HUNTING, STATE_COUNT };

struct monster_kind {
    struct kind_info info; /* the description is its habit, in one sentence */
    struct rarity rarity;
    int32_t hp, damage;
    int32_t speed; /* the player's is 100 */
    enum behaviour behaviour;
    unsigned senses; /* of enum sense */
    enum gait gait;
    enum monster_state state; /* at the start: asleep or wandering */
    int32_t range;            /* of a shot, a charge or an alarm */
    int32_t group;            /* how many a generated floor puts together */
    int32_t asleep;           /* the percentage of them that a generated floor puts to sleep */
};

enum talent {
    TALENT_HEALTH,
    TALENT_DAMAGE,
    TALENT_ARMOUR,
    TALENT_AMBUSH,
    TALENT_QUIET,
    TALENT_WADING,
    TALENT_SCENTLESS,
    TALENT_LIGHT_FEET,
    TALENT_THROWING,
    TALENT_HEALING,
    TALENT_COUNT
};

struct upgrade_kind {
    struct kind_info info;
    enum talent talent;
    int32_t power;
};

#endif
