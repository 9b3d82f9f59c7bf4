/* What the player notices of a turn. Nothing that is out of sight and hearing becomes an event. */
#ifndef RULES_EVENT_H
#define RULES_EVENT_H

#include "gridrogue.h"
#include "level/kinds.h"

enum event_type {
    /* The player. */
    EVENT_ARRIVED, /* on the level `what` */
    EVENT_ENTERED, /* the room `what`, for the first time */
    EVENT_OFFERED,
    EVENT_UPGRADED,
    EVENT_FOUND, /* an item or an exit comes into view for the first time */
    EVENT_MET,   /* so does a monster */
    EVENT_TOOK,
    EVENT_UNLOCKED,
    EVENT_UNSPIKED,
    EVENT_CLOSED,
    EVENT_HIT,
    EVENT_AMBUSHED,
    EVENT_KILLED,
    EVENT_STRUCK, /* by `who` */
    EVENT_HARMED, /* by the terrain `what` */
    EVENT_DIED,
    EVENT_WON,

    /* Items. */
    EVENT_ROUSED,
    EVENT_HEALED,
    EVENT_HASTENED,
    EVENT_SLOWED,
    EVENT_MAPPED,
    EVENT_SPIKED,
    EVENT_SMOKED,
    EVENT_PUSHED,
    EVENT_PUSH_BLOCKED,
    EVENT_BLINKED,
    EVENT_BLINK_BLOCKED,
    EVENT_SWAPPED,
    EVENT_THREW,
    EVENT_LULLED,
    EVENT_LURED,
    EVENT_LURE_TOO_NEAR, /* `who` is beside the player */
    EVENT_LURE_UNHEARD,
    EVENT_STAYED_DRY, /* the terrain `what`, under a flood */

    /* Monsters. */
    EVENT_WOKE,
    EVENT_NOTICED,
    EVENT_AIMED,
    EVENT_SHOT,
    EVENT_MISSED,
    EVENT_FRIENDLY_FIRE, /* `what` is the kind of monster that hit it */
    EVENT_BRACED,
    EVENT_CHARGED,
    EVENT_CRASHED,
    EVENT_SMASHED,
    EVENT_STOLE,
    EVENT_CRIED,
    EVENT_TRAPPED,
    EVENT_PERISHED,
    EVENT_TYPE_COUNT
};

struct event {
    enum event_type type;
    const struct kind_info *who;  /* a kind of monster, or NULL */
    const struct kind_info *what; /* an item, terrain, room or the like, or NULL */
    int32_t amount;
    gr_point from, at; /* where it happened; `from` only for what flies or rushes there */
};

/* Whether the monster `who` has struck or robbed the player. */
static inline bool is_attack_on_player(const struct event *event)
{
    return event->type == EVENT_STRUCK || event->type == EVENT_SHOT ||
           event->type == EVENT_CHARGED || event->type == EVENT_STOLE;
}

#endif
