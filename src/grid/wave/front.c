/* Moves a wave's front: the inner loops of every flood. */
#include "grid/wave/wave.h"

enum {
    LEAST_QUEUE = 1024,
    MOST_LINGERING = 8 /* fronts; for a longer wait, a bucket is cheaper than a look at each */
};

static bool has_room(const gr_wave *wave, size_t tail, size_t cells)
{
    return tail + cells * GR_DIRECTIONS <= wave->capacity;
}

/* Closes the gap of spent steps, and grows the queue if that is not enough. */
static bool repack(gr_wave *wave, size_t cells)
{
    if (wave_is_broad(wave)) {
        wave->log_dropped = true;
        wave->logged = 0;
    }

    const size_t steps = wave->tail - wave->head;
    const size_t needed = wave->logged + steps + cells * GR_DIRECTIONS + LEAST_QUEUE;
    uint32_t *queue = gr_array_reserve(wave->queue, &wave->capacity, needed, sizeof *queue);
    if (!queue)
        return false;

    memmove(queue + wave->logged, queue + wave->head, steps * sizeof *queue);
    wave->queue = queue;
    wave->head = wave->logged;
    wave->tail = wave->logged + steps;
    return true;
}

bool gr_wave_make_room(gr_wave *wave, size_t cells)
{
    return has_room(wave, wave->tail, cells) || repack(wave, cells);
}

/*
 * Takes front after front while there is room, where all cells cost 1 and the sources are level.
 * Whether a cell is new cannot be predicted, so that is used as a number and never as a branch.
 */
static void take_plain_fronts(gr_wave *wave, int64_t until, uint32_t goal)
{
    const uint8_t *open_around = wave->grid->open_around;
    uint32_t *nearness = wave->nearness, *queue = wave->queue;
    uint32_t *log = queue + wave->logged, *head = queue + wave->head, *tail = queue + wave->tail;

    do {
        const uint32_t near = (uint32_t)nearness_of(++wave->front);
        for (const uint32_t *end = tail; head < end; head++) {
            const uint32_t step = *head, index = step >> STEP_SHIFT, before = nearness[index];
            const unsigned ways = wave->pruning.onward[step & STEP_DIRECTION][open_around[index]];
            const size_t is_new = before < near;

            nearness[index] = before < near ? near : before;
            *log = index;
            log += is_new;
            tail += fan_out(&wave->fans, tail, index, ways) & -is_new;
        }
    } while (head < tail && wave->front < until && !nearness[goal] &&
             has_room(wave, (size_t)(tail - queue), (size_t)(tail - head)));

    wave->logged = (size_t)(log - queue);
    wave->head = (size_t)(head - queue);
    wave->tail = (size_t)(tail - queue);
}

/* Takes a front's steps into cells of any cost, and lets those into new cells linger. */
static void enter_cells(gr_wave *wave)
{
    const uint8_t *costs = wave->grid->costs;
    const uint32_t behind = (uint32_t)nearness_of(wave->front);
    const uint32_t *tail = wave->queue + wave->tail;
    uint32_t *nearness = wave->nearness, *log = wave->queue + wave->logged;
    uint32_t *lingering = wave->lingering + wave->lingering_count;
    size_t entered = 0;

    for (const uint32_t *head = wave->queue + wave->head; head < tail; head++) {
        const uint32_t step = *head, index = step >> STEP_SHIFT;
        const uint32_t before = nearness[index], near = behind - costs[index];

        nearness[index] = before < near ? near : before;
        log[entered] = index;
        lingering[entered] = step;
        entered += before == 0;
    }
    wave->logged += entered;
    wave->lingering_count += entered;
}

/* The same, for a flood that may meet a fence, overtake a source, or overflow. */
static void enter_cells_with_care(gr_wave *wave)
{
    for (size_t i = wave->head; i < wave->tail; i++) {
        const uint32_t step = wave->queue[i], index = step >> STEP_SHIFT;
        const int64_t distance = wave->front + wave->grid->costs[index];

        if (wave->fence && wave_distance(wave->fence, index) == GR_UNREACHED)
            continue;
        if (distance >= known_distance(wave, index)) {
            wave->overflowed |= !wave->nearness[index];
            continue;
        }
        if (!wave->nearness[index])
            wave->queue[wave->logged++] = index;
        wave->nearness[index] = (uint32_t)nearness_of(distance);
        wave->lingering[wave->lingering_count++] = step;
    }
}

