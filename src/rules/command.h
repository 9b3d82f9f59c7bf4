/* The commands that a player can give, and the one function that applies them. */
#ifndef RULES_COMMAND_H
#define RULES_COMMAND_H

#include "rules/game.h"

enum command_type {
    COMMAND_STEP, /* or attack, or open a door and step in */
    COMMAND_WAIT,
    COMMAND_DESCEND,
    COMMAND_CLOSE, /* every open door beside the player */
    COMMAND_USE,
    COMMAND_CHOOSE, /* an upgrade; it takes no time */
    COMMAND_TYPE_COUNT
};

struct command {
    enum command_type type;
    gr_direction direction;
    size_t slot;     /* in the inventory, or in the offers */
    gr_point target; /* of an item that is aimed */
};

/* Why a command was not applied. No refusal tells of anything that the player has not seen. */
enum refusal {
    ACCEPTED,
    REFUSED_NO_COMMAND, /* its type or its direction is out of range */
    REFUSED_GAME_OVER,
    REFUSED_SOLID,
    REFUSED_CORNER,
    REFUSED_NO_DIAGONALS,
    REFUSED_LOCKED,
    REFUSED_NO_EXIT,
    REFUSED_EXIT_SHUT,
    REFUSED_NO_DOOR,
    REFUSED_NO_ITEM,
    REFUSED_NO_OFFER,
    REFUSED_NOT_USED,
    REFUSED_UNHURT,
    REFUSED_UNSEEN,
    REFUSED_TOO_FAR,
    REFUSED_NO_ROOM,
    REFUSED_NO_MONSTER,
    REFUSED_NOBODY_NEAR,
    REFUSED_NO_FOOTING, /* for a monster that would be put where the player is */
    REFUSAL_COUNT
};

/* Whether game_apply would accept a command, whose members may have any values. */
enum refusal game_check(const struct game *game, struct command command);

/* Applies a command, and leaves what happened in game->notices. A refused one changes nothing. */
enum refusal game_apply(struct game *game, struct command command);

/* A step to a neighbouring cell. */
static inline struct command command_step(gr_point from, gr_point to)
{
    struct command step = {.type = COMMAND_STEP};
    gr_direction_between(from, to, &step.direction);
    return step;
}

#endif
