/* What an explorer has been shown, and the shape of what it has not. */
#ifndef LIB_CHART_H
#define LIB_CHART_H

#include "gridrogue.h"

/* All zero while unseen, so that a huge chart takes no memory until it is explored. */
typedef struct {
    uint8_t marks;
    uint8_t seen_round; /* once seen: a bit for each direction in which a seen cell lies */
} gr_chart_cell;

enum {
    CHART_SEEN = 1,
    CHART_IN_POCKET = 2, /* on unseen cells, while their pocket is measured */
    CHART_REACHED = 4,   /* by the scout's last wave */
    CHART_ON_WAY = 8     /* on a shortest way to the scout's target */
};

typedef struct {
    const gr_grid *grid;
    gr_rect bounds;
    gr_chart_cell *cells; /* row by row */
    int64_t unseen_count, unseen_sum_x, unseen_sum_y;
    uint8_t onward; /* the directions in which an unseen cell makes a frontier */
} gr_chart;

/* False if there is no memory. Either way, it must be closed. */
bool gr_chart_open(gr_chart *chart, const gr_grid *grid);
void gr_chart_close(gr_chart *chart);

/* Marks a cell inside the bounds as seen. False if it already was. */
bool gr_chart_reveal(gr_chart *chart, gr_point cell);

/* The legal steps from a seen cell that depend on no unseen one, as a bit for each direction. */
unsigned gr_chart_steps(const gr_chart *chart, gr_point cell);

/* The directions from a seen cell to the unseen cells that might be the next step from it. */
unsigned gr_chart_unseen_ways(const gr_chart *chart, gr_point cell);

/* The mean of the unseen cells, of which there must be one. */
gr_point gr_chart_unseen_centre(const gr_chart *chart);

/* How many cells within `radius` of `cell` are unseen. */
int32_t gr_chart_unseen_near(const gr_chart *chart, gr_point cell, int32_t radius);

/* Whether the unseen ground that a seen cell borders is small, and ringed by seen cells. */
bool gr_chart_borders_only_pockets(gr_chart *chart, gr_point cell);

static inline size_t gr_chart_index(const gr_chart *chart, gr_point cell)
{
    return (size_t)cell.y * (size_t)chart->bounds.w + (size_t)cell.x;
}

static inline gr_chart_cell *gr_chart_at(const gr_chart *chart, gr_point cell)
{
    return &chart->cells[gr_chart_index(chart, cell)];
}

static inline bool gr_chart_seen(const gr_chart *chart, gr_point cell)
{
    return gr_rect_contains(chart->bounds, cell) && gr_chart_at(chart, cell)->marks & CHART_SEEN;
}

#endif
