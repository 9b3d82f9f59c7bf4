/*
 * Searches the orders in which locks can be opened, depth first, meeting each set of open locks
 * once.
 *
 * Opening a lock never puts anything out of reach, so a level can be lost exactly if some order
 * ends with no key for any lock in reach, and no win. Two rules keep the 2^n sets of n locks to a
 * few:
 *
 * - With a key in hand for every shut lock of a kind, those keys have no better use. One such lock
 *   is opened, and nothing else is tried.
 * - Twins are locks of one kind, from the same regions into dead ends that hold the same. Which of
 *   them are open makes no difference, only how many, so they are opened in one order.
 */
#include "solver/lock_search.h"

#include <string.h>

#include "gridrogue/kit.h"
#include "solver/lock_state.h"

/* The charge for remembering a position, which also bounds the search's memory. */
enum { STEPS_FOR_A_POSITION = 32 };

/* The indexes of `frontier` that are still to be tried from one position. */
struct choices {
    size_t next, end;
};

struct search {
    struct lock_state state;
    struct lock_findings findings;
    bool thorough;

    /* For each node, whether it could be reached if keys were never used up. */
    bool *reachable_if_free;

    size_t unreached; /* how many such nodes the search has yet to reach */
    int64_t *shut;    /* for each kind of key, how many such nodes are locks that are shut */
    uint32_t *prev_twin, *next_twin; /* for each lock, the twins before and after it, or NO_NODE */
    gr_table visited;
    GR_LIST(struct choices) stack;
};

/* ---- Before the search ----------------------------------------------------------------------- */

/*
 * Fills in `reachable_if_free`, and says whether even that would win. It leaves the lock state as
 * it was.
 */
static bool open_as_if_keys_were_kept(struct search *search)
{
    struct lock_state *state = &search->state;
    for (size_t opened = SIZE_MAX; opened != state->opened_locks.count;) {
        opened = state->opened_locks.count;
        for (size_t index = 0; index < state->frontier.count;) {
            const size_t key = lock_state_key(state, state->frontier.at[index]);
            if (state->keys[key] + search->shut[key] > 0) {
                search->shut[key]++;
                lock_state_open(state, index);
            } else {
                index++;
            }
        }
    }
    GR_LIST_EACH (node, state->reached)
        search->reachable_if_free[*node] = true;
    search->unreached = state->reached.count;
    const bool won = lock_state_is_won(state);
    while (state->opened_locks.count > 0)
        lock_state_undo(state);
    return won;
}

static bool is_dead_end(const struct region_graph *graph, uint32_t node)
{
    return node < graph->first_gate && node != graph->start &&
           graph->nodes.at[node].link_count == 1;
}

/* Returns a hash that twins share. It is a sum, so the order of its terms does not count. */
static uint64_t twin_hash(const struct lock_state *state, uint32_t lock)
{
    enum { ITS_KEY, A_NEIGHBOUR, AN_EXIT, AN_ITEM };
    const struct region_graph *graph = state->graph;
    const struct node *gate = &graph->nodes.at[lock];
    uint64_t sum = gr_zobrist_key(ITS_KEY, (uint32_t)lock_state_key(state, lock));
    for (uint32_t i = 0; i < gate->link_count; i++) {
        const struct node *beside = &graph->nodes.at[gate->links[i].to];
        if (!is_dead_end(graph, gate->links[i].to)) {
            sum += gr_zobrist_key(A_NEIGHBOUR, gate->links[i].to);
            continue;
        }
        sum += beside->has_exit ? gr_zobrist_key(AN_EXIT, 0) : 0;
        for (uint32_t j = 0; j < beside->item_count; j++)
            sum += gr_zobrist_key(
                AN_ITEM, (uint32_t)(beside->items[j].kind - graph->floor->level->items.at));
    }
    return sum;
}

static void find_twins(struct search *search)
{
    const struct region_graph *graph = search->state.graph;
    gr_table last_twins = {0};
    for (uint32_t lock = graph->first_gate; lock < graph->nodes.count; lock++) {
        if (!graph->nodes.at[lock].key)
            continue;
        uint32_t *twin = gr_table_entry(&last_twins, gr_hash_key(twin_hash(&search->state, lock)));
        search->prev_twin[lock] = *twin;
        search->next_twin[*twin] = lock;
        *twin = lock;
    }
    gr_table_free(&last_twins);
}

