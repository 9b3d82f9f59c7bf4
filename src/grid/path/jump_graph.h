/*
 * The graph that jump point search runs on, built as searches come to need it, and kept.
 *
 * A node is a cell at which a route may have to turn. For each step by which a search may enter it,
 * the node has a list of edges to the next such cells, which jump_scan.c finds. A list also has the
 * box of the cells that were passed in finding it. That box says when a goal may lie between nodes,
 * and which edits could change the list.
 *
 * Invariant: a list that is handed out is the one that a scan of the grid would give now, in the
 * same order. So memory changes how long a search takes, and never which route it finds.
 *
 *      +---+---+---+      The grid is cut into tiles, and each has the time of the last edit in it
 *      | 0 | 7 | 0 |      or next to it. A list is current if no tile under its box is newer. That
 *      +--[+--]+---+      is checked only when the list is next used, so an edit costs nothing
 *      | 0[| 2]| 9 |      for the lists that it spoils, nor for those that nobody asks for again.
 *      +---+---+---+
 */
#ifndef GRID_PATH_JUMP_GRAPH_H
#define GRID_PATH_JUMP_GRAPH_H

#include "grid/pruning.h"

/* A cell in half the room of a gr_point. */
struct spot {
    int16_t x, y;
};

static inline struct spot spot_of(gr_point cell)
{
    return (struct spot){(int16_t)cell.x, (int16_t)cell.y};
}

static inline gr_point point_of(struct spot spot)
{
    return (gr_point){spot.x, spot.y};
}

/* An arrival is a node's number times GR_DIRECTIONS, plus the step that enters it. */
struct edge {
    uint32_t arrival;
    uint32_t cost; /* as if every cell cost 1 */
    struct spot cell;
};

/* Both corners are included. */
struct box {
    struct spot low, high;
};

struct edge_list {
    struct box box;
    uint32_t checked; /* the last time at which it was known to be current */
    uint32_t count;
    struct edge edges[];
};

enum {
    MAX_SWEEP = 32, /* the most steps in the first part of an edge */
    MAX_SCAN = 220, /* the most in its second part */
    MAX_EDGES = GR_DIRECTIONS * (2 * MAX_SWEEP + 1)
};

/* A graph of all zeros is empty. */
struct jump_graph {
    uint64_t version; /* of the grid, as far as the tiles show */
    uint32_t now;     /* the time, which counts the searches that followed an edit */
    uint32_t *tiles;
    uint32_t tiles_across;

    /* Nodes are numbered from 1 as they are found, which keeps what a search touches compact. */
    uint32_t *node_at;    /* for each cell, its node or 0 */
    struct spot *cell_of; /* for each node, its cell */
    uint32_t *list_of;    /* for each arrival, the offset of its list in `words`, or 0 */
    size_t node_count, node_capacity;

    uint32_t *words; /* the lists, end to end */
    size_t used, capacity;
    size_t wasted; /* the words of lists that have been replaced */
};

void gr_jump_graph_destroy(struct jump_graph *graph);

/* Takes note of the grid's edits, and reclaims memory. Call it before each search. */
bool gr_jump_graph_update(struct jump_graph *graph, const gr_grid *grid);

/* Gives each edge, whose arrival is only a direction so far, the number of its cell's node. */
bool gr_jump_graph_link(struct jump_graph *graph, const gr_grid *grid, struct edge_list *list);

/* Does the work of jump_graph_list for a list that is missing, or older than the last edit. */
const struct edge_list *gr_jump_graph_refresh(struct jump_graph *graph,
                                              const struct pruning *pruning, const gr_grid *grid,
                                              uint32_t arrival, gr_point cell);

/* Returns the edges that follow an arrival, until the next call. NULL if memory runs out. */
static inline const struct edge_list *jump_graph_list(struct jump_graph *graph,
                                                      const struct pruning *pruning,
                                                      const gr_grid *grid, uint32_t arrival,
                                                      gr_point cell)
{
    /* Offset 0 holds a list that is never current. */
    const struct edge_list *list = (const void *)(graph->words + graph->list_of[arrival]);
    return list->checked == graph->now ? list
                                       : gr_jump_graph_refresh(graph, pruning, grid, arrival, cell);
}

/* Finds the box and the edges, still unlinked, of a list that has room for MAX_EDGES. */
void gr_jump_scan(const struct pruning *pruning, const gr_grid *grid, gr_point cell,
                  gr_direction entered, struct edge_list *list);

#endif
