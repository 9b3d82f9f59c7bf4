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

/* Likewise, and adds it to `solution`. */
bool solution_play(struct solution *solution, struct game *game, struct solution_step step);

/* A step to a cell beside the player. */
static inline struct solution_step step_towards_cell(const struct game *game, gr_point cell)
{
    return (struct solution_step){command_step(game->player.at, cell), NULL};
}

/* A game with monsters aside, in which the run's first player has just come to a level. */
struct game *start_proof(const struct adventure *adventure, uint64_t seed, int32_t level_number);

#endif
