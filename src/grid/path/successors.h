/*
 * The edges that follow a node, in either of the two graphs on which A* runs:
 *
 *      jumps   the jump graph, which takes every open cell to cost 1 and knows of no obstacle
 *      steps   a node for each cell, and an edge at its true cost for each step that pruning keeps
 */
#ifndef GRID_PATH_SUCCESSORS_H
#define GRID_PATH_SUCCESSORS_H

#include "grid/path/path.h"

/* Room for a list of the steps from one cell, which may be read as far as a jump graph's list. */
union step_edges {
    struct edge_list list;
    char room[sizeof(struct edge_list) + (GR_DIRECTIONS + SPARE_EDGES) * sizeof(struct edge)];
};

static inline const struct edge_list *list_steps(const gr_path *path, struct spot from,
                                                 unsigned directions, union step_edges *steps)
{
    const gr_grid *grid = path->grid;
    struct edge_list *list = &steps->list;

    *list = (struct edge_list){.box = {from, from}};
    for (; directions; directions &= directions - 1) {
        const gr_direction direction = first_direction(directions);
        const gr_point cell = neighbour_of(point_of(from), direction);
        const uint32_t index = grid_index(grid, cell);
        const uint32_t cost = cost_among_obstacles(path->query.overlay, grid, index);

        list->edges[list->count] =
            (struct edge){index * GR_DIRECTIONS + direction, cost * grid_step_cost(grid, direction),
                          spot_of(cell)};
        list->count = (uint16_t)(list->count + (cost > 0));
    }
    return list;
}

/* What follows a node. */
struct successors {
    const struct edge_list *list; /* NULL if memory has run out */
    uint32_t parent;              /* for the nodes that it leads to */
};

SPECIALISED struct successors successors_of_start(gr_path *path, bool jumps,
                                                  union step_edges *steps)
{
    const gr_point from = path->query.from;
    const unsigned directions = grid_steps(path->grid, grid_index(path->grid, from));

    return (struct successors){jumps ? gr_jump_graph_start(&path->graph, from)
                                     : list_steps(path, spot_of(from), directions, steps),
                               START_NODE};
}

/* Shortcuts are of no use if they may pass an end of the query. */
static inline struct successors jumps_after(gr_path *path, struct edge reached, bool by_shortcuts)
{
    if (by_shortcuts) {
        const struct edge_list *list = jump_graph_list(&path->graph, SHORTCUTS, reached);
        if (!list || !boxes_meet(list->box, path->query.box))
            return (struct successors){list, BY_SHORTCUT | reached.arrival};
    }
    return (struct successors){jump_graph_list(&path->graph, PLAIN_EDGES, reached),
                               node_of(reached)};
}

static inline struct successors steps_after(const gr_path *path, struct edge reached,
                                            union step_edges *steps)
{
    /* Pruning relies on a route through a neighbour, where there may be an obstacle. */
    const uint32_t index = node_of(reached);
    const unsigned directions =
        path->query.overlay && path->query.overlay[index].near
            ? grid_steps(path->grid, index)
            : pruned_unequal_steps(&path->pruning, path->grid, index, last_step_of(reached));
    return (struct successors){list_steps(path, reached.cell, directions, steps), index};
}

#endif
