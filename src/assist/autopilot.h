/*
 * Explore, travel, run and rest. An autopilot only chooses ordinary commands, from what the player
 * has seen. It makes no choice that cannot be undone, and always has a reason for stopping.
 */
#ifndef ASSIST_AUTOPILOT_H
#define ASSIST_AUTOPILOT_H

#include "assist/guessed_map.h"
#include "assist/hazards.h"
#include "gridrogue/kit.h"
#include "rules/command.h"

enum task { TASK_EXPLORE, TASK_TRAVEL, TASK_RUN, TASK_REST };

enum stop_reason {
    STOP_NONE,
    STOP_THREAT,   /* the monster `what` can come for the player */
    STOP_SIGHTING, /* `what` has just come into view */
    STOP_HURT,
    STOP_EVENT,      /* an event has said or changed something */
    STOP_NEMESIS,    /* `what` is about to come in, has come, or is newly heard */
    STOP_LEAD,       /* the errand has cost a third of the lead */
    STOP_FOOTSTEPS,  /* a foe that is only heard may reach the next cell */
    STOP_AT_DOOR,    /* foes are heard beyond `what`, which the next step would open */
    STOP_IN_THE_WAY, /* the monster `what` is on the next cell */
    STOP_IN_REACH,   /* the only way passes where `what` could strike */
    STOP_WOULD_WAKE, /* the only way is loud enough to wake `what` */
    STOP_WOULD_KILL, /* `what` would kill the player on the next step */
    STOP_BLOCKED,    /* the only way passes `what` */
    STOP_NO_WAY,
    STOP_UNSEEN,
    STOP_ARRIVED,
    STOP_EXPLORED,
    STOP_RAN,
    STOP_RESTED,
    STOP_INTERRUPTED,
    STOP_GAME_OVER,
    STOP_REASON_COUNT
};

struct stop {
    enum stop_reason reason;
    const struct kind_info *what;
    gr_point at;
};

/*
 * Start with the task and its target or direction, and the rest zero. Travel to an unseen cell
 * where something is rumoured to lie goes through the unknown, and ends on the thing itself.
 */
struct autopilot {
    enum task task;
    gr_point target;
    const struct kind_info *sought; /* if set, the target is where this is rumoured to be near */
    gr_direction direction;
    bool ignores_danger; /* it stops only when it can go no further */

    int32_t steps;
    GR_LIST(gr_point) way; /* what is left of it, the next cell last */
    struct hazards hazards;
    struct guessed_map guesses;
    bool seeks_items;
    struct stop stop;
};

/* Chooses the next command, which the game will accept. False, with `stop` set, when it stops. */
bool autopilot_next(struct autopilot *autopilot, struct navigator *navigator,
                    struct command *command);
void autopilot_free(struct autopilot *autopilot);

#endif
