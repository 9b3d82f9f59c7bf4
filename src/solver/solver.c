/* Settles keys and locks first, with harm left aside, and then looks for a win that is survived. */
#include "solver/solver.h"

#include <string.h>

#include "base/list.h"
#include "solver/survival_search.h"

bool proof_reaches(const struct proof *proof, gr_point cell)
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
static uint32_t find_barrier(const struct proof *proof, struct node_list *queue)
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

static enum verdict blame_lock(struct proof *proof, const struct node *lock,
                               const struct actor *player)
{
    enum verdict verdict = VERDICT_NO_KEY;
    proof->blame = lock->at;
    LIST_EACH (item, proof->graph->floor->items) {
        if (item->kind != lock->key)
            continue;
        if (!proof_reaches(proof, item->at)) {
            proof->key = item->at;
            return VERDICT_KEY_OUT_OF_REACH;
        }
        verdict = VERDICT_TOO_FEW_KEYS;
    }
    return inventory_count(player, lock->key) > 0 ? VERDICT_TOO_FEW_KEYS : verdict;
}

/* Lists the exits if none can be reached, or else a prize that cannot be. */
static enum verdict find_unreached_goals(struct proof *proof, struct node_list *goals)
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
        if (item->kind->effect == EFFECT_PRIZE && !proof_reaches(proof, item->at)) {
            proof->blame = item->at;
            LIST_ADD(goals->nodes, region_graph_node_at(graph, item->at));
            return VERDICT_PRIZE_WALLED_OFF;
        }
    }
    return VERDICT_TOO_FEW_KEYS; /* each can be reached, but not all with the same keys */
}

static enum verdict find_cause(struct proof *proof, const struct actor *player)
{
    struct node_list goals = {0};
    const enum verdict verdict = find_unreached_goals(proof, &goals);
    const uint32_t barrier = find_barrier(proof, &goals);
    free(goals.nodes.at);
    return barrier == NO_NODE ? verdict
                              : blame_lock(proof, &proof->graph->nodes.at[barrier], player);
}

/* ---- Surviving it ---------------------------------------------------------------------------- */

static bool can_harm(const struct floor *floor)
{
    for (size_t i = 0; i < floor->level->terrains.count; i++)
        if (floor->level->terrains.at[i].harm > 0 &&
            memchr(floor->terrain, (int)i, floor_area(floor)))
            return true;
    return false;
}

/* Where nothing harms, the walk is sure to win, and is made only if someone wants its outcome. */
static bool walk_safely(struct region_graph *graph, const struct cells *locks, struct actor *player,
                        struct solution *solution)
{
    return (!solution && !graph->floor->level->next) ||
           walk_to_exit(graph, locks, player, solution);
}

static bool win_unhurt(const struct proof *proof, struct actor *player, struct solution *solution)
{
    if (!can_harm(proof->graph->floor))
        return walk_safely(proof->graph, &proof->locks.winning, player, solution);
    struct region_graph *graph = region_graph_new(proof->graph->floor, proof->grids, HARM_AVOIDED);
    if (!graph)
        return false;
    struct lock_findings locks = lock_search(graph, player, false);
    const bool won =
        locks.can_win == ANSWER_YES && walk_safely(graph, &locks.winning, player, solution);
    lock_findings_free(&locks);
    region_graph_free(graph);
    return won;
}

/* All that is carried or lies on the floor. */
struct healing {
    int64_t total;
    int32_t last_power;
    bool mixed; /* it is not all of one power */
};

static void add_healing(struct healing *healing, struct item_stack stack)
{
    if (stack.kind->effect != EFFECT_HEAL || stack.count == 0)
        return;
    healing->mixed |= healing->total > 0 && healing->last_power != stack.kind->power;
    healing->last_power = stack.kind->power;
    healing->total += (int64_t)stack.count * stack.kind->power;
}

static struct healing find_healing(const struct floor *floor, const struct actor *player)
{
    struct healing healing = {0};
    LIST_EACH (stack, player->inventory)
        add_healing(&healing, *stack);
    LIST_EACH (item, floor->items)
        add_healing(&healing, (struct item_stack){item->kind, item->kind->count});
    return healing;
}

static enum verdict win_hurt(struct region_graph *graph, const struct cells *locks,
                             struct actor *player, struct solution *solution)
{
    if (walk_to_exit(graph, locks, player, solution))
        return VERDICT_WINNABLE;
    const struct healing healing = find_healing(graph->floor, player);
    if (least_harm_to_exit(graph) >= player->hp + healing.total)
        return VERDICT_DEADLY;
    struct cells stops = {0};
    const enum answer answer = survival_search(graph, player, &stops);
    const bool won = answer == ANSWER_YES && walk_to_exit(graph, &stops, player, solution);
    free(stops.list.at);
    if (won)
        return VERDICT_WINNABLE;
    /* The search heals with the weakest first, and another order might waste less. */
    return answer == ANSWER_NO && !healing.mixed ? VERDICT_DEADLY : VERDICT_UNKNOWN;
}

static enum verdict decide_verdict(struct proof *proof, struct actor *player,
                                   struct solution *solution)
{
    if (proof->locks.can_win == ANSWER_UNKNOWN)
        return VERDICT_UNKNOWN;
    if (proof->locks.can_win == ANSWER_NO)
        return find_cause(proof, player);
    if (win_unhurt(proof, player, solution))
        return VERDICT_WINNABLE;
    struct region_graph *graph = region_graph_new(proof->graph->floor, proof->grids, HARM_GATED);
    const enum verdict verdict =
        graph ? win_hurt(graph, &proof->locks.winning, player, solution) : VERDICT_UNKNOWN;
    region_graph_free(graph);
    return verdict;
}

struct proof proof_make(struct floor *floor, struct actor *player, struct solution *solution)
{
    struct proof proof = {.verdict = VERDICT_UNKNOWN,
                          .blame = floor->exit,
                          .grids = allocate(1, sizeof(struct terrain_grids))};
    *proof.grids = terrain_grids_new(floor, actor_mover(player));
    proof.graph = region_graph_new(floor, proof.grids, HARM_IGNORED);
    if (proof.graph) {
        proof.locks = lock_search(proof.graph, player, true);
        proof.verdict = decide_verdict(&proof, player, solution);
    }
    return proof;
}

void proof_free(struct proof *proof)
{
    lock_findings_free(&proof->locks);
    region_graph_free(proof->graph);
    terrain_grids_free(proof->grids);
    free(proof->grids);
}
