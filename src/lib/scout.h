/* A wave over charted cells only, taken a cell at a time, nearest first. Cells are indices. */
#ifndef LIB_SCOUT_H
#define LIB_SCOUT_H

#include "lib/chart.h"

enum { SCOUT_BUCKETS = UINT8_MAX + 1 }; /* more than any cost, so they can be used in a ring */

/* A cell that the wave has reached. */
typedef struct {
    uint32_t cell;
    uint32_t next; /* in its bucket, as an index plus 1; 0 ends the bucket */
} gr_scouted;

typedef struct {
    gr_chart *chart;
    uint16_t *distances; /* of the cells reached, modulo 2^16: enough to compare neighbours */
    gr_scouted *reached; /* each cell comes after all that lead to it by a shortest way */
    size_t count, capacity;
    size_t waiting;                  /* the cells reached and not yet taken */
    uint32_t buckets[SCOUT_BUCKETS]; /* those cells, by distance */
    int64_t distance;                /* of the cell last taken */
} gr_scout;

/* False if there is no memory. Either way, it must be closed. */
bool gr_scout_open(gr_scout *scout, gr_chart *chart);
void gr_scout_close(gr_scout *scout);

/* Starts a new wave from a seen cell, which may be solid. */
gr_status gr_scout_start(gr_scout *scout, uint32_t from);

/* Takes the nearest cell that is left. GR_NO_PATH if there is none within `limit`. */
gr_status gr_scout_next(gr_scout *scout, int64_t limit, uint32_t *cell);

/* Picks out the shortest ways from the start to a cell that has been taken. */
void gr_scout_aim(gr_scout *scout, uint32_t target);

/* Lists the steps from a cell of those ways that keep to them, and returns how many there are. */
size_t gr_scout_steps(const gr_scout *scout, uint32_t from, uint32_t steps[GR_DIRECTIONS]);

#endif
