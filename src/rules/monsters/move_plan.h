/* A monster that is about to act, with the steps that lead to where it wants to be. */
#ifndef RULES_MONSTERS_MOVE_PLAN_H
#define RULES_MONSTERS_MOVE_PLAN_H

#include "rules/actor.h"

struct move_plan {
    actor_id monster;
    gr_point from, waypoint;
    int32_t distance; /* to the waypoint, or GR_UNREACHED */
    size_t count;
    gr_point steps[GR_DIRECTIONS]; /* the best first */
};

#endif