/* Queues the steps out of the lingering cells that the front has come to. The others stay. */
static void leave_cells(gr_wave *wave)
{
    const uint32_t near = (uint32_t)nearness_of(wave->front), *nearness = wave->nearness;
    const uint32_t *end = wave->lingering + wave->lingering_count;
    uint32_t *staying = wave->lingering, *tail = wave->queue + wave->tail;
    const gr_grid *grid = wave->grid;

    /* Pruning counts on other cells to take a step, and a fence may shut those out. */
    const bool pruned = !wave->fence;

    for (const uint32_t *each = wave->lingering; each < end; each++) {
        const uint32_t step = *each, index = step >> STEP_SHIFT, wait = near - nearness[index];
        if (__builtin_expect(wait > MOST_LINGERING, 0)) {
            buckets_push(&wave->waiting, wave->front + wait, step);
            continue;
        }
        const unsigned ways = pruned
                                  ? steps_onward(&wave->pruning, grid, index, step & STEP_DIRECTION)
                                  : grid_steps(grid, index);
        tail += fan_out(&wave->fans, tail, index, ways) & -(size_t)(wait == 0);
        *staying = step;
        staying += wait != 0;
    }
    wave->lingering_count = (size_t)(staying - wave->lingering);
    wave->tail = (size_t)(tail - wave->queue);
}

static bool reserve_lingering(gr_wave *wave, size_t more)
{
    uint32_t *lingering = gr_array_reserve(wave->lingering, &wave->lingering_capacity,
                                           wave->lingering_count + more + 1, sizeof *lingering);
    if (lingering)
        wave->lingering = lingering;
    return lingering != NULL;
}

/* Moves the front on by one, over cells of any cost. */
static bool take_costly_front(gr_wave *wave, bool needs_care)
{
    if (!reserve_lingering(wave, wave->tail - wave->head))
        return false;
    if (needs_care)
        enter_cells_with_care(wave);
    else
        enter_cells(wave);
    wave->head = wave->tail;
    wave->front++;

    while (buckets_hold(&wave->waiting, wave->front)) {
        if (!reserve_lingering(wave, 1))
            return false;
        wave->lingering[wave->lingering_count++] = buckets_pop(&wave->waiting, wave->front);
    }
    if (!gr_wave_make_room(wave, wave->lingering_count + 1) ||
        !buckets_reserve(&wave->waiting, wave->lingering_count))
        return false;
    leave_cells(wave);
    return true;
}

/* Takes at least one front, in the fastest way that is right. */
static bool take_fronts(gr_wave *wave, int64_t until, uint32_t goal)
{
    const int64_t last_safe = GR_UNREACHED - UINT8_MAX - 1;
    const bool needs_care = wave->fence || !wave->seeds_are_level || wave->front >= last_safe;

    if (needs_care || wave->grid->costly_count > 0)
        return take_costly_front(wave, needs_care);
    if (!gr_wave_make_room(wave, wave->tail - wave->head + 1))
        return false;
    take_plain_fronts(wave, until < last_safe ? until : last_safe, goal);
    return true;
}

/* Queues every step out of the sources at the front, unless a better way has come to them. */
static bool release_seeds(gr_wave *wave)
{
    while (wave->seed_count > 0 && wave->seeds[wave->seed_count - 1].value == wave->front) {
        const uint32_t index = wave->seeds[--wave->seed_count].index;
        if (!gr_wave_make_room(wave, 1))
            return false;
        if (known_distance(wave, index) == wave->front)
            wave->tail += fan_out(&wave->fans, wave->queue + wave->tail, index,
                                  grid_steps(wave->grid, index));
    }
    return true;
}

/* Moves an idle front to just short of whatever comes next: a source, a waiting cell or the end. */
static void skip_ahead(gr_wave *wave, int64_t until)
{
    if (wave->seed_count > 0 && wave->seeds[wave->seed_count - 1].value < until)
        until = wave->seeds[wave->seed_count - 1].value;

    const int64_t next = wave->waiting.count ? buckets_least(&wave->waiting, wave->front) : until;
    wave->front = (next < until ? next : until) - 1;
}

bool gr_wave_spread(gr_wave *wave, int64_t until, uint32_t goal)
{
    while (wave->front < until && !wave->nearness[goal]) {
        if (wave->head == wave->tail && wave->lingering_count == 0)
            skip_ahead(wave, until);
        if (!take_fronts(wave, until, goal) || !release_seeds(wave))
            return false;
    }
    return true;
}
