/* The command that a bot is choosing. Each call sets it, and says if the game would accept it. */
#ifndef ASSIST_BOT_ORDER_H
#define ASSIST_BOT_ORDER_H

#include "assist/known_paths.h"
#include "rules/command.h"

struct order {
    const struct game *game;
    struct command command;
};

bool order_give(struct order *order, struct command command);

/* A step, or a move that takes breath, towards a cell beside the player. */
bool order_move(struct order *order, enum command_type type, gr_point to);

/* The stack is in the player's pack, or NULL. */
bool order_use_stack(struct order *order, const struct item_stack *stack, gr_point target);

/* Uses the first item in the pack that has the effect. */
bool order_use(struct order *order, enum effect effect, gr_point target);

/* Blinks as far along the way as it can, unless that would gain only a few steps. */
bool order_blink(struct order *order, struct known_path way);

#endif