/* ---- The search ------------------------------------------------------------------------------ */

static void mark_reachable(struct search *search, uint32_t node)
{
    search->unreached -= !search->findings.reachable[node];
    search->findings.reachable[node] = true;
}

/*
 * Twins are opened in one order only, so reaching a lock also marks its later twins and their dead
 * ends as reachable.
 */
static void mark_twins_reachable(struct search *search, uint32_t lock)
{
    const struct region_graph *graph = search->state.graph;
    for (uint32_t twin = search->next_twin[lock];
         twin != NO_NODE && !search->findings.reachable[twin]; twin = search->next_twin[twin]) {
        const struct node *gate = &graph->nodes.at[twin];
        mark_reachable(search, twin);
        for (uint32_t i = 0; i < gate->link_count; i++)
            if (is_dead_end(graph, gate->links[i].to))
                mark_reachable(search, gate->links[i].to);
    }
}

static bool has_keys_for_all(const struct search *search, size_t key)
{
    return search->state.keys[key] > 0 && search->state.keys[key] >= search->shut[key];
}

static bool is_worth_trying(const struct search *search, uint32_t lock)
{
    const struct lock_state *state = &search->state;
    const size_t key = lock_state_key(state, lock);
    const uint32_t prev_twin = search->prev_twin[lock];
    const bool has_its_turn = prev_twin == NO_NODE || state->node_reach[prev_twin] == NODE_REACHED;
    return has_keys_for_all(search, key) || (state->keys[key] > 0 && has_its_turn);
}

static struct choices list_choices(struct search *search)
{
    struct lock_state *state = &search->state;
    struct choices choices = {0, 0};
    for (size_t index = 0; index < state->frontier.count; index++) {
        const uint32_t lock = state->frontier.at[index];
        const size_t key = lock_state_key(state, lock);
        state->steps++;
        if (has_keys_for_all(search, key))
            return (struct choices){index, index + 1};
        if (state->keys[key] > 0)
            choices.end = index + 1;
    }
    return choices;
}

static void note_order(const struct lock_state *state, enum answer *answer, struct cells *order)
{
    if (*answer != ANSWER_UNKNOWN)
        return;
    *answer = ANSWER_YES;
    GR_LIST_EACH (opened, state->opened_locks)
        GR_LIST_ADD(order->list, state->graph->nodes.at[opened->lock].at);
}

/* Takes note of a new position, in which the nodes from `first` on have just been reached. */
static void visit_position(struct search *search, size_t first)
{
    struct lock_state *state = &search->state;
    struct lock_findings *findings = &search->findings;
    for (size_t i = first; i < state->reached.count; i++)
        mark_reachable(search, state->reached.at[i]);

    const bool won = lock_state_is_won(state);
    const struct choices choices =
        won && search->unreached == 0 ? (struct choices){0, 0} : list_choices(search);
    if (won)
        note_order(state, &findings->can_win, &findings->winning);
    else if (choices.end == 0)
        note_order(state, &findings->can_lose, &findings->losing);
    GR_LIST_ADD(search->stack, choices);
}

static void try_next_choice(struct search *search)
{
    struct lock_state *state = &search->state;
    struct choices *choices = &search->stack.at[search->stack.count - 1];
    const size_t index = choices->next++;
    const uint32_t lock = state->frontier.at[index];
    const size_t key = lock_state_key(state, lock);
    state->steps++;
    if (!is_worth_trying(search, lock))
        return;
    uint32_t *visited =
        gr_table_entry(&search->visited, gr_hash_key(state->fingerprint ^ gr_zobrist_key(lock, 0)));
    if (*visited)
        return;
    *visited = true;

    const size_t first = state->reached.count;
    state->steps += STEPS_FOR_A_POSITION;
    search->shut[key]--;
    mark_twins_reachable(search, lock);
    lock_state_open(state, index);
    visit_position(search, first);
}

