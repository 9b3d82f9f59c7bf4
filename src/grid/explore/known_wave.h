/* Dijkstra's search over seen cells only, which yields one cell index at a time, nearest first. */
#ifndef GRID_EXPLORE_KNOWN_WAVE_H
#define GRID_EXPLORE_KNOWN_WAVE_H

#include "grid/bucket_queue.h"
#include "grid/explore/known_cells.h"

struct known_wave {
    struct known_cells *known;
    uint16_t *distances; /* of the cells reached, modulo 2^16: enough to compare neighbours */
    uint32_t *reached;   /* each cell comes after those on its shortest routes */
    size_t count, capacity;
    struct bucket_queue queue; /* the cells reached and not yet taken, by distance */
    int64_t distance;          /* of the cell last taken */
};

/* Returns false if memory runs out. The caller must destroy it either way. */
bool gr_known_wave_init(struct known_wave *wave, struct known_cells *known);
void gr_known_wave_destroy(struct known_wave *wave);

/* Starts a new wave from a seen cell, which may be solid. */
gr_status gr_known_wave_start(struct known_wave *wave, uint32_t from);

/* Takes the nearest cell that is left. GR_NO_PATH if there is none within `limit`. */
gr_status gr_known_wave_next(struct known_wave *wave, int64_t limit, uint32_t *cell);

/* Marks every cell on a shortest route from the start to `target`, which must have been taken. */
void gr_known_wave_mark_routes(struct known_wave *wave, uint32_t target);

/* Lists the steps from a marked cell that stay on those routes, and returns how many there are. */
size_t gr_known_wave_steps(const struct known_wave *wave, uint32_t from,
                           uint32_t steps[GR_DIRECTIONS]);

#endif
