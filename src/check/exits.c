/* Walks to each exit, and searches only where that fails. */
#include "check/exits.h"

#include "solver/floor_walk.h"
#include "solver/reachability.h"

static bool can_walk_to(const struct game *game, const struct terrain_kind *exit)
{
    struct game *copy = game_copy(game);
    struct solution walk = {0};
    const bool arrived = walk_floor(copy, exit, &walk);

    free(walk.list.at);
    game_free(copy);
    return arrived;
}

/* Whether reachability allows the exit. A level that this seed never leads to is not faulted. */
static bool may_reach_exit(const struct game *game, const struct terrain_kind *exit,
                           bool from_the_start)
{
    struct reachability *reachability =
        reachability_new(game->adventure, game->seed, from_the_start ? 0 : game->level_number);
    const struct floor_reachability *here = &reachability->floors[game->level_number - 1];
    const bool allows =
        !here->floor || (here->terrains[exit - game_level(game)->terrains.at] & CELL_REACHED &&
                         !impossible_prize(here));

    reachability_free(reachability);
    return allows;
}

/* An exit that needs something from another level is left to the proof of the whole game. */
static enum answer can_reach(const struct game *game, const struct terrain_kind *exit)
{
    if (can_walk_to(game, exit))
        return ANSWER_YES;
    if (may_reach_exit(game, exit, false))
        return can_reach_exit(game->adventure, game->seed, game->level_number, exit);
    return may_reach_exit(game, exit, true) ? ANSWER_YES : ANSWER_NO;
}

void warn_of_blocked_exits(const struct explain_context *context, const struct game *game)
{
    const struct exit_list exits = list_exits(game);

    for (size_t i = 0; i < exits.count; i++) {
        const enum answer answer = can_reach(game, exits.at[i]);
        if (answer != ANSWER_YES)
            gr_report_warning(
                context->diagnostics, game_level(game)->info.where,
                answer == ANSWER_NO
                    ? "%sthe level cannot be left by [terrain %s]"
                    : "%scheck does not know whether the level can be left by [terrain %s]",
                context->when, exits.at[i]->info.id);
    }
}
