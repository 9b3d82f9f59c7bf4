/* A breadth-first search in which a position is met again only by arriving in better health. */
#include "game/gauntlet.h"

#include "game/memo.h"

enum { STEPS_FOR_A_POSITION = 256 }; /* charged for remembering it, which also bounds memory */

enum fact { FACT_DEED, FACT_PLACE, FACT_HEALED };

/* A deed changes the floor for good: a lock is opened, a trap sprung, or a node's goods taken. */
struct position {
    uint32_t node;
    size_t parent;
    size_t last_deed; /* the latest position on the way here, itself included, that did one */
    uint64_t deeds;   /* their fingerprint */
    uint32_t healed;
    int32_t prizes;
    struct traveller traveller;
};

struct gauntlet {
    const struct atlas *atlas;
    LIST(struct position) positions; /* 0 is before the start, and ends every chain */
    struct memo best_hp;
    int64_t steps;
};

static bool was_done(struct gauntlet *gauntlet, size_t by, uint32_t node)
{
    const struct position *all = gauntlet->positions.at;
    for (size_t i = all[by].last_deed; i != 0; i = all[all[i].parent].last_deed) {
        gauntlet->steps++;
        if (all[i].node == node)
            return true;
    }
    return false;
}

/* Pays for entering a node, and takes its goods if it is `fresh`. False if that cannot be done. */
static bool enter(struct position *position, const struct node *node, bool fresh)
{
    struct traveller *traveller = &position->traveller;
    if (fresh && node->key) {
        if (traveller_count(traveller, node->key) == 0)
            return false;
        traveller_give(traveller, node->key, -1);
    }
    const int32_t harm = fresh || !node_springs(node) ? node_harm(node) : 0;
    while (traveller_brace(traveller, harm))
        position->healed++;
    traveller->hp -= harm;
    for (uint32_t i = 0; fresh && i < node->goods_count; i++) {
        traveller_give(traveller, node->goods[i].kind, node->goods[i].kind->count);
        position->prizes += node->goods[i].kind->effect == EFFECT_PRIZE;
    }
    return traveller->hp > 0;
}

static void try_step(struct gauntlet *gauntlet, size_t from, uint32_t to)
{
    const struct node *node = &gauntlet->atlas->nodes.at[to];
    const bool fresh =
        (node_springs(node) || node->goods_count > 0) && !was_done(gauntlet, from, to);
    struct position next = gauntlet->positions.at[from];
    next.node = to;
    next.parent = from;
    next.traveller = traveller_copy(&next.traveller);
    if (fresh) {
        next.last_deed = gauntlet->positions.count;
        next.deeds ^= memo_fact(FACT_DEED, to);
    }
    gauntlet->steps += 1 + node->goods_count + (int64_t)next.traveller.pack.count;

    if (enter(&next, node, fresh)) {
        int32_t *best = memo_entry(&gauntlet->best_hp, next.deeds ^ memo_fact(FACT_PLACE, to) ^
                                                           memo_fact(FACT_HEALED, next.healed));
        if (next.traveller.hp > *best) {
            *best = next.traveller.hp;
            gauntlet->steps += STEPS_FOR_A_POSITION;
            LIST_ADD(gauntlet->positions, next);
            return;
        }
    }
    traveller_free(&next.traveller);
}

static void list_stops(const struct gauntlet *gauntlet, size_t last, struct cells *stops)
{
    const struct position *all = gauntlet->positions.at;
    const struct node *nodes = gauntlet->atlas->nodes.at;
    LIST(size_t) way = {0};
    for (size_t i = last; i != 0; i = all[i].parent)
        LIST_ADD(way, i);
    while (way.count > 0) {
        const size_t i = way.at[--way.count];
        const struct node *node = &nodes[all[i].node];
        if (node->gate)
            LIST_ADD(stops->list, node->at);
        for (uint32_t j = 0; all[i].last_deed == i && j < node->goods_count; j++)
            LIST_ADD(stops->list, node->goods[j].at);
    }
    LIST_ADD(stops->list, nodes[all[last].node].at);
    free(way.at);
}

enum answer gauntlet_search(const struct atlas *atlas, const struct traveller *traveller,
                            struct cells *stops)
{
    struct gauntlet gauntlet = {.atlas = atlas};
    LIST_ADD(gauntlet.positions, (struct position){.traveller = traveller_copy(traveller)});
    try_step(&gauntlet, 0, atlas->start);

    enum answer answer = ANSWER_NO;
    for (size_t i = 1; i < gauntlet.positions.count && answer == ANSWER_NO; i++) {
        const struct node *node = &atlas->nodes.at[gauntlet.positions.at[i].node];
        if (node->has_exit && gauntlet.positions.at[i].prizes == atlas->prizes) {
            list_stops(&gauntlet, i, stops);
            answer = ANSWER_YES;
        } else if (gauntlet.steps > SEARCH_BUDGET) {
            answer = ANSWER_UNKNOWN;
        }
        for (uint32_t j = 0; j < node->link_count && answer == ANSWER_NO; j++)
            try_step(&gauntlet, i, node->links[j].to);
    }

    LIST_EACH (position, gauntlet.positions)
        traveller_free(&position->traveller);
    free(gauntlet.positions.at);
    memo_free(&gauntlet.best_hp);
    return answer;
}
