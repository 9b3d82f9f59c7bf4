/*
 * A floor as the solver sees it: a graph whose nodes are regions, in which the player walks freely,
 * and gates, the single cells between them that ask for something. Each step between nodes is one
 * that the game's step rule allows.
 *
 *     #########
 *     #@.(=..>#      region (start, key) --- gate (lock) --- region (exit)
 *     #########
 */
#ifndef SOLVER_REGION_GRAPH_H
#define SOLVER_REGION_GRAPH_H

#include "rules/game.h"

enum { NO_NODE = 0, MAX_GATES = 1000000 };

/* What a region graph makes of terrain that harms. */
enum harm_rule { HARM_IGNORED, HARM_AVOIDED, HARM_GATED };

struct link {
    uint32_t from, to;
    gr_point from_cell, to_cell; /* the two ends of the step that it stands for */
};

struct node {
    bool is_gate;
    bool changes; /* entering it changes its terrain, so that it harms only once */
    int32_t harm;
    const struct item_kind *key; /* NULL unless it is a lock */
    gr_point at;                 /* a gate's cell, or one of a region's exits */
    bool has_exit;
    struct link *links;
    struct item_placement *items; /* its keys and prizes */
    uint32_t link_count, item_count;
};

struct region_graph {
    const struct floor *floor;
    struct terrain_grids *grids;
    const struct terrain_kind *exit;
    enum layer layer; /* the layer on which its regions are walked */
    gr_regions *regions;
    GR_LIST(struct node) nodes; /* NO_NODE, the regions by number, then the gates row by row */
    uint32_t first_gate;
    uint32_t start;
    int32_t prizes;
    struct link *links;
    struct item_placement *items;
};

/*
 * Borrows a game that has just arrived on its floor. Only `exit` counts as one, unless it is NULL.
 * Returns NULL if the gates and harmful cells pass MAX_GATES.
 */
struct region_graph *region_graph_new(struct game *game, const struct terrain_kind *exit,
                                      enum harm_rule rule);
void region_graph_free(struct region_graph *graph);

uint32_t region_graph_node_at(const struct region_graph *graph, gr_point cell);

#endif
