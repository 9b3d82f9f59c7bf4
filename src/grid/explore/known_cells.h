/* What an explorer has been shown, and the shape of what it has not. */
#ifndef GRID_EXPLORE_KNOWN_CELLS_H
#define GRID_EXPLORE_KNOWN_CELLS_H

#include "grid/grid.h"

/* All zero while unseen, so that a huge chart takes no memory until it is explored. */
struct chart_cell {
    uint8_t marks;
    uint8_t seen_round; /* once seen: the set of its neighbours that are seen, or outside */
};

enum {
    CHART_SEEN = 1,
    CHART_IN_POCKET = 2, /* on unseen cells, while their pocket is measured */
    CHART_REACHED = 4,   /* by the scout's last wave */
    CHART_ON_WAY = 8     /* on a shortest way to the scout's target */
};

enum { CHART_FURTHEST = 16 }; /* a radius within which each row is one load of bits */

struct chart {
    const gr_grid *grid;
    struct chart_cell *cells; /* by the grid's index */
    struct bitmap seen;       /* CHART_SEEN again, for counting a run of cells at once */
    int64_t unseen_count, unseen_sum_x, unseen_sum_y;
    uint8_t onward; /* the directions in which an unseen cell makes a frontier */
};

/* False if there is no memory. Either way, it must be closed. */
bool gr_chart_open(struct chart *chart, const gr_grid *grid);
void gr_chart_close(struct chart *chart);

/* Marks a cell of the grid as seen. False if it already was. */
bool gr_chart_reveal(struct chart *chart, gr_point cell);

/* The mean of the unseen cells, of which there must be one. */
gr_point gr_chart_unseen_centre(const struct chart *chart);

/* How many cells within `radius` of `cell` are unseen. The radius is at most CHART_FURTHEST. */
int32_t gr_chart_unseen_near(const struct chart *chart, gr_point cell, int32_t radius);

/* Whether the unseen ground that a seen cell borders is small, and ringed by seen cells. */
bool gr_chart_borders_only_pockets(struct chart *chart, uint32_t index);

static inline struct chart_cell *chart_at(const struct chart *chart, gr_point cell)
{
    return &chart->cells[grid_index(chart->grid, cell)];
}

static inline bool chart_seen(const struct chart *chart, gr_point cell)
{
    return grid_holds(chart->grid, cell) && chart_at(chart, cell)->marks & CHART_SEEN;
}

/* The set of legal steps from a seen cell, if all that is unseen were solid. */
static inline unsigned chart_steps(const struct chart *chart, uint32_t index)
{
    return chart->grid->steps[chart->grid->open_around[index] & chart->cells[index].seen_round];
}

/* The set of directions in which a seen cell has unseen ground that may lead on. */
static inline unsigned chart_unseen_ways(const struct chart *chart, uint32_t index)
{
    return chart->onward & ~(unsigned)chart->cells[index].seen_round;
}

#endif
