/*
 * Finds the shortcuts that follow a node of the jump graph. On most maps, over half of the nodes
 * offer no choice, since their lists have one edge or none. A shortcut goes on through those, to
 * the next node that does offer one. If it comes to a dead end instead, it is left out.
 *
 *      n ----> a ----> b ----> c <        The one shortcut from n leads to c. Its list's box covers
 *      |                                  all five nodes' boxes, as it depends on each of them. A
 *      +-----> d                          search whose goal is in that box takes plain edges.
 */
#include <string.h>

#include "grid/path/jump_graph.h"

/* A longer list is left as it is. Few of its edges are ever followed, and most lead to a choice. */
enum { MAX_SHORTCUTS = 6 };

static struct box box_round(struct box a, struct box b)
{
    const gr_point low = {min_i32(a.low.x, b.low.x), min_i32(a.low.y, b.low.y)};
    const gr_point high = {max_i32(a.high.x, b.high.x), max_i32(a.high.y, b.high.y)};
    return (struct box){spot_of(low), spot_of(high)};
}

/* Follows an edge of a node's plain list for as long as there is no choice. */
static bool follow(struct jump_graph *graph, struct edge reached, uint32_t number,
                   struct chain *chain)
{
    const struct edge_list *list = jump_graph_list(graph, PLAIN_EDGES, reached);
    if (!list)
        return false;

    chain->end = list->edges[number];
    chain->box = list->box;
    chain->is_dead_end = false;
    for (chain->count = 0; chain->count < MAX_CHAIN && !chain->is_dead_end;) {
        list = jump_graph_list(graph, PLAIN_EDGES, chain->end);
        if (!list)
            return false;

        chain->box = box_round(chain->box, list->box);
        const struct edge next = list->count == 1 ? list->edges[0] : (struct edge){0};
        if (list->count > 1 ||
            chain->end.cost + next.cost > MAX_EDGE_LENGTH * graph->grid->straight)
            break;
        chain->cells[chain->count++] = chain->end.cell;
        chain->end = (struct edge){next.arrival, chain->end.cost + next.cost, next.cell};
        chain->is_dead_end = list->count == 0;
    }
    return true;
}

bool gr_shortcuts_draft(struct jump_graph *graph, struct edge reached)
{
    const struct edge_list *plain = jump_graph_list(graph, PLAIN_EDGES, reached);
    if (!plain)
        return false;
    if (plain->count > MAX_SHORTCUTS) {
        memmove(jump_graph_draft(graph), plain,
                sizeof *plain + plain->count * sizeof *plain->edges);
        return true;
    }

    const uint32_t edges = plain->count;
    struct edge shortcuts[MAX_SHORTCUTS];
    struct edge_list head = {.box = plain->box, .checked = graph->now};
    struct chain chain;

    for (uint32_t i = 0; i < edges; i++) {
        if (!follow(graph, reached, i, &chain))
            return false;
        head.box = box_round(head.box, chain.box);
        shortcuts[head.count] = chain.end;
        head.count += !chain.is_dead_end;
    }

    struct edge_list *list = jump_graph_draft(graph);
    *list = head;
    memcpy(list->edges, shortcuts, head.count * sizeof *shortcuts);
    return true;
}

bool gr_shortcuts_retrace(struct jump_graph *graph, struct edge reached, uint32_t node,
                          struct chain *best)
{
    const struct edge_list *plain = jump_graph_list(graph, PLAIN_EDGES, reached);
    if (!plain)
        return false;

    const uint32_t edges = plain->count > MAX_SHORTCUTS ? 0 : plain->count;
    struct chain chain;

    best->count = 0;
    best->end.cost = UINT32_MAX;
    for (uint32_t i = 0; i < edges; i++) {
        if (!follow(graph, reached, i, &chain))
            return false;
        if (node_of(chain.end) == node && chain.end.cost < best->end.cost)
            *best = chain;
    }
    return true;
}
