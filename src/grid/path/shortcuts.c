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

/* Gives an edge a node if it has none. False if memory runs out. */
static bool give_node(struct jump_graph *graph, struct edge *edge)
{
    return node_of(*edge) != 0 || gr_jump_graph_link(graph, edge, 1);
}

/*
 * Returns the plain edges that follow one, perhaps without their nodes. Most of a maze's jump
 * points are bends, with one way on. In a large graph, a scan of that is quicker than a look-up
 * and takes no memory.
 */
static const struct edge_list *look_on(struct jump_graph *graph, struct edge *reached)
{
    if (graph->node_count > MAX_NODES_WITH_BENDS) {
        const unsigned directions = jump_graph_directions_after(graph, *reached);
        if (!(directions & (directions - 1))) {
            gr_jump_scan(graph->pruning, graph->grid, point_of(reached->cell), directions,
                         MAX_SWEEP, jump_graph_draft(graph));
            return jump_graph_draft(graph);
        }
    }
    return give_node(graph, reached) ? jump_graph_list(graph, PLAIN_EDGES, *reached) : NULL;
}

/* Follows a plain edge for as long as there is no choice. This may move or spoil any list. */
static bool follow(struct jump_graph *graph, struct edge first, struct chain *chain)
{
    chain->end = first;
    chain->box = (struct box){first.cell, first.cell};
    chain->is_dead_end = false;
    for (chain->count = 0; chain->count < MAX_CHAIN && !chain->is_dead_end;) {
        const struct edge_list *list = look_on(graph, &chain->end);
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
    return chain->is_dead_end || give_node(graph, &chain->end);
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
    struct edge firsts[MAX_SHORTCUTS], shortcuts[MAX_SHORTCUTS];
    struct edge_list head = {.box = plain->box, .checked = graph->now};
    struct chain chain;

    memcpy(firsts, plain->edges, edges * sizeof *firsts);
    for (uint32_t i = 0; i < edges; i++) {
        if (!follow(graph, firsts[i], &chain))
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
    struct edge firsts[MAX_SHORTCUTS];
    struct chain chain;

    memcpy(firsts, plain->edges, edges * sizeof *firsts);
    best->count = 0;
    best->end.cost = UINT32_MAX;
    for (uint32_t i = 0; i < edges; i++) {
        if (!follow(graph, firsts[i], &chain))
            return false;
        if (node_of(chain.end) == node && chain.end.cost < best->end.cost)
            *best = chain;
    }
    return true;
}
