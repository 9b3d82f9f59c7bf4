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
    if (!solution_step_apply(game, step))
        return false;
    GR_LIST_ADD(solution->list, step);
    return true;
}

struct game *start_proof(const struct adventure *adventure, uint64_t seed, int32_t level_number)
{
    struct actor player = player_new(adventure->levels.at[0]);
    struct game *game = game_new_at(adventure, seed, level_number, &player, true);

    actor_free(&player);
    return game;
}
