/* Settles a floor's keys and locks, with harm left aside, and finds what is to blame for a loss. */
#include "solver/lock_analysis.h"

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

struct lock_analysis lock_analysis_for_exit(struct game *game, const struct terrain_kind *exit,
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
    return lock_analysis_for_exit(game, NULL, true);
}

void lock_analysis_free(struct lock_analysis *analysis)
{
    lock_findings_free(&analysis->locks);
    region_graph_free(analysis->graph);
}
