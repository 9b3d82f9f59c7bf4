/*
 * Explore, travel, run and rest. A pilot only chooses ordinary commands, from what the player has
 * seen. It makes no choice that cannot be undone, and always has a reason for stopping.
 */
#ifndef GAME_PILOT_H
#define GAME_PILOT_H

#include "game/command.h"

enum errand { ERRAND_EXPLORE, ERRAND_TRAVEL, ERRAND_RUN, ERRAND_REST };

enum halt_reason {
    HALT_NONE,
    HALT_THREAT,   /* the monster `what` can come for the player */
    HALT_SIGHTING, /* `what` has just come into view */
    HALT_HURT,
    HALT_IN_THE_WAY, /* the monster `what` is on the next cell, or beside it */
    HALT_BLOCKED,    /* the only way passes `what` */
    HALT_NO_WAY,
    HALT_UNSEEN,
    HALT_ARRIVED,
    HALT_EXPLORED,
    HALT_RAN,
    HALT_RESTED,
    HALT_INTERRUPTED,
    HALT_GAME_OVER,
    HALT_REASON_COUNT
};

struct halt {
    enum halt_reason reason;
    const struct identity *what;
    gr_point at;
};

/* Start with the errand and its target or direction, and the rest zero. */
struct pilot {
    enum errand errand;
    gr_point target;
    gr_direction direction;
    bool heedless; /* it stops only when it can go no further */

    int32_t steps;
    LIST(gr_point) way; /* what is left of it, the next cell last */
    bool seeks_loot;
    struct halt halt;
};

/* Chooses the next command, which the game will accept. False, with `halt` set, when it stops. */
bool pilot_next(struct pilot *pilot, const struct game *game, struct command *command);
void pilot_free(struct pilot *pilot);

#endif
