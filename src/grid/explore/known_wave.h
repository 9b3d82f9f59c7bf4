/* A wave over charted cells only, taken a cell at a time, nearest first. Cells are indices. */
#ifndef GRID_EXPLORE_KNOWN_WAVE_H
#define GRID_EXPLORE_KNOWN_WAVE_H

#include "grid/bucket_queue.h"
#include "grid/explore/known_cells.h"

struct scout {
    struct chart *chart;
    uint16_t *distances; /* of the cells reached, modulo 2^16: enough to compare neighbours */
    uint32_t *reached;   /* each cell comes after all that lead to it by a shortest way */
    size_t count, capacity;
    struct buckets waiting; /* the cells reached and not yet taken, by distance */
    int64_t distance;       /* of the cell last taken */
};

/* False if there is no memory. Either way, it must be closed. */
bool gr_scout_open(struct scout *scout, struct chart *chart);
void gr_scout_close(struct scout *scout);

/* Starts a new wave from a seen cell, which may be solid. */
gr_status gr_scout_start(struct scout *scout, uint32_t from);

/* Takes the nearest cell that is left. GR_NO_PATH if there is none within `limit`. */
gr_status gr_scout_next(struct scout *scout, int64_t limit, uint32_t *cell);

/* Picks out the shortest ways from the start to a cell that has been taken. */
void gr_scout_aim(struct scout *scout, uint32_t target);

/* Lists the steps from a cell of those ways that keep to them, and returns how many there are. */
size_t gr_scout_steps(const struct scout *scout, uint32_t from, uint32_t steps[GR_DIRECTIONS]);

#endif
