/* Advances a wave's front. These are the inner loops of every flood. */
#include "grid/specialised.h"
#include "grid/wave/wave.h"

enum {
    MIN_QUEUE = 1024,
    MAX_SHORT_DELAY = 8 /* in fronts; a longer delay is cheaper in the bucket queue */
};

/* Moves the queued steps down over those already taken, and grows the queue if it is still full. */
bool gr_wave_compact_queue(gr_wave *wave, size_t cells)
{
    if (wave_is_large(wave)) {
        wave->log_dropped = true;
        wave->logged = 0;
    }

    const size_t steps = wave->tail - wave->head;
    const size_t needed = wave->logged + steps + cells * GR_DIRECTIONS + MIN_QUEUE;
    uint32_t *queue = gr_array_reserve(wave->queue, &wave->capacity, needed, sizeof *queue);
    if (!queue)
        return false;

    memmove(queue + wave->logged, queue + wave->head, steps * sizeof *queue);
    wave->queue = queue;
    wave->head = wave->logged;
    wave->tail = wave->logged + steps;
    return true;
}

/*
 * Advances through as many fronts as the queue has room for. Every open cell must cost 1, and the
 * sources must be equal. The processor cannot predict whether a cell is new, so that is used as a
 * mask rather than in a branch.
 */
SPECIALISED void advance_uniform_as(gr_wave *wave, int64_t until, uint32_t goal, bool four_way,
                                    bool keeps_log)
{
    const uint8_t *open_neighbours = wave->grid->open_neighbours;
    uint32_t *nearness = wave->nearness, *queue = wave->queue;
    uint32_t *log = queue + wave->logged, *head = queue + wave->head, *tail = queue + wave->tail;

    do {
        const uint32_t near = (uint32_t)nearness_of(++wave->front);
        for (const uint32_t *end = tail; head < end; head++) {
            const uint32_t step = *head, index = step >> STEP_SHIFT, before = nearness[index];
            const unsigned directions =
                wave->pruning.kept_legal[step & STEP_DIRECTION_MASK][open_neighbours[index]];
            const size_t is_new = before < near;

            nearness[index] = before < near ? near : before;
            if (keeps_log) {
                *log = index;
                log += is_new;
            }
            tail += (four_way ? write_few_steps : write_steps)(&wave->batches, tail, index,
                                                               directions) &
                    -is_new;
        }
    } while (head < tail && wave->front < until && !nearness[goal] &&
             wave_has_room(wave, (size_t)(tail - queue), (size_t)(tail - head)));

    wave->logged = (size_t)(log - queue);
    wave->head = (size_t)(head - queue);
    wave->tail = (size_t)(tail - queue);
}

static void advance_uniform(gr_wave *wave, int64_t until, uint32_t goal)
{
    if (!wave->log_dropped)
        advance_uniform_as(wave, until, goal, false, true);
    else if (wave->grid->moves == GR_MOVES_4)
        advance_uniform_as(wave, until, goal, true, false);
    else
        advance_uniform_as(wave, until, goal, false, false);
}

/* Takes the queued steps into cells of any cost, and adds each new cell to the delayed list. */
static void enter_cells(gr_wave *wave)
{
    const uint8_t *costs = wave->grid->costs;
    const uint32_t front_nearness = (uint32_t)nearness_of(wave->front);
    const uint32_t *tail = wave->queue + wave->tail;
    uint32_t *nearness = wave->nearness, *log = wave->queue + wave->logged;
    uint32_t *delayed = wave->delayed + wave->delayed_count;
    size_t entered = 0;

    for (const uint32_t *head = wave->queue + wave->head; head < tail; head++) {
        const uint32_t step = *head, index = step >> STEP_SHIFT;
        const uint32_t before = nearness[index], near = front_nearness - costs[index];

        nearness[index] = before < near ? near : before;
        log[entered] = index;
        delayed[entered] = step;
        entered += before == 0;
    }
    wave->logged += entered;
    wave->delayed_count += entered;
}

/* Does as enter_cells, for a flee map, or a flood that has unequal sources or may overflow. */
static void enter_cells_checked(gr_wave *wave)
{
    wave->is_vast |= wave->head < wave->tail && wave->front >= MAX_SAFE_DISTANCE;
    for (size_t i = wave->head; i < wave->tail; i++) {
        const uint32_t step = wave->queue[i], index = step >> STEP_SHIFT;
        const int64_t distance = wave->front + wave->grid->costs[index];

        if (wave->mask && wave_distance(wave->mask, index) == GR_UNREACHED)
            continue;
        if (distance >= known_distance(wave, index)) {
            wave->overflowed |= !wave->nearness[index];
            continue;
        }
        if (!wave->nearness[index])
            wave->queue[wave->logged++] = index;
        wave->nearness[index] = (uint32_t)nearness_of(distance);
        if (!wave_is_threat(wave, index))
            wave->delayed[wave->delayed_count++] = step;
    }
}

