/* Opens and shuts locks, at a cost that depends only on what lies behind them. */
#include "solver/lock_state.h"

#include "gridrogue/kit.h"

static size_t item_number(const struct lock_state *state, const struct item_kind *kind)
{
    return (size_t)(kind - state->graph->floor->level->items.at);
}

size_t lock_state_key(const struct lock_state *state, uint32_t lock)
{
    return item_number(state, state->graph->nodes.at[lock].key);
}

/* Adds a node's keys, prizes and exit to the totals or, with a `sign` of -1, takes them away. */
static void count_contents(struct lock_state *state, const struct node *node, int32_t sign)
{
    for (uint32_t i = 0; i < node->item_count; i++) {
        const struct item_kind *kind = node->items[i].kind;
        state->keys[item_number(state, kind)] += (int64_t)sign * kind->count;
        state->prizes += kind->effect == EFFECT_PRIZE ? sign : 0;
    }
    state->exits += node->has_exit ? sign : 0;
}

static void reach(struct lock_state *state, uint32_t node)
{
    state->node_reach[node] = NODE_REACHED;
    GR_LIST_ADD(state->reached, node);
}

static void spread(struct lock_state *state, uint32_t from)
{
    const struct node *nodes = state->graph->nodes.at;
    size_t next = state->reached.count;
    for (reach(state, from); next < state->reached.count; next++) {
        const struct node *node = &nodes[state->reached.at[next]];
        count_contents(state, node, 1);
        state->steps += node->link_count + node->item_count;
        for (uint32_t i = 0; i < node->link_count; i++) {
            const uint32_t to = node->links[i].to;
            if (state->node_reach[to] != NODE_UNREACHED)
                continue;
            if (nodes[to].key) {
                state->node_reach[to] = NODE_FRONTIER;
                GR_LIST_ADD(state->frontier, to);
            } else {
                reach(state, to);
            }
        }
    }
}

struct lock_state lock_state_new(const struct region_graph *graph, const struct actor *player)
{
    const struct level *level = graph->floor->level;
    struct lock_state state = {.graph = graph};
    state.node_reach = gr_allocate(graph->nodes.count, sizeof *state.node_reach);
    state.keys = gr_allocate(level->items.count, sizeof *state.keys);
    GR_LIST_EACH (stack, player->inventory) {
        const struct item_kind *kind = level_item(level, stack->kind->info.id);
        if (kind)
            state.keys[item_number(&state, kind)] = stack->count;
    }
    if (graph->start != NO_NODE)
        spread(&state, graph->start);
    return state;
}

void lock_state_free(struct lock_state *state)
{
    free(state->node_reach);
    free(state->reached.at);
    free(state->frontier.at);
    free(state->opened_locks.at);
    free(state->keys);
}

void lock_state_open(struct lock_state *state, size_t index)
{
    const uint32_t lock = state->frontier.at[index];
    state->frontier.at[index] = state->frontier.at[--state->frontier.count];
    GR_LIST_ADD(state->opened_locks,
                (struct opened_lock){lock, index, state->reached.count, state->frontier.count});
    state->keys[lock_state_key(state, lock)]--;
    state->fingerprint ^= gr_zobrist_key(lock, 0);
    spread(state, lock);
}

void lock_state_undo(struct lock_state *state)
{
    const struct opened_lock opened = state->opened_locks.at[--state->opened_locks.count];
    while (state->frontier.count > opened.frontier)
        state->node_reach[state->frontier.at[--state->frontier.count]] = NODE_UNREACHED;
    while (state->reached.count > opened.reached) {
        const uint32_t node = state->reached.at[--state->reached.count];
        state->node_reach[node] = NODE_UNREACHED;
        count_contents(state, &state->graph->nodes.at[node], -1);
    }
    state->fingerprint ^= gr_zobrist_key(opened.lock, 0);
    state->keys[lock_state_key(state, opened.lock)]++;
    state->node_reach[opened.lock] = NODE_FRONTIER;
    state->frontier.at[state->frontier.count++] = state->frontier.at[opened.index];
    state->frontier.at[opened.index] = opened.lock;
}

bool lock_state_is_won(const struct lock_state *state)
{
    return state->exits > 0 && state->prizes == state->graph->prizes;
}
