/*
 * The graph that jump point search runs on, built as searches come to need it, and kept.
 *
 * A node is a cell at which a route may have to turn. For each step by which a search may enter it,
 * the node has a list of edges to the next such cells, which jump_scan.c finds. A list also has the
 * box of the cells that were passed in finding it. That box says when a goal may lie between nodes,
 * and which edits could change the list. A second list, which shortcuts.c finds, skips the nodes
 * at which there is no choice.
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

#include <string.h>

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

static inline uint32_t node_of(struct edge edge)
{
    return edge.arrival / GR_DIRECTIONS;
}

static inline gr_direction last_step_of(struct edge edge)
{
    return edge.arrival % GR_DIRECTIONS;
}

/* Both corners are included, and neither has a coordinate below 0. */
struct box {
    struct spot low, high;
};

/* Returns the box of a cell and its neighbours. */
static inline struct box box_round_cell(gr_point cell)
{
    return (struct box){spot_of((gr_point){max_i32(cell.x - 1, 0), max_i32(cell.y - 1, 0)}),
                        spot_of(neighbour_of(cell, GR_SOUTH_EAST))};
}

static inline uint32_t bits_of(struct spot spot)
{
    uint32_t bits;
    memcpy(&bits, &spot, sizeof bits);
    return bits;
}

/* One subtraction compares both coordinates. Each has a spare top bit, which a borrow clears. */
static inline bool boxes_meet(struct box a, struct box b)
{
    const uint32_t tops = 0x80008000;
    return (((bits_of(a.high) | tops) - bits_of(b.low)) &
            ((bits_of(b.high) | tops) - bits_of(a.low)) & tops) == tops;
}

struct edge_list {
    struct box box;
    int16_t checked; /* the last time at which it was known to be current */
    uint16_t count;
    struct edge edges[];
};

enum list_kind { PLAIN_EDGES, SHORTCUTS, LIST_KINDS };

enum {
    MAX_SWEEP = 128, /* the most steps in the first part of a plain edge */
    MAX_SCAN = 440,  /* the most in its second part */
    MAX_EDGE_LENGTH =
        2 * MAX_SWEEP + MAX_SCAN, /* the most that any edge costs, in straight steps */
    MAX_EDGES = CARDINALS * (2 * MAX_SWEEP + 2),
    SPARE_EDGES = 5, /* so many more can be read past the end of any list */
    MAX_CHAIN = 24   /* the most nodes that a shortcut skips */
};

/* A graph with more nodes is too large for the cache, so shortcuts stop keeping those of bends. */
enum { MAX_NODES_WITH_BENDS = 1 << 17 };

/* For each arrival below `count`, the offset of one of its lists in the graph's words, or 0. */
struct slots {
    uint32_t *at;
    size_t count, capacity;
};

/* A new graph has its first two members set, and the others all zeros. */
struct jump_graph {
    const gr_grid *grid;
    const struct pruning *pruning;

    uint64_t version; /* of the grid, as far as the tiles show */
    int16_t now;      /* the time, which counts the searches that followed an edit */
    int16_t *tiles;
    uint32_t tiles_across, tile_shift; /* a tile's side is 2 to that power */

    /* Nodes are numbered from 1 as they are found, which keeps what a search touches compact. */
    uint32_t *node_at;    /* for each cell, its node or 0 */
    struct spot *cell_of; /* for each node, its cell */
    size_t node_count, node_capacity;

    struct slots slots[LIST_KINDS];

    uint32_t *words; /* the lists, end to end, and then room for one more of any length */
    size_t used, capacity;
    size_t wasted; /* the words of lists that have been replaced */
};

void gr_jump_graph_destroy(struct jump_graph *graph);

/*
 * Starts a search: takes note of the grid's edits, reclaims memory, and returns the edges from a
 * cell in all directions. A list lasts until the next call for one. NULL if memory runs out.
 */
const struct edge_list *gr_jump_graph_start(struct jump_graph *graph, gr_point cell);

/* Does the work of jump_graph_list for a list that is missing, or older than the last edit. */
const struct edge_list *gr_jump_graph_refresh(struct jump_graph *graph, enum list_kind kind,
                                              struct edge reached);

/* Returns what is kept of an arrival's list. For none, that is a list that is never current. */
static inline struct edge_list *jump_graph_kept(const struct jump_graph *graph, enum list_kind kind,
                                                uint32_t arrival)
{
    const struct slots *slots = &graph->slots[kind];
    return (void *)(graph->words + (arrival < slots->count ? slots->at[arrival] : 0));
}

/* Returns the edges that follow one. NULL if memory runs out. */
static inline const struct edge_list *jump_graph_list(struct jump_graph *graph, enum list_kind kind,
                                                      struct edge reached)
{
    const struct edge_list *list = jump_graph_kept(graph, kind, reached.arrival);
    return list->checked == graph->now ? list : gr_jump_graph_refresh(graph, kind, reached);
}

/* Returns the directions in which the edges that follow one set out. */
static inline unsigned jump_graph_directions_after(const struct jump_graph *graph,
                                                   struct edge reached)
{
    const uint32_t index = grid_index(graph->grid, point_of(reached.cell));
    return graph->pruning->kept_legal[last_step_of(reached)][graph->grid->open_neighbours[index]];
}

/* Gives the edges of a scan the numbers of their nodes. False if memory runs out. */
bool gr_jump_graph_link(struct jump_graph *graph, struct edge *edges, size_t count);

/* Returns the words that the lists and their slots take. */
static inline size_t jump_graph_size(const struct jump_graph *graph)
{
    return graph->used + graph->slots[PLAIN_EDGES].count + graph->slots[SHORTCUTS].count;
}

/* Returns the room after the last list, where a new one is written before it is kept. */
static inline struct edge_list *jump_graph_draft(const struct jump_graph *graph)
{
    return (void *)(graph->words + graph->used);
}

/* A shortcut, and what it passes. */
struct chain {
    struct edge end; /* all zeros but for its cost, if it is a dead end */
    bool is_dead_end;
    struct box box;
    size_t count;
    struct spot cells[MAX_CHAIN]; /* those of the nodes that it skips, in order */
};

/* Writes the shortcuts that follow an edge as the draft. False if memory runs out. */
bool gr_shortcuts_draft(struct jump_graph *graph, struct edge reached);

/* Finds the cheapest of those that lead to a node. False if memory runs out. */
bool gr_shortcuts_retrace(struct jump_graph *graph, struct edge reached, uint32_t node,
                          struct chain *best);

/*
 * Finds the box and the edges in some legal directions, for a list that has room for MAX_EDGES.
 * Each arrival is only a direction so far.
 */
void gr_jump_scan(const struct pruning *pruning, const gr_grid *grid, gr_point cell,
                  unsigned directions, int32_t max_sweep, struct edge_list *list);

#endif
