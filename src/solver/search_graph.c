/* Remembers positions and facts, and orders the queue. */
#include "solver/search_graph.h"

/*
 * A node's cost in the queue has three fields. From the top bits down, they are its rank (lowest
 * for the novel nodes with most progress), its pushes, and its number.
 */
enum { NODE_BITS = 26, PUSH_BITS = 16, NOT_NOVEL = (1 << 22) - 1 };

struct search_graph search_graph_new(void)
{
    struct search_graph graph = {0};

    while (graph.nodes.count < FIRST_NODE)
        GR_LIST_ADD(graph.nodes, (struct search_node){.round = ROUND_DONE});
    GR_LIST_ADD(graph.records, (struct record){0});
    return graph;
}

void search_graph_free(struct search_graph *graph)
{
    free(graph->nodes.at);
    free(graph->queue.list.at);
    free(graph->records.at);
    gr_table_free(&graph->records_by_key);
    gr_table_free(&graph->facts_met);
}

const struct record *find_as_good(struct search_graph *graph, uint64_t key, struct record record)
{
    uint32_t *first = gr_table_entry(&graph->records_by_key, gr_hash_key(key));

    for (uint32_t i = *first; i != 0; i = graph->records.at[i].next)
        if (graph->records.at[i].hp >= record.hp && graph->records.at[i].slack >= record.slack)
            return &graph->records.at[i];
    record.next = *first;
    *first = (uint32_t)graph->records.count;
    GR_LIST_ADD(graph->records, record);
    return NULL;
}

bool is_novel_fact(struct search_graph *graph, uint64_t fact, int32_t progress)
{
    uint32_t *met =
        gr_table_entry(&graph->facts_met, gr_hash_key(gr_hash_step(fact, (uint64_t)progress)));
    const bool novel = !*met;

    *met = true;
    return novel;
}

void enqueue(struct search_graph *graph, uint32_t node)
{
    const struct search_node *queued = &graph->nodes.at[node];
    const bool leads = queued->is_novel && queued->round != ROUND_RARE;
    const uint64_t rank =
        (uint64_t)(leads ? NOT_NOVEL - GR_CLAMP(queued->progress + 1, 1, NOT_NOVEL) : NOT_NOVEL);

    heap_push(&graph->queue,
              (struct heap_entry){(rank << PUSH_BITS | queued->pushes) << NODE_BITS | node, node});
}
