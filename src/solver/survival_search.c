/* A breadth-first search in which a position is met again only by arriving in better health. */
#include "solver/survival_search.h"

#include "base/list.h"
#include "base/table.h"
#include "solver/solution_path.h"

enum { STEPS_FOR_A_POSITION = 256 }; /* charged for remembering it, which also bounds memory */

enum fact { FACT_CHANGE, FACT_PLACE, FACT_HEALED };

/* A change changes the floor for good: a lock is opened, a trap sprung, or a node's items taken. */
struct position {
    uint32_t node;
    size_t parent;
    size_t last_change; /* the latest position on the way here, itself included, that did one */
    uint64_t changes;   /* their fingerprint */
    uint32_t healed;
    int32_t prizes;
    struct actor player;
};

struct survival_search {
    const struct region_graph *graph;
    LIST(struct position) positions; /* 0 is before the start, and ends every chain */
    struct table best_hp;
    int64_t steps;
};

static bool was_done(struct survival_search *search, size_t by, uint32_t node)
{
    const struct position *all = search->positions.at;
    for (size_t i = all[by].last_change; i != 0; i = all[all[i].parent].last_change) {
        search->steps++;
        if (all[i].node == node)
            return true;
    }
    return false;
}

/* Pays for entering a node, and takes its items if it is `fresh`. False if that cannot be done. */
static bool enter(struct position *position, const struct node *node, bool fresh)
{
    struct actor *player = &position->player;
    if (fresh && node->key) {
        if (inventory_count(player, node->key) == 0)
            return false;
        inventory_take(player, node->key, 1);
    }
    const int32_t harm = fresh || !node->changes ? node->harm : 0;
    while (heal_before_harm(player, harm))
        position->healed++;
    player->hp -= harm;
    for (uint32_t i = 0; fresh && i < node->item_count; i++) {
        inventory_add(player, (struct item_stack){node->items[i].kind, node->items[i].kind->count});
        position->prizes += node->items[i].kind->effect == EFFECT_PRIZE;
    }
    return player->hp > 0;
}

static void try_step(struct survival_search *search, size_t from, uint32_t to)
{
    const struct node *node = &search->graph->nodes.at[to];
    const bool fresh = (node->changes || node->item_count > 0) && !was_done(search, from, to);
    struct position next = search->positions.at[from];
    next.node = to;
    next.parent = from;
    next.player = actor_copy(&next.player);
    if (fresh) {
        next.last_change = search->positions.count;
        next.changes ^= zobrist_key(FACT_CHANGE, to);
    }
    search->steps += 1 + node->item_count + (int64_t)next.player.inventory.count;

    if (enter(&next, node, fresh)) {
        uint32_t *best =
            table_entry(&search->best_hp, hash_key(next.changes ^ zobrist_key(FACT_PLACE, to) ^
                                                   zobrist_key(FACT_HEALED, next.healed)));
        if ((uint32_t)next.player.hp > *best) {
            *best = (uint32_t)next.player.hp;
            search->steps += STEPS_FOR_A_POSITION;
            LIST_ADD(search->positions, next);
            return;
        }
    }
    actor_free(&next.player);
}

static void list_stops(const struct survival_search *search, size_t last, struct cells *stops)
{
    const struct position *all = search->positions.at;
    const struct node *nodes = search->graph->nodes.at;
    LIST(size_t) way = {0};
    for (size_t i = last; i != 0; i = all[i].parent)
        LIST_ADD(way, i);
    while (way.count > 0) {
        const size_t i = way.at[--way.count];
        const struct node *node = &nodes[all[i].node];
        if (node->is_gate)
            LIST_ADD(stops->list, node->at);
        for (uint32_t j = 0; all[i].last_change == i && j < node->item_count; j++)
            LIST_ADD(stops->list, node->items[j].at);
    }
    LIST_ADD(stops->list, nodes[all[last].node].at);
    free(way.at);
}

enum answer survival_search(const struct region_graph *graph, const struct actor *player,
                            struct cells *stops)
{
    struct survival_search search = {.graph = graph};
    LIST_ADD(search.positions, (struct position){.player = actor_copy(player)});
    try_step(&search, 0, graph->start);

    enum answer answer = ANSWER_NO;
    for (size_t i = 1; i < search.positions.count && answer == ANSWER_NO; i++) {
        const struct node *node = &graph->nodes.at[search.positions.at[i].node];
        if (node->has_exit && search.positions.at[i].prizes == graph->prizes) {
            list_stops(&search, i, stops);
            answer = ANSWER_YES;
        } else if (search.steps > SEARCH_BUDGET) {
            answer = ANSWER_UNKNOWN;
        }
        for (uint32_t j = 0; j < node->link_count && answer == ANSWER_NO; j++)
            try_step(&search, i, node->links[j].to);
    }

    LIST_EACH (position, search.positions)
        actor_free(&position->player);
    free(search.positions.at);
    table_free(&search.best_hp);
    return answer;
}
