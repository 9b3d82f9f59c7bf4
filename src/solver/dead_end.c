/* Works back from the wins of a search, to see which of its moves throw the game away. */
#include "solver/dead_end.h"

#include "solver/unknown_reason.h"

static int compare_targets(const void *left, const void *right)
{
    const uint32_t a = ((const struct search_edge *)left)->to,
                   b = ((const struct search_edge *)right)->to;
    return (a > b) - (a < b);
}

/*
 * Sorts the edges by the node that they lead to. Returns where each node's edges start, with one
 * more entry for the end.
 */
static size_t *index_edges(struct state_search *search)
{
    size_t *starts = gr_allocate(search->graph.nodes.count + 1, sizeof *starts);

    if (search->edges.count > 1)
        qsort(search->edges.at, search->edges.count, sizeof(struct search_edge), compare_targets);
    GR_LIST_EACH (edge, search->edges)
        starts[edge->to + 1]++;
    for (size_t node = 0; node < search->graph.nodes.count; node++)
        starts[node + 1] += starts[node];
    return starts;
}

/* Marks the nodes that surely lead to a win or, with `hopeful`, all those that may. */
static bool *find_winners(const struct state_search *search, const size_t *starts, bool hopeful)
{
    bool *wins = gr_allocate(search->graph.nodes.count, sizeof *wins);
    GR_LIST(uint32_t) stack = {0};

    for (uint32_t node = 0; node < search->graph.nodes.count; node++) {
        wins[node] =
            node == WON_NODE || (hopeful && search->graph.nodes.at[node].round != ROUND_DONE);
        if (wins[node])
            GR_LIST_ADD(stack, node);
    }
    while (stack.count > 0) {
        const uint32_t node = stack.at[--stack.count];
        for (size_t i = starts[node]; i < starts[node + 1]; i++) {
            const struct search_edge *edge = &search->edges.at[i];
            if (wins[edge->from] || !(hopeful || edge->is_exact))
                continue;
            wins[edge->from] = true;
            GR_LIST_ADD(stack, edge->from);
        }
    }
    free(stack.at);
    return wins;
}

static bool is_pressed(const struct search_node *node)
{
    return node->urgency.counts_turns || node->urgency.slack != NO_DEADLINE;
}

static bool comes_sooner(const struct search_edge *a, const struct search_edge *b)
{
    if (!b)
        return true;
    if (a->from != b->from)
        return a->from < b->from;
    return a->to != b->to ? a->to < b->to : compare_in_rows(a->at, b->at) < 0;
}

static struct dead_end find_in(struct state_search *search)
{
    const struct search_node *nodes = search->graph.nodes.at;
    size_t *starts = index_edges(search);
    bool *wins = find_winners(search, starts, false), *may_win = find_winners(search, starts, true);
    const struct search_edge *first = NULL;

    GR_LIST_EACH (edge, search->edges)
        if (edge->is_decisive && wins[edge->from] && !may_win[edge->to] &&
            !is_pressed(&nodes[edge->from]) && !is_pressed(&nodes[edge->to]) &&
            comes_sooner(edge, first))
            first = edge;
    free(starts);
    free(wins);
    free(may_win);
    return first ? (struct dead_end){nodes[first->from].position.floor.level_number, first->at,
                                     first->event}
                 : (struct dead_end){0};
}

struct dead_end find_dead_end(struct search_options options)
{
    options.keeps_edges = true;
    options.share = DEAD_END_SHARE;

    struct state_search *search = state_search_run(options);
    /* Nodes that the budget left unexpanded count as winners. No such allowance covers the rest. */
    const bool has_gaps = search->unknown_reasons & ~(1U << UNKNOWN_BUDGET);
    const struct dead_end found = has_gaps ? (struct dead_end){0} : find_in(search);
    state_search_free(search);
    return found;
}
