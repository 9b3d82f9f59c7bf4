/* The commands that win, each of which the real rules have accepted. */
#ifndef SOLVER_SOLUTION_H
#define SOLVER_SOLUTION_H

#include "rules/command.h"

/* A command that names its item by kind, since slots depend on the order of picking things up. */
struct solution_step {
    struct command command;
    const struct item_kind *item; /* that it uses, or NULL */
};

struct solution {
    GR_LIST(struct solution_step) list;
};

/* Applies a step. Says whether it was accepted, and left the player alive. */
bool solution_step_apply(struct game *game, struct solution_step step);

/*
 * Applies a step, and adds it to `solution` unless that is NULL. A step into a monster is given
 * until the monster is dead and the player has moved; if it cannot be hurt, that fails.
 */
bool solution_play(struct solution *solution, struct game *game, struct solution_step step);

/* A step to a cell beside the player. */
static inline struct solution_step step_towards_cell(const struct game *game, gr_point cell)
{
    return (struct solution_step){command_step(game->player.at, cell), NULL};
}

#endif
