/*
 * Advances a wave over a grid that has step costs of its own, by Dijkstra's algorithm. The first
 * step into a cell need not be the cheapest there, so a distance may fall until the front passes
 * it.
 *
 * Distances are grouped in bands, each as wide as a straight step. No step costs less than that, so
 * none leads from a band into the same band, and the cells of one can be expanded in any order.
 *
 * Invariant: between bands, `front` is the last distance of a band, every cell at `front` or less
 * has been expanded, and `long_delayed` holds the best step so far into each cell next to those.
 */
#include "grid/wave/wave.h"

_Static_assert(2 * UINT8_MAX + 1 < BUCKETS, "the queue spans the bands that one step can cross");

/* Bands are counted from the least distance, INT32_MIN. */
static int64_t band_of(const gr_wave *wave, int64_t distance)
{
    return (int64_t)((uint64_t)(distance - INT32_MIN) / wave->grid->straight);
}

static int64_t start_of_band(const gr_wave *wave, int64_t band)
{
    return band * wave->grid->straight + INT32_MIN;
}

/*
 * A step whose distance does not fit is queued too. The flood has overflowed if the step's cell is
 * still unreached when its turn comes.
 */
static inline void take_step(gr_wave *wave, uint32_t index, gr_direction direction,
                             int64_t distance)
{
    if (distance < known_distance(wave, index)) {
        wave->queue[wave->logged] = index;
        wave->logged += !wave->nearness[index];
        wave->nearness[index] = (uint32_t)nearness_of(distance);
        if (wave_is_threat(wave, index))
            return;
    } else if (wave->nearness[index]) {
        return;
    }
    bucket_queue_push(&wave->long_delayed, band_of(wave, distance),
                      index << STEP_SHIFT | direction);
}

static inline bool expand(gr_wave *wave, uint32_t index, unsigned directions)
{
    const gr_grid *grid = wave->grid;
    const int64_t distance = known_distance(wave, index);
    if (!wave_reserve_steps(wave, 1) || !bucket_queue_reserve(&wave->long_delayed, GR_DIRECTIONS))
        return false;

    for (; directions; directions &= directions - 1) {
        const gr_direction direction = first_direction(directions);
        const uint32_t next = index + grid->offsets[direction];
        if (!wave->mask || wave_distance(wave->mask, next) != GR_UNREACHED)
            take_step(wave, next, direction,
                      distance + (int64_t)grid_step_cost(grid, direction) * grid->costs[next]);
    }
    wave->head = wave->tail = wave->logged;
    return true;
}

static bool has_source_by(const gr_wave *wave, int64_t distance)
{
    return wave->pending_count > 0 && wave->sources[wave->pending_count - 1].value <= distance;
}

static bool expand_band(gr_wave *wave, int64_t band)
{
    const int64_t start = start_of_band(wave, band);

    /* Pruning relies on a route through a neighbour, which a mask may have excluded. */
    const bool pruned = !wave->mask && !pruning_drops_ties(wave->grid);

    wave->front = start_of_band(wave, band + 1) - 1;
    wave->is_vast |= wave->front > MAX_SAFE_DISTANCE;
    while (has_source_by(wave, wave->front)) {
        const struct wave_source source = wave->sources[--wave->pending_count];
        if (known_distance(wave, source.index) == source.value &&
            !wave_is_threat(wave, source.index) &&
            !expand(wave, source.index, grid_steps(wave->grid, source.index)))
            return false;
    }
    while (bucket_queue_has_key(&wave->long_delayed, band)) {
        const uint32_t step = bucket_queue_pop(&wave->long_delayed, band);
        const uint32_t index = step >> STEP_SHIFT;
        const unsigned directions = pruned ? pruned_unequal_steps(&wave->pruning, wave->grid, index,
                                                                  step & STEP_DIRECTION_MASK)
                                           : grid_steps(wave->grid, index);

        if (!wave->nearness[index])
            wave->overflowed = true;
        else if (known_distance(wave, index) >= start && !wave_is_threat(wave, index) &&
                 !expand(wave, index, directions))
            return false;
    }
    return true;
}

/* Returns the next band that has a step or a source, or INT64_MAX. */
static int64_t next_band(const gr_wave *wave)
{
    const int64_t queued =
        wave->long_delayed.count > 0
            ? bucket_queue_min_key(&wave->long_delayed, band_of(wave, wave->front + 1))
            : INT64_MAX;
    const int64_t source = wave->pending_count > 0
                               ? band_of(wave, wave->sources[wave->pending_count - 1].value)
                               : INT64_MAX;
    return queued < source ? queued : source;
}

bool gr_wave_advance_by_bands(gr_wave *wave, int64_t until, uint32_t goal)
{
    /* Without a limit it goes on past the greatest distance, to learn whether a cell overflows. */
    while (until == GR_UNREACHED || wave->front < until) {
        if (wave->nearness[goal] && known_distance(wave, goal) <= wave->front)
            break;

        const int64_t band = next_band(wave);
        if (band == INT64_MAX) {
            wave->front = GR_UNREACHED;
            break;
        }
        if (!expand_band(wave, band))
            return false;
    }
    return true;
}
