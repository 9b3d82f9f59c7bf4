/* An actor is the player or a monster. Nothing here needs a game. */
#ifndef RULES_ACTOR_H
#define RULES_ACTOR_H

#include "rules/enter_cell.h"

/* An actor's handle. It stands for the same actor, alive or dead, until the floor is left. */
typedef uint32_t actor_id;

/* The monsters follow, from 1. */
enum { PLAYER_ID = 0 };

/* What a turn gives at the player's speed, and what an action takes. */
enum { TURN_ENERGY = 100 };

/* Which list a monster is on. See monsters/active_set.h. */
enum activity { ACTIVITY_NONE, ACTIVITY_DORMANT, ACTIVITY_ACTIVE };

/* So many of one item. Its kind may be that of an earlier level. */
struct item_stack {
    const struct item_kind *kind;
    int32_t count;
};

struct actor {
    const struct monster_kind *kind;
    enum side side;
    actor_id target; /* whom it hunts */
    gr_point at;
    int32_t hp; /* 0 once it is dead */
    int32_t max_hp, damage;
    int32_t haste; /* actions left at double speed */
    GR_LIST(struct item_stack) inventory;
    GR_LIST(const struct upgrade_kind *) upgrades;
    struct item_stack loot; /* what it has stolen */

    /* Where the other side last saw it, and 1 + the turn. See keeps_sightings. */
    gr_point seen_at;
    int32_t seen_on;

    /* The player's alone. */
    int32_t breath, max_breath;
    int32_t rest; /* turns unseen, towards the next breath */
    int32_t hearing;
    bool listening;     /* the last command was a wait */
    int32_t lead;       /* turns that the nemesis would need to be here */
    int32_t head_start; /* of those, the turns until it comes in */

    /* What a monster has in mind. */
    int32_t energy;
    enum monster_state state;
    gr_point goal;        /* where it last sensed its target, or where it is wandering to */
    gr_direction heading; /* the way that it last sensed its target to be going */
    int32_t patience;     /* actions left before it gives up its goal */
    int32_t progress;     /* steps of a guard's search, or the room that its round has come to */
    int32_t scent;        /* it ignores scent from before this many of the player's steps */
    int32_t oblivious;    /* turns left of an enchanted sleep, or of being drawn by a decoy */
    int32_t cooldown;     /* actions left before it may back away or cry out again */
    bool aiming;          /* its next action is a shot or a charge through `aim` */
    gr_point aim;
    bool felled;            /* the sleep that it is in took the place of its death */
    bool stood;             /* its last action was not a step */
    bool detouring;         /* it was blocked, and now goes round those that stand still */
    bool met;               /* the player has seen it */
    int32_t heard_on;       /* 1 + the turn on which the player last heard or saw it, or 0 */
    gr_direction facing;    /* of one that sees in a cone */
    int32_t steps_at_heels; /* in a row, towards a lunge */

    /* Derived, and so not stored. */
    actor_id id;
    uint32_t tie_break; /* its number for the wave, which gives each another order of equal steps */

    enum activity activity;
    int32_t aimed_on; /* the turn on which it took aim, which matters only within one command */
    gr_point last_seen_asleep_at;
    gr_table slots;         /* of a large inventory, by id; it is either whole or empty */
    uint64_t idle_upgrades; /* a bit for each whose conditions do not hold just now */
};

/* The player as a level sets one up, and with no health or items, for a save to fill in. */
struct actor player_new(const struct level *level);
struct actor player_blank(void);

/* A monster in full health. */
struct actor monster_new(const struct monster_kind *kind, gr_point at, enum monster_state state);

/* A copy with lists of its own. */
struct actor actor_copy(const struct actor *actor);
void actor_free(struct actor *actor);

/* How a monster starts that was placed in some state: one that senses always is hunting. */
static inline enum monster_state starting_state(const struct monster_kind *kind,
                                                enum monster_state placed)
{
    return kind->senses & SENSE_ALWAYS && kind->side == SIDE_FOE ? STATE_HUNTING : placed;
}

static inline bool is_player(const struct actor *actor)
{
    return actor->id == PLAYER_ID;
}

/* For qsort. */
int compare_handles(const void *left, const void *right);

static inline bool is_foe(const struct actor *actor)
{
    return actor->side == SIDE_FOE;
}

/* Only so many of its upgrades can have conditions. */
enum { MOST_CONDITIONAL_UPGRADES = 64 };

/* The sum of its upgrades to one talent, of those that work just now. */
int32_t actor_talent(const struct actor *actor, enum talent talent);

struct mover actor_mover(const struct actor *actor);

/* Heals no further than to full health, and returns the health gained. */
int32_t actor_heal(struct actor *actor, int32_t amount);

/* Says whether that kills it. */
bool actor_lose_health(struct actor *actor, int32_t amount);

/* Who last saw whom, and where, matters only to a player with ears or breath. */
static inline bool keeps_sightings(const struct actor *player)
{
    return player->hearing > 0 || player->max_breath > 0;
}

/* In haste, two actions take one turn. */
static inline int32_t turns_of_haste(const struct actor *actor)
{
    return (actor->haste + 1) / 2;
}

/* Whether its next action is a step and a blow in one. */
static inline bool is_lunging(const struct actor *monster)
{
    return monster->kind->lunge > 0 && monster->steps_at_heels >= monster->kind->lunge;
}

/* Whether it is one that cannot be killed, lying until it rises again. Nothing can hurt it then. */
static inline bool is_felled(const struct actor *monster)
{
    return monster->felled;
}

/* Whether it will be unable to act in the next turn, though it is awake. */
static inline bool is_dazed(const struct actor *monster)
{
    return monster->state != STATE_ASLEEP && monster->energy < 0;
}

/* Whether it could strike at all, by being awake and able to act. */
static inline bool actor_can_act(const struct actor *actor)
{
    return actor->state != STATE_ASLEEP && actor->kind->speed > 0;
}

#endif
