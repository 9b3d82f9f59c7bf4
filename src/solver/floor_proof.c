/* Settles a floor's keys and locks, with harm left aside, and then tries to walk it. */
#include "solver/floor_proof.h"

#include <string.h>

#include "base/list.h"
#include "rules/inventory.h"

bool floor_proof_reaches(const struct floor_proof *proof, gr_point cell)
{
    return !proof->graph || proof->locks.reachable[region_graph_node_at(proof->graph, cell)];
}

/* ---- Why it cannot be won -------------------------------------------------------------------- */

struct node_list {
    LIST(uint32_t) nodes;
};

/*
 * Searches back from nodes that are out of reach, through any lock, to the first lock that the
 * player can get to. NO_NODE if there is none.
 */
static uint32_t find_barrier(const struct floor_proof *proof, struct node_list *queue)
{
    const struct region_graph *graph = proof->graph;
    bool *seen = allocate(graph->nodes.count, sizeof *seen);
    uint32_t barrier = NO_NODE;
    for (size_t next = 0; next < queue->nodes.count && barrier == NO_NODE; next++) {
        const struct node *node = &graph->nodes.at[queue->nodes.at[next]];
        for (uint32_t i = 0; i < node->link_count; i++) {
            const struct link *link = &node->links[i];
            if (proof->locks.reachable[link->to])
                barrier = link->from;
            else if (!seen[link->to])
                LIST_ADD(queue->nodes, link->to);
            seen[link->to] = true;
        }
    }
    free(seen);
    return barrier;
}

static enum verdict blame_lock(struct floor_proof *proof, const struct node *lock,
                               const struct actor *player)
{
    enum verdict verdict = VERDICT_NO_KEY;
    proof->blame = lock->at;
    LIST_EACH (item, proof->graph->floor->items) {
        if (item->kind != lock->key)
            continue;
        if (!floor_proof_reaches(proof, item->at)) {
            proof->key = item->at;
            return VERDICT_KEY_OUT_OF_REACH;
        }
        verdict = VERDICT_TOO_FEW_KEYS;
    }
    return inventory_count(player, lock->key) > 0 ? VERDICT_TOO_FEW_KEYS : verdict;
}

/* Lists the exits if none can be reached, or else a prize that cannot be. */
static enum verdict find_unreached_goals(struct floor_proof *proof, struct node_list *goals)
{
    const struct region_graph *graph = proof->graph;
    bool exit_reached = false;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        if (graph->nodes.at[i].has_exit) {
            LIST_ADD(goals->nodes, i);
            exit_reached |= proof->locks.reachable[i];
        }
    }
    if (!exit_reached)
        return VERDICT_EXIT_WALLED_OFF;
    goals->nodes.count = 0;
    LIST_EACH (item, graph->floor->items) {
        if (item->kind->effect == EFFECT_PRIZE && !floor_proof_reaches(proof, item->at)) {
            proof->blame = item->at;
            LIST_ADD(goals->nodes, region_graph_node_at(graph, item->at));
            return VERDICT_PRIZE_WALLED_OFF;
        }
    }
    return VERDICT_TOO_FEW_KEYS; /* each can be reached, but not all with the same keys */
}

static enum verdict find_cause(struct floor_proof *proof, const struct actor *player)
{
    struct node_list goals = {0};
    const enum verdict verdict = find_unreached_goals(proof, &goals);
    const uint32_t barrier = find_barrier(proof, &goals);
    free(goals.nodes.at);
    return barrier == NO_NODE ? verdict
                              : blame_lock(proof, &proof->graph->nodes.at[barrier], player);
}

struct floor_proof floor_proof_make(struct game *game)
{
    struct floor_proof proof = {.verdict = VERDICT_UNKNOWN,
                                .blame = game->floor->exit,
                                .graph = region_graph_new(game->floor, &game->grids, HARM_IGNORED),
                                .locks = {.can_win = ANSWER_UNKNOWN, .can_lose = ANSWER_UNKNOWN}};

    if (proof.graph)
        proof.locks = lock_search(proof.graph, &game->player, true);
    if (proof.locks.can_win == ANSWER_YES)
        proof.verdict = VERDICT_OPEN;
    else if (proof.locks.can_win == ANSWER_NO)
        proof.verdict = find_cause(&proof, &game->player);
    return proof;
}

void floor_proof_free(struct floor_proof *proof)
{
    lock_findings_free(&proof->locks);
    region_graph_free(proof->graph);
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
static bool play_unhurt(struct game *game, struct solution *solution, bool *arrived)
{
    struct region_graph *graph = region_graph_new(game->floor, &game->grids, HARM_AVOIDED);
    if (!graph)
        return false;

    struct lock_findings locks = lock_search(graph, &game->player, false);
    const bool found = locks.can_win == ANSWER_YES;
    *arrived = found && walk_to_exit(game, graph, &locks.winning, solution);
    lock_findings_free(&locks);
    region_graph_free(graph);
    return found;
}

bool floor_proof_play(const struct floor_proof *proof, struct game *game, struct solution *solution)
{
    bool arrived = false;

    if (proof->verdict != VERDICT_OPEN)
        return false;
    if (!floor_has_harm(game))
        return walk_to_exit(game, proof->graph, &proof->locks.winning, solution);
    if (play_unhurt(game, solution, &arrived))
        return arrived;

    struct region_graph *graph = region_graph_new(game->floor, &game->grids, HARM_GATED);
    arrived = graph && walk_to_exit(game, graph, &proof->locks.winning, solution);
    region_graph_free(graph);
    return arrived;
}
