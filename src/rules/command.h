/* The one function that applies a command, and its reasons for refusing one. */
#ifndef RULES_COMMAND_H
#define RULES_COMMAND_H

#include "rules/game.h"

/* Why a command was not applied. No refusal tells of anything that the player has not seen. */
enum refusal {
    ACCEPTED,
    REFUSED_NO_COMMAND, /* its type or its direction is out of range */
    REFUSED_GAME_OVER,
    REFUSED_SOLID,
    REFUSED_CORNER,
    REFUSED_NO_DIAGONALS,
    REFUSED_NO_SUCH_SIDE, /* of a hexagon */
    REFUSED_LOCKED,
    REFUSED_PUSH_DIAGONAL,
    REFUSED_PUSH_BLOCKED,
    REFUSED_IN_THE_WAY, /* a monster that is no foe */
    REFUSED_NO_EXIT,
    REFUSED_EXIT_SHUT,
    REFUSED_EXIT_BARRED, /* by its own conditions */
    REFUSED_NO_DOOR,
    REFUSED_NO_ITEM,
    REFUSED_NO_OFFER,
    REFUSED_NOT_USED,
    REFUSED_NO_USE_HERE,
    REFUSED_NO_BREATH,
    REFUSED_NO_WAY_CLEAR, /* for a sprint or a slam */
    REFUSED_NOTHING_TO_VAULT,
    REFUSED_NO_LANDING,
    REFUSED_NOBODY_TO_SHOVE,
    REFUSED_NOT_IN_DOORWAY,
    REFUSED_NO_UNDO,
    REFUSED_NOTHING_TO_UNDO,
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
