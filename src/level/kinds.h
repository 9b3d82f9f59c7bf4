/* The kinds of monster, item, object and upgrade that level files define. */
#ifndef LEVEL_KINDS_H
#define LEVEL_KINDS_H

#include <stdbool.h>
#include <stdint.h>

#include "level/event.h"
#include "level/kind_info.h"

/* Where generated floors use a definition, and how often. */
struct rarity {
    gr_range depth; /* 0 to 0 is nowhere */
    int32_t weight;
};

enum effect {
#define EFFECT(name, keyword, description) name,
#include "level/effect_list.h"
#undef EFFECT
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
    bool rumoured; /* the player knows roughly where it lies, on a level with rumours */
};

enum behaviour {
#define BEHAVIOUR(name, keyword, description) name,
#include "level/behaviour_list.h"
#undef BEHAVIOUR
    BEHAVIOUR_COUNT
};

enum sense { SENSE_SIGHT = 1, SENSE_SCENT = 2, SENSE_ALWAYS = 4, SENSE_TRAIL = 8 };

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
    int32_t cone;          /* the degrees that it sees while it wanders, or 0 for all round */
    int32_t lunge;    /* the steps at its target's heels after which it lunges, or 0 for never */
    int32_t gains;    /* the turns of a chase from afar in which it gains a step, or 0 for never */
    int32_t recovers; /* the turns for which it lies before it rises again, or 0 if it dies */
    bool immune;      /* to clouds */
    weighted_list leaves; /* the cloud on each cell that it steps off, if any */
    bool has_role;        /* events may hang on it, so a proof cannot leave it out */
};

/* Something to push, such as a crate. */
struct object_kind {
    struct kind_info info;
};

/* What lies over cells for a while: fire, gas or fog. */
struct cloud_kind {
    struct kind_info info;
    int32_t lasts; /* turns */
    bool opaque;
    bool burns;                       /* it spreads to what can burn, and water puts it out */
    bool masks_scent;                 /* it wipes out the scent under it */
    int32_t harm;                     /* to whoever ends a turn in it */
    int32_t sleep;                    /* the turns for which a monster that does so sleeps */
    weighted_list burns_to, fades_to; /* each is one cloud, or none */
};

enum talent {
#define TALENT(name, keyword, description) name,
#include "level/talent_list.h"
#undef TALENT
    TALENT_COUNT
};

struct upgrade_kind {
    struct kind_info info;
    enum talent talent;
    int32_t power;
    condition_list conditions; /* the talent works only while they hold */
    const char *family;        /* or NULL */
};

#endif
