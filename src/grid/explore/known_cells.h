/* Records which cells an explorer has seen, and measures the unseen area. */
#ifndef GRID_EXPLORE_KNOWN_CELLS_H
#define GRID_EXPLORE_KNOWN_CELLS_H

#include "grid/grid.h"

/* An unseen cell is all zeros, so the pages of a huge map are not touched until it is explored. */
struct known_cell {
    uint8_t flags;
    uint8_t seen_neighbours; /* once seen: the set of its neighbours that are seen, or outside */
};

enum {
    CELL_SEEN = 1,
    CELL_IN_POCKET = 2, /* on unseen cells, while their pocket is measured */
    CELL_REACHED = 4,   /* reached by the last known_wave */
    CELL_ON_ROUTE = 8   /* on a shortest route to that wave's target */
};

enum { MAX_COUNT_RADIUS = 16 }; /* within this radius, each row fits one load of bits */

struct known_cells {
    const gr_grid *grid;
    struct known_cell *cells; /* by the grid's index */
    struct bitmap seen;       /* a copy of CELL_SEEN, for counting a run of cells at once */
    int64_t unseen_count, unseen_sum_x, unseen_sum_y;
    uint8_t frontier_directions; /* the directions in which an unseen cell makes a frontier */
};

/* Returns false if memory runs out. The caller must destroy it either way. */
bool gr_known_cells_init(struct known_cells *known, const gr_grid *grid);
void gr_known_cells_destroy(struct known_cells *known);

/* Marks a cell of the grid as seen. False if it already was. */
bool gr_known_cells_reveal(struct known_cells *known, gr_point cell);

/* Returns the mean position of the unseen cells. There must be at least one. */
gr_point gr_known_cells_unseen_centre(const struct known_cells *known);

/* Counts the unseen cells within `radius` of `cell`. The radius is at most MAX_COUNT_RADIUS. */
int32_t gr_known_cells_count_unseen(const struct known_cells *known, gr_point cell, int32_t radius);

/* Whether every unseen area beside a seen cell is a pocket: small, and enclosed by seen cells. */
bool gr_known_cells_borders_only_pockets(struct known_cells *known, uint32_t index);

static inline struct known_cell *known_cell_at(const struct known_cells *known, gr_point cell)
{
    return &known->cells[grid_index(known->grid, cell)];
}

static inline bool is_seen(const struct known_cells *known, gr_point cell)
{
    return grid_stores(known->grid, cell) && known_cell_at(known, cell)->flags & CELL_SEEN;
}

/* Returns the legal steps from a seen cell, counting every unseen cell as solid. */
static inline unsigned known_steps(const struct known_cells *known, uint32_t index)
{
    return known->grid
        ->steps[known->grid->open_neighbours[index] & known->cells[index].seen_neighbours];
}

/* Returns the directions in which a seen cell has an unseen neighbour that makes it a frontier. */
static inline unsigned unseen_directions(const struct known_cells *known, uint32_t index)
{
    return known->frontier_directions & ~(unsigned)known->cells[index].seen_neighbours;
}

#endif
