/* Moves a wave's front: the inner loops of every flood. */
#include "lib/wave.h"

enum { LEAST_QUEUE = 1024 };

typedef uint32_t half_fan __attribute__((vector_size(4 * sizeof(uint32_t))));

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
 * Writes the steps out of a cell, and returns how many there are. It always writes all eight
 * places, so that it has no branch: the caller moves the queue's end over those that it wants.
 */
static inline size_t fan_out(const gr_wave *wave, uint32_t *end, uint32_t index, unsigned ways)
{
    half_fan first, second;

    memcpy(&first, wave->fans[ways], sizeof first);
    memcpy(&second, wave->fans[ways] + 4, sizeof second);
    first += index << STEP_SHIFT;
    second += index << STEP_SHIFT;
    memcpy(end, &first, sizeof first);
    memcpy(end + 4, &second, sizeof second);
    return wave->fan_sizes[ways];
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
            tail += fan_out(wave, tail, index, ways) & -is_new;
        }
    } while (head < tail && wave->front < until && !nearness[goal] &&
             has_room(wave, (size_t)(tail - queue), (size_t)(tail - head)));

    wave->logged = (size_t)(log - queue);
    wave->head = (size_t)(head - queue);
    wave->tail = (size_t)(tail - queue);
}

/* Takes the steps into cells that are costly or sources, or come near overflow, one at a time. */
static void enter_with_care(gr_wave *wave, uint32_t step)
{
    const uint32_t index = step >> STEP_SHIFT;
    const int64_t distance = wave->front - 1 + wave->grid->costs[index];

    if (wave->fence && wave_distance(wave->fence, index) == GR_UNREACHED)
        return;
    if (distance >= known_distance(wave, index)) {
        wave->overflowed |= !wave->nearness[index];
        return;
    }
    if (!wave->nearness[index])
        wave->queue[wave->logged++] = index;
    wave->nearness[index] = (uint32_t)nearness_of(distance);
    buckets_push(&wave->waiting, distance, step);
}

/*
 * Takes one front over cells of any cost. Those that cost 1 go as in a plain front. Steps into the
 * others are set aside at the end of the room, again without a branch, and taken afterwards.
 */
static void take_costly_front(gr_wave *wave)
{
    const gr_grid *grid = wave->grid;
    const uint32_t near = (uint32_t)nearness_of(++wave->front);
    uint32_t *nearness = wave->nearness, *queue = wave->queue;
    uint32_t *log = queue + wave->logged, *head = queue + wave->head, *tail = queue + wave->tail;
    uint32_t *const last = queue + wave->capacity - 1, *aside = last;

    for (const uint32_t *end = tail; head < end; head++) {
        const uint32_t step = *head, index = step >> STEP_SHIFT, before = nearness[index];
        const unsigned ways = steps_onward(&wave->pruning, grid, index, step & STEP_DIRECTION);
        const size_t is_nearer = before < near;
        const size_t is_plain = (before | (grid->costs[index] ^ 1U)) == 0;

        nearness[index] = before | (near & (uint32_t)-is_plain);
        *log = index;
        log += is_plain;
        *aside = step;
        aside -= is_nearer - is_plain;
        tail += fan_out(wave, tail, index, ways) & -is_plain;
    }
    wave->logged = (size_t)(log - queue);
    wave->head = (size_t)(head - queue);
    wave->tail = (size_t)(tail - queue);
    while (aside < last)
        enter_with_care(wave, *++aside);
}

static void take_front_with_care(gr_wave *wave)
{
    wave->front++;
    while (wave->head < wave->tail)
        enter_with_care(wave, wave->queue[wave->head++]);
}

/* Takes at least one front, in the fastest way that is right. */
static bool take_fronts(gr_wave *wave, int64_t until, uint32_t goal)
{
    const size_t steps = wave->tail - wave->head;
    const int64_t last_distance = GR_UNREACHED - 1;
    const bool needs_care = wave->fence || wave->front == last_distance;

    /* One cell more leaves room for the steps set aside. */
    if (!gr_wave_make_room(wave, steps + 1))
        return false;
    if (!needs_care && wave->grid->costly_count == 0 && wave->seeds_are_level) {
        take_plain_fronts(wave, until < last_distance ? until : last_distance, goal);
        return true;
    }

    if (!buckets_reserve(&wave->waiting, steps))
        return false;
    if (needs_care)
        take_front_with_care(wave);
    else
        take_costly_front(wave);
    return true;
}

/* Queues the steps out of the cells that have waited for the front. */
static bool release_waiting(gr_wave *wave)
{
    const gr_grid *grid = wave->grid;

    if (!gr_wave_make_room(wave, wave->waiting.count))
        return false;
    while (buckets_hold(&wave->waiting, wave->front)) {
        const uint32_t step = buckets_pop(&wave->waiting, wave->front), index = step >> STEP_SHIFT;
        /* Pruning counts on other cells to take a step, and a fence may shut those out. */
        const unsigned ways =
            wave->fence ? grid_steps(grid, index)
                        : steps_onward(&wave->pruning, grid, index, step & STEP_DIRECTION);
        wave->tail += fan_out(wave, wave->queue + wave->tail, index, ways);
    }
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
            wave->tail +=
                fan_out(wave, wave->queue + wave->tail, index, grid_steps(wave->grid, index));
    }
    return true;
}

/* Moves an empty front to the next distance at which anything waits, but not past `until`. */
static void skip_ahead(gr_wave *wave, int64_t until)
{
    if (wave->seed_count > 0 && wave->seeds[wave->seed_count - 1].value < until)
        until = wave->seeds[wave->seed_count - 1].value;

    const int64_t next = wave->waiting.count ? buckets_least(&wave->waiting, wave->front) : until;
    wave->front = next < until ? next : until;
}

bool gr_wave_spread(gr_wave *wave, int64_t until, uint32_t goal)
{
    while (wave->front < until && !wave->nearness[goal]) {
        if (wave->head == wave->tail)
            skip_ahead(wave, until);
        else if (!take_fronts(wave, until, goal))
            return false;
        if (!release_waiting(wave) || !release_seeds(wave))
            return false;
    }
    return true;
}
