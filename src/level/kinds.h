/* The kinds of monster, item, object and upgrade that level files define. */
#ifndef LEVEL_KINDS_H
#define LEVEL_KINDS_H

#include <stdbool.h>
#include <stdint.h>

#include "level/kind_info.h"
#include "level/symbol.h"

/* Where generated floors use a definition, and how often. */
struct rarity {
    gr_range depth; /* 0 to 0 is nowhere */
    int32_t weight;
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
    EFFECT_NONE,
    EFFECT_COUNT
};

struct item_kind {
    struct kind_info info;
    struct rarity rarity;
    enum effect effect;
    bool has_effect; /* it was given one, or is like an item that was */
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

/* Foes hunt the player and strike friends. Nobody strikes what is neutral. */
enum side { SIDE_FOE, SIDE_FRIEND, SIDE_NEUTRAL };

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

    enum side side;
    bool follows;          /* it goes with the player, and on to other levels */
    weighted_list drops;   /* items that it leaves when it is killed */
    weighted_list becomes; /* the monster that then takes its place, if any */
    bool has_role;         /* events may hang on it, so a proof cannot leave it out */
};

/* Something to push, such as a crate. */
struct object_kind {
    struct kind_info info;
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
