/* The commands that a player can give. */
#ifndef RULES_COMMAND_TYPE_H
#define RULES_COMMAND_TYPE_H

#include "gridrogue.h"

enum command_type {
    COMMAND_STEP, /* or attack, push, bump, or open a door and step in */
    COMMAND_WAIT,
    COMMAND_DESCEND,
    COMMAND_CLOSE, /* every open door beside the player */
    COMMAND_USE,
    COMMAND_CHOOSE, /* an upgrade; it takes no time */
    COMMAND_SPRINT, /* these four take a direction, and cost a breath; see breath.h */
    COMMAND_VAULT,
    COMMAND_SHOVE,
    COMMAND_SLAM,
    COMMAND_UNDO,
    COMMAND_RESTART, /* the floor */
    COMMAND_TYPE_COUNT
};

struct command {
    enum command_type type;
    gr_direction direction;
    size_t slot;     /* in the inventory, or in the offers */
    gr_point target; /* of an item that is aimed */
};

static inline bool command_costs_breath(enum command_type type)
{
    return type >= COMMAND_SPRINT && type <= COMMAND_SLAM;
}

#endif
