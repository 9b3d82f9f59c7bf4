/* Settles a floor's keys and locks, with harm left aside, and then tries to walk it. */
#include "solver/lock_analysis.h"

#include <string.h>

#include "gridrogue/kit.h"
#include "rules/inventory.h"

bool lock_analysis_reaches(const struct lock_analysis *analysis, gr_point cell)
{
    return !analysis->graph ||
           analysis->locks.reachable[region_graph_node_at(analysis->graph, cell)];
}

/* ---- Why it cannot be won -------------------------------------------------------------------- */

struct node_list {
    GR_LIST(uint32_t) nodes;
};

/*
 * Searches back from nodes that are out of reach, through any lock, to the first lock that the
 * player can get to. NO_NODE if there is none.
 */
static uint32_t find_barrier(const struct lock_analysis *analysis, struct node_list *queue)
{
    const struct region_graph *graph = analysis->graph;
    bool *seen = gr_allocate(graph->nodes.count, sizeof *seen);
    uint32_t barrier = NO_NODE;
    for (size_t next = 0; next < queue->nodes.count && barrier == NO_NODE; next++) {
        const struct node *node = &graph->nodes.at[queue->nodes.at[next]];
        for (uint32_t i = 0; i < node->link_count; i++) {
            const struct link *link = &node->links[i];
            if (analysis->locks.reachable[link->to])
                barrier = link->from;
            else if (!seen[link->to])
                GR_LIST_ADD(queue->nodes, link->to);
            seen[link->to] = true;
        }
    }
    free(seen);
    return barrier;
}

static enum verdict blame_lock(struct lock_analysis *analysis, const struct node *lock,
                               const struct actor *player)
{
    enum verdict verdict = VERDICT_NO_KEY;
    analysis->blame = lock->at;
    GR_LIST_EACH (item, analysis->graph->floor->items) {
        if (item->kind != lock->key)
            continue;
        if (!lock_analysis_reaches(analysis, item->at)) {
            analysis->key = item->at;
            return VERDICT_KEY_OUT_OF_REACH;
        }
        verdict = VERDICT_TOO_FEW_KEYS;
    }
    return inventory_count(player, lock->key) > 0 ? VERDICT_TOO_FEW_KEYS : verdict;
}

/* Lists the exits if none can be reached, or else a prize that cannot be. */
static enum verdict find_unreached_goals(struct lock_analysis *analysis, struct node_list *goals)
{
    const struct region_graph *graph = analysis->graph;
    bool exit_reached = false;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        if (graph->nodes.at[i].has_exit) {
            GR_LIST_ADD(goals->nodes, i);
            exit_reached |= analysis->locks.reachable[i];
        }
    }
    if (!exit_reached)
        return VERDICT_EXIT_WALLED_OFF;
    goals->nodes.count = 0;
    GR_LIST_EACH (item, graph->floor->items) {
        if (item->kind->effect == EFFECT_PRIZE && !lock_analysis_reaches(analysis, item->at)) {
            analysis->blame = item->at;
            GR_LIST_ADD(goals->nodes, region_graph_node_at(graph, item->at));
            return VERDICT_PRIZE_WALLED_OFF;
        }
    }
    return VERDICT_TOO_FEW_KEYS; /* each can be reached, but not all with the same keys */
}

static enum verdict find_cause(struct lock_analysis *analysis, const struct actor *player)
{
    struct node_list goals = {0};
    const enum verdict verdict = find_unreached_goals(analysis, &goals);
    const uint32_t barrier = find_barrier(analysis, &goals);
    free(goals.nodes.at);
    return barrier == NO_NODE ? verdict
                              : blame_lock(analysis, &analysis->graph->nodes.at[barrier], player);
}

static struct lock_analysis analyse(struct game *game, const struct terrain_kind *exit,
                                    bool thorough)
{
    struct lock_analysis analysis = {
        .verdict = VERDICT_UNKNOWN,
        .blame = game->floor->exit,
        .graph = region_graph_new(game, exit, HARM_IGNORED),
        .locks = {.can_win = ANSWER_UNKNOWN, .can_lose = ANSWER_UNKNOWN}};

    if (analysis.graph)
        analysis.locks = lock_search(analysis.graph, &game->player, thorough);
    if (analysis.locks.can_win == ANSWER_YES)
        analysis.verdict = VERDICT_OPEN;
    else if (analysis.locks.can_win == ANSWER_NO)
        analysis.verdict = find_cause(&analysis, &game->player);
    return analysis;
}

struct lock_analysis lock_analysis_make(struct game *game)
{
    return analyse(game, NULL, true);
}

void lock_analysis_free(struct lock_analysis *analysis)
{
    lock_findings_free(&analysis->locks);
    region_graph_free(analysis->graph);
}

/* ---- Playing it ------------------------------------------------------------------------------ */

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

bool lock_analysis_play(const struct lock_analysis *analysis, struct game *game,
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
    struct lock_analysis analysis = analyse(game, exit, false);
    const bool arrived = lock_analysis_play(&analysis, game, solution);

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
