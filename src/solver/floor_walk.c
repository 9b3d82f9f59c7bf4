/* Tries for a walk that takes no harm, and otherwise for the one that takes least. */
#include "solver/floor_walk.h"

#include "solver/region_walk.h"

bool floor_has_harm(const struct game *game)
{
    const struct level *level = game_level(game);

    for (size_t i = 0; i < level->terrains.count; i++)
        if (enter_cell(&level->terrains.at[i], game->grids.player).harm > 0 &&
            floor_has_terrain(game->floor, i))
            return true;
    return false;
}

/* Says whether there is a way that takes no harm, and if so sets `*arrived` by playing it. */
static bool play_unhurt(struct game *game, const struct terrain_kind *exit,
                        struct solution *solution, bool *arrived)
{
    struct region_graph *graph = region_graph_new(game, exit, HARM_AVOIDED);
    if (!graph)
        return false;

    struct lock_findings locks = lock_search(graph, &game->player, false);
    const bool found = locks.can_win == ANSWER_YES;
    *arrived = found && walk_to_exit(game, graph, &locks.winning, solution);
    lock_findings_free(&locks);
    region_graph_free(graph);
    return found;
}

bool walk_analysed_floor(const struct lock_analysis *analysis, struct game *game,
                         struct solution *solution)
{
    bool arrived = false;

    if (analysis->verdict != VERDICT_OPEN)
        return false;
    if (!floor_has_harm(game))
        return walk_to_exit(game, analysis->graph, &analysis->locks.winning, solution);
    if (play_unhurt(game, analysis->graph->exit, solution, &arrived))
        return arrived;

    struct region_graph *graph = region_graph_new(game, analysis->graph->exit, HARM_GATED);
    arrived = graph && walk_to_exit(game, graph, &analysis->locks.winning, solution);
    region_graph_free(graph);
    return arrived;
}

bool walk_floor(struct game *game, const struct terrain_kind *exit, struct solution *solution)
{
    struct lock_analysis analysis = lock_analysis_for_exit(game, exit, false);
    const bool arrived = walk_analysed_floor(&analysis, game, solution);

    lock_analysis_free(&analysis);
    return arrived && floor_terrain(game->floor, game->player.at) == exit;
}

struct exit_list list_exits(const struct game *game)
{
    const struct level *level = game_level(game);
    struct exit_list exits = {.count = 0};

    for (size_t i = 0; i < level->terrains.count; i++)
        if (terrain_is_exit(&level->terrains.at[i]) && floor_has_terrain(game->floor, i))
            exits.at[exits.count++] = &level->terrains.at[i];
    return exits;
}
