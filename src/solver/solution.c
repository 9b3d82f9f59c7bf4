/* Gives a solution's steps to the game. */
#include "solver/solution.h"

#include "rules/inventory.h"

bool solution_step_apply(struct game *game, struct solution_step step)
{
    if (step.item) {
        const struct item_stack *stack = inventory_find(&game->player, step.item->info.id);
        if (!stack)
            return false;
        step.command.slot = inventory_slot(&game->player, stack);
    }
    return game_apply(game, step.command) == ACCEPTED && game->fate != FATE_DEAD;
}

bool solution_play(struct solution *solution, struct game *game, struct solution_step step)
{
    const gr_point ahead = gr_neighbour(game->player.at, step.command.direction);

    for (bool attacks = true; attacks;) {
        attacks = step.command.type == COMMAND_STEP && game_monster_at(game, ahead);
        if ((attacks && game->player.damage == 0) || !solution_step_apply(game, step))
            return false;
        if (solution)
            GR_LIST_ADD(solution->list, step);
    }
    return true;
}