/* Queues the steps out of each delayed cell that the front has reached. The others stay delayed. */
static void expand_cells(gr_wave *wave)
{
    const uint32_t near = (uint32_t)nearness_of(wave->front), *nearness = wave->nearness;
    const uint32_t *end = wave->delayed + wave->delayed_count;
    uint32_t *staying = wave->delayed, *tail = wave->queue + wave->tail;
    const gr_grid *grid = wave->grid;

    /* Pruning relies on a route through a neighbour, which a mask may have excluded. */
    const bool pruned = !wave->mask;

    for (const uint32_t *each = wave->delayed; each < end; each++) {
        const uint32_t step = *each, index = step >> STEP_SHIFT, delay = near - nearness[index];
        if (__builtin_expect(delay > MAX_SHORT_DELAY, 0)) {
            bucket_queue_push(&wave->long_delayed, wave->front + delay, step);
            continue;
        }
        const unsigned directions =
            pruned ? pruned_steps(&wave->pruning, grid, index, step & STEP_DIRECTION_MASK)
                   : grid_steps(grid, index);
        tail += write_steps(&wave->batches, tail, index, directions) & -(size_t)(delay == 0);
        *staying = step;
        staying += delay != 0;
    }
    wave->delayed_count = (size_t)(staying - wave->delayed);
    wave->tail = (size_t)(tail - wave->queue);
}

static bool reserve_delayed(gr_wave *wave, size_t more)
{
    uint32_t *delayed = gr_array_reserve(wave->delayed, &wave->delayed_capacity,
                                         wave->delayed_count + more + 1, sizeof *delayed);
    if (delayed)
        wave->delayed = delayed;
    return delayed != NULL;
}

/* Advances the front by one, over cells of any cost. */
static bool advance_weighted(gr_wave *wave, bool needs_checks)
{
    if (!reserve_delayed(wave, wave->tail - wave->head))
        return false;
    if (needs_checks)
        enter_cells_checked(wave);
    else
        enter_cells(wave);
    wave->head = wave->tail;
    wave->front++;

    while (bucket_queue_has_key(&wave->long_delayed, wave->front)) {
        if (!reserve_delayed(wave, 1))
            return false;
        wave->delayed[wave->delayed_count++] = bucket_queue_pop(&wave->long_delayed, wave->front);
    }
    if (!wave_reserve_steps(wave, wave->delayed_count + 1) ||
        !bucket_queue_reserve(&wave->long_delayed, wave->delayed_count))
        return false;
    expand_cells(wave);
    return true;
}

/* Advances by at least one front, with the fastest loop that is correct for this flood. */
static bool advance_fronts(gr_wave *wave, int64_t until, uint32_t goal)
{
    const bool needs_checks =
        wave->mask || !wave->sources_are_equal || wave->front >= MAX_SAFE_DISTANCE;

    if (needs_checks || wave->grid->costly_count > 0)
        return advance_weighted(wave, needs_checks);
    if (!wave_reserve_steps(wave, wave->tail - wave->head + 1))
        return false;
    advance_uniform(wave, until < MAX_SAFE_DISTANCE ? until : MAX_SAFE_DISTANCE, goal);
    return true;
}

/* Queues every step out of each source at the front, unless it was reached at a lower value. */
static bool expand_sources(gr_wave *wave)
{
    while (wave->pending_count > 0 && wave->sources[wave->pending_count - 1].value == wave->front) {
        const uint32_t index = wave->sources[--wave->pending_count].index;
        if (!wave_reserve_steps(wave, 1))
            return false;
        if (known_distance(wave, index) == wave->front && !wave_is_threat(wave, index))
            wave->tail += write_steps(&wave->batches, wave->queue + wave->tail, index,
                                      grid_steps(wave->grid, index));
    }
    return true;
}

/* Moves an empty front to just before the next source, the next delayed cell or `until`. */
static void skip_empty_fronts(gr_wave *wave, int64_t until)
{
    if (wave->pending_count > 0 && wave->sources[wave->pending_count - 1].value < until)
        until = wave->sources[wave->pending_count - 1].value;

    const int64_t next =
        wave->long_delayed.count ? bucket_queue_min_key(&wave->long_delayed, wave->front) : until;
    wave->front = (next < until ? next : until) - 1;
}

bool gr_wave_advance(gr_wave *wave, int64_t until, uint32_t goal)
{
    if (wave->grid->diagonal > 1)
        return gr_wave_advance_by_bands(wave, until, goal);
    while (wave->front < until && !wave->nearness[goal]) {
        if (wave->head == wave->tail && wave->delayed_count == 0)
            skip_empty_fronts(wave, until);
        if (!advance_fronts(wave, until, goal) || !expand_sources(wave))
            return false;
    }
    return true;
}
