/* What the player notices of a turn. Nothing that is out of sight and hearing becomes a notice. */
#ifndef RULES_NOTICE_H
#define RULES_NOTICE_H

#include "gridrogue.h"
#include "level/kinds.h"

enum notice_type {
    /* The player. */
    NOTICE_ARRIVED, /* on the level `what` */
    NOTICE_ENTERED, /* the room `what`, for the first time */
    NOTICE_OFFERED,
    NOTICE_UPGRADED,
    NOTICE_FOUND, /* an item or an exit comes into view for the first time */
    NOTICE_MET,   /* so does a monster */
    NOTICE_TOOK,
    NOTICE_UNLOCKED,
    NOTICE_UNSPIKED,
    NOTICE_CLOSED,
    NOTICE_HIT,
    NOTICE_AMBUSHED,  /* in its sleep */
    NOTICE_SURPRISED, /* an ambush on one that is awake */
    NOTICE_KILLED,
    NOTICE_STRUCK, /* by `who` */
    NOTICE_HARMED, /* by the terrain `what` */
    NOTICE_DIED,
    NOTICE_WON,
    NOTICE_MOVED_OBJECT,
    NOTICE_REVEALED, /* the terrain `what`, which was a secret */
    NOTICE_PASSED,   /* the player changed places with `who`, which is felled or no foe */
    NOTICE_UNDONE,
    NOTICE_RESTARTED,

    /* The hunt. */
    NOTICE_SPRINTED,
    NOTICE_VAULTED,
    NOTICE_SLAMMED,
    NOTICE_BREATHED, /* the player has all breath back */
    NOTICE_DAZED,
    NOTICE_LUNGE_SIGNALLED, /* `who` is about to lunge */
    NOTICE_STUMBLED,        /* and has missed */
    NOTICE_FELLED,          /* `who` will rise in `amount` turns */
    NOTICE_HEARD,           /* something unseen; `who` only if it is the nemesis */
    NOTICE_LOST_TRACK,
    NOTICE_CALLED_OFF,
    NOTICE_NEMESIS_NEAR, /* it comes in `amount` turns */
    NOTICE_NEMESIS_CAME,
    NOTICE_LEAD_GAINED,
    NOTICE_LEAD_LOST,
    NOTICE_RELEASED, /* the cloud `what` */

    /* What a level's author has set up. */
    NOTICE_SAID,     /* `text`, from the event, terrain or monster `what` */
    NOTICE_RECEIVED, /* the item `what` */
    NOTICE_GAVE_UP,
    NOTICE_CHANGED, /* `amount` known cells of the terrain `who` are now `what`; `at` is the nearest
                     */
    NOTICE_BECAME,  /* the monster `who` is now `what` */
    NOTICE_VANISHED,
    NOTICE_FOLLOWED, /* `who` has come along from the last level */
    NOTICE_PURSUED,  /* so has `who`, which is a foe */
    NOTICE_LOST,

    /* Items. */
    NOTICE_ROUSED,
    NOTICE_HEALED,
    NOTICE_HASTENED,
    NOTICE_SLOWED,
    NOTICE_MAPPED,
    NOTICE_SPIKED,
    NOTICE_SMOKED,
    NOTICE_PUSHED,
    NOTICE_PUSH_BLOCKED,
    NOTICE_BLINKED,
    NOTICE_BLINK_BLOCKED,
    NOTICE_SWAPPED,
    NOTICE_THREW,
    NOTICE_LULLED,
    NOTICE_LURED,
    NOTICE_LURE_TOO_NEAR, /* `who` is beside the player */
    NOTICE_LURE_UNHEARD,
    NOTICE_STAYED_DRY, /* the terrain `what`, under a flood */

    /* Monsters. */
    NOTICE_WOKE,
    NOTICE_ALERTED,
    NOTICE_AIMED,
    NOTICE_SHOT,
    NOTICE_MISSED,
    NOTICE_FRIENDLY_FIRE, /* `what` is the kind of monster that hit it */
    NOTICE_BRACED,
    NOTICE_CHARGED,
    NOTICE_CRASHED,
    NOTICE_SMASHED,
    NOTICE_STOLE,
    NOTICE_CRIED,
    NOTICE_TRAPPED,
    NOTICE_PERISHED,
    NOTICE_TYPE_COUNT
};

struct notice {
    enum notice_type type;
    const struct kind_info *who;  /* a kind of monster, or NULL */
    const struct kind_info *what; /* an item, terrain, room or the like, or NULL */
    int32_t amount;
    gr_point from, at; /* where it happened; `from` only for what flies or rushes there */
    const char *text;
};

/* Whether the monster `who` has struck or robbed the player. */
static inline bool is_attack_on_player(const struct notice *notice)
{
    return notice->type == NOTICE_STRUCK || notice->type == NOTICE_SHOT ||
           notice->type == NOTICE_CHARGED || notice->type == NOTICE_STOLE;
}

#endif