static void back_up(struct search *search)
{
    struct lock_state *state = &search->state;
    if (--search->stack.count == 0)
        return;

    const uint32_t lock = state->opened_locks.at[state->opened_locks.count - 1].lock;
    search->shut[lock_state_key(state, lock)]++;
    lock_state_undo(state);
}

static bool knows_enough(const struct search *search)
{
    const struct lock_findings *findings = &search->findings;
    return findings->can_win != ANSWER_UNKNOWN &&
           (!search->thorough || (findings->can_lose != ANSWER_UNKNOWN && search->unreached == 0));
}

static void run(struct search *search)
{
    struct lock_findings *findings = &search->findings;
    visit_position(search, 0);
    while (search->stack.count > 0 && !knows_enough(search)) {
        if (search->state.steps > LOCK_SEARCH_BUDGET) {
            for (size_t i = 0; i < search->state.graph->nodes.count; i++)
                findings->reachable[i] = search->reachable_if_free[i];
            return;
        }
        const struct choices *choices = &search->stack.at[search->stack.count - 1];
        if (choices->next < choices->end)
            try_next_choice(search);
        else
            back_up(search);
    }
    findings->can_win = findings->can_win == ANSWER_YES ? ANSWER_YES : ANSWER_NO;
    findings->can_lose = findings->can_lose == ANSWER_YES ? ANSWER_YES : ANSWER_NO;
}

/* ---- After the search ------------------------------------------------------------------------ */

/* Whether opening these locks in turn, but for the one at `skipped`, is possible and wins. */
static bool wins_without(struct lock_state *state, const struct cells *order, size_t skipped)
{
    while (state->opened_locks.count > 0)
        lock_state_undo(state);
    for (size_t i = 0; i < order->list.count; i++) {
        if (i == skipped)
            continue;
        const uint32_t lock = region_graph_node_at(state->graph, order->list.at[i]);
        if (state->node_reach[lock] != NODE_FRONTIER ||
            state->keys[lock_state_key(state, lock)] <= 0)
            return false;
        size_t index = 0;
        while (state->frontier.at[index] != lock)
            index++;
        state->steps += (int64_t)index;
        lock_state_open(state, index);
    }
    return lock_state_is_won(state);
}

/*
 * Drops the locks that the win does not need. That only shortens the solution, so it gets a small
 * budget.
 */
static void drop_needless_locks(struct lock_state *state, struct cells *order)
{
    const int64_t limit = state->steps + LOCK_SEARCH_BUDGET / 1000;
    for (size_t i = order->list.count; i-- > 0 && state->steps < limit;)
        if (wins_without(state, order, i))
            memmove(&order->list.at[i], &order->list.at[i + 1],
                    (--order->list.count - i) * sizeof *order->list.at);
}

struct lock_findings lock_search(const struct region_graph *graph, const struct actor *player,
                                 bool thorough)
{
    const size_t nodes = graph->nodes.count;
    struct search search = {
        .state = lock_state_new(graph, player),
        .findings = {.can_win = ANSWER_UNKNOWN,
                     .can_lose = ANSWER_UNKNOWN,
                     .reachable = gr_allocate(nodes, sizeof(bool))},
        .thorough = thorough,
        .reachable_if_free = gr_allocate(nodes, sizeof *search.reachable_if_free),
        .shut = gr_allocate(graph->floor->level->items.count, sizeof *search.shut),
        .prev_twin = gr_allocate(nodes, sizeof *search.prev_twin),
        .next_twin = gr_allocate(nodes, sizeof *search.next_twin),
    };
    if (!open_as_if_keys_were_kept(&search))
        search.findings.can_win = ANSWER_NO;
    find_twins(&search);
    run(&search);
    drop_needless_locks(&search.state, &search.findings.winning);

    lock_state_free(&search.state);
    gr_table_free(&search.visited);
    free(search.reachable_if_free);
    free(search.shut);
    free(search.prev_twin);
    free(search.next_twin);
    free(search.stack.at);
    return search.findings;
}

void lock_findings_free(struct lock_findings *findings)
{
    free(findings->winning.list.at);
    free(findings->losing.list.at);
    free(findings->reachable);
}
