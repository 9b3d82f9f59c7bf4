/*
 * The layout of a wave: a breadth-first search that takes only the steps that pruning.h keeps.
 *
 * Invariant: between fronts, every cell at distance `front` or less has its distance, and the queue
 * holds the steps out of the cells at exactly `front`. Every step into a cell costs the same, so
 * the first one is on a shortest route. A costly cell therefore gets its distance at once, but its
 * expansion is delayed until the front reaches that distance.
 *
 *      0               logged    head           tail         capacity
 *      | cells reached | taken   | next steps   | free       |
 *
 * The log of cells reached overwrites the steps already taken. With it, visiting or clearing a
 * small flood takes time only for its own cells. The log is dropped once the flood is large.
 *
 * A grid with step costs of its own is flooded by dijkstra.c instead, which uses only the log.
 */
#ifndef GRID_WAVE_WAVE_H
#define GRID_WAVE_WAVE_H

#include "grid/bucket_queue.h"
#include "grid/pruning.h"
#include "grid/step_batch.h"

/* This index is in the border, so no flood reaches it. */
enum { NO_GOAL = 0 };

/* Beyond this distance, a few more steps could overflow. */
enum { MAX_SAFE_DISTANCE = GR_UNREACHED - 4 * MAX_STEP_COST * UINT8_MAX };

/* The call that made a wave, if the same call can carry on from it. */
enum wave_origin { FROM_OTHER, FROM_FLOOD, FROM_REACH };

struct wave_source {
    uint32_t index;
    int32_t value;
};

struct gr_wave {
    const gr_grid *grid;
    uint32_t *nearness; /* GR_UNREACHED minus the distance, so that 0 means unreached */
    int64_t front;
    int32_t max_distance; /* cells beyond this count as unreached, even if known */
    bool overflowed;      /* a cell was left out because its distance does not fit */

    uint32_t *queue;
    size_t logged, head, tail, capacity;
    bool log_dropped;

    /* The steps into cells that await expansion, after a short delay and after a long one. */
    uint32_t *delayed;
    size_t delayed_count, delayed_capacity;
    struct bucket_queue long_delayed;

    struct wave_source *sources; /* sorted by a run, with the least value last */
    size_t source_count, source_capacity;
    size_t pending_count;   /* the first so many sources are still ahead of the front */
    bool sources_are_equal; /* all had one value, so none can be reached at a lower one */
    const gr_wave *mask;    /* if set, the flood keeps to the cells that this wave has reached */

    /* A flee map's threats, in order. Each has a value, but no route leads through it. */
    uint32_t *threats;
    size_t threat_count, threat_capacity;

    enum wave_origin origin;
    int32_t limit;     /* that of gr_wave_flood */
    uint64_t version;  /* of the grid, for which the distances are right */
    bool is_vast;      /* it may have distances beyond MAX_SAFE_DISTANCE, and cannot be repaired */
    bool is_sealed;    /* it has been repaired up to `front`, and can advance no further */
    uint32_t *repairs; /* the queue of a repair, which has two columns of this capacity */
    size_t repair_capacity;

    struct pruning pruning;
    struct step_batches batches; /* over indexes */
};

static inline int64_t nearness_of(int64_t distance)
{
    return GR_UNREACHED - distance;
}

/* Returns a cell's distance if that is known, even beyond `max_distance`. */
static inline int32_t known_distance(const gr_wave *wave, uint32_t index)
{
    return (int32_t)(GR_UNREACHED - (int64_t)wave->nearness[index]);
}

static inline int32_t wave_distance(const gr_wave *wave, uint32_t index)
{
    const int32_t distance = known_distance(wave, index);
    return distance <= wave->max_distance ? distance : GR_UNREACHED;
}

/* Whether a cell is one of a flee map's threats. Any other wave has none. */
static inline bool wave_is_threat(const gr_wave *wave, uint32_t index)
{
    size_t low = 0, high = wave->threat_count;

    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (wave->threats[middle] == index)
            return true;
        if (wave->threats[middle] < index)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
}

/* Whether the flood is so large that a scan of the whole grid replaces the log. */
static inline bool wave_is_large(const gr_wave *wave)
{
    return wave->log_dropped || wave->logged > wave->grid->size / 8;
}

/*
 * To flood, clear the wave, add its sources, and run it with the status that adding them gave. A
 * run that fails clears the wave.
 */
void gr_wave_clear(gr_wave *wave);
gr_status gr_wave_add_source(gr_wave *wave, gr_point cell, int64_t value);
gr_status gr_wave_run(gr_wave *wave, gr_status source_status, int32_t limit);

static inline bool wave_has_room(const gr_wave *wave, size_t tail, size_t cells)
{
    return tail + cells * GR_DIRECTIONS <= wave->capacity;
}

bool gr_wave_compact_queue(gr_wave *wave, size_t cells);

/* Makes room in the queue for the steps out of `cells` cells. */
static inline bool wave_reserve_steps(gr_wave *wave, size_t cells)
{
    return wave_has_room(wave, wave->tail, cells) || gr_wave_compact_queue(wave, cells);
}

/*
 * Advances the front to `until`, or until `goal` has its distance. False if memory runs out. The
 * first calls the second for a grid that has step costs of its own.
 */
bool gr_wave_advance(gr_wave *wave, int64_t until, uint32_t goal);
bool gr_wave_advance_by_bands(gr_wave *wave, int64_t until, uint32_t goal);

/*
 * Makes the distances up to `horizon` right for the grid as it is now. They must have been right at
 * `version`, and the sources must be open and at 0. GR_NO_PATH means that a new flood is needed, or
 * would be faster. After that or an error, the wave must be cleared.
 */
gr_status gr_wave_repair(gr_wave *wave, int32_t horizon);

/* Returns the directions of the steps from a cell that lie on a shortest route to a source. */
unsigned gr_wave_directions_down(const gr_wave *wave, gr_point from);

#endif
