/*
 * A wave from the inside: a breadth-first search that takes only the steps that pruning.h keeps.
 *
 * Between fronts, every cell as near as `front` has its distance, and the queue holds the steps out
 * of those that are exactly so near. Any step into a cell costs the same, so the first is the best.
 * A costly cell gets its distance at once, but lingers until the front catches up, then spreads.
 *
 *      0          logged        head           tail         capacity
 *      | cells reached | spent   | next steps   | room       |
 *
 * The log of cells reached overwrites spent steps. It lets a small flood be visited and cleared at
 * the cost of its own cells. Once it is a good part of the grid, it is dropped.
 */
#ifndef GRID_WAVE_WAVE_H
#define GRID_WAVE_WAVE_H

#include "grid/bucket_queue.h"
#include "grid/pruning.h"
#include "grid/step_batch.h"

/* An index in the border, which no flood reaches. */
enum { NOWHERE = 0 };

struct seed {
    uint32_t index;
    int32_t value;
};

struct gr_wave {
    const gr_grid *grid;
    uint32_t *nearness; /* GR_UNREACHED less the distance, so that fresh memory is unreached */
    int64_t front;
    int32_t horizon; /* no further cell counts as reached, though its distance may be known */
    bool overflowed; /* a cell was left out because its distance does not fit */

    uint32_t *queue;
    size_t logged, head, tail, capacity;
    bool log_dropped;

    /* The steps that entered cells which the front has yet to come to: soon, and much later. */
    uint32_t *lingering;
    size_t lingering_count, lingering_capacity;
    struct buckets waiting;

    struct seed *seeds; /* sources that the front has yet to come to, the least value last */
    size_t seed_count, seed_capacity;
    bool seeds_are_level; /* they all had one value, so no flood can overtake one */
    const gr_wave *fence; /* if set, the flood keeps to the cells that this wave has reached */

    bool resumable; /* it is a flood from `source`, over this edition of the grid */
    gr_point source;
    uint64_t edition;

    struct pruning pruning;
    struct fans fans; /* over indexes */
};

static inline int64_t nearness_of(int64_t distance)
{
    return GR_UNREACHED - distance;
}

/* A cell's distance if that is known, even beyond the horizon. */
static inline int32_t known_distance(const gr_wave *wave, uint32_t index)
{
    return (int32_t)(GR_UNREACHED - (int64_t)wave->nearness[index]);
}

static inline int32_t wave_distance(const gr_wave *wave, uint32_t index)
{
    const int32_t distance = known_distance(wave, index);
    return distance <= wave->horizon ? distance : GR_UNREACHED;
}

/* Whether to go over the whole grid rather than the log. */
static inline bool wave_is_broad(const gr_wave *wave)
{
    return wave->log_dropped || wave->logged > wave->grid->size / 8;
}

/* A flood is a clearing, any number of seeds, and then a run. A run that fails clears the wave. */
void gr_wave_clear(gr_wave *wave);
gr_status gr_wave_seed(gr_wave *wave, gr_point cell, int64_t value);
gr_status gr_wave_run(gr_wave *wave, gr_status seeded, int32_t limit);

/* Makes room in the queue for the steps out of so many cells. */
bool gr_wave_make_room(gr_wave *wave, size_t cells);

/* Moves the front on to `until`, or until the cell `goal` has a distance. False without memory. */
bool gr_wave_spread(gr_wave *wave, int64_t until, uint32_t goal);

#endif
