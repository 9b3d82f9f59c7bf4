/*
 * The explorer's wave. Every step into a cell costs the same, so the first one found is on a
 * shortest route, and each cell is queued only once.
 */
#include "grid/explore/known_wave.h"

bool gr_known_wave_init(struct known_wave *wave, struct known_cells *known)
{
    *wave = (struct known_wave){
        .known = known,
        .distances = malloc(known->grid->size * sizeof *wave->distances),
    };
    return wave->distances != NULL;
}

void gr_known_wave_destroy(struct known_wave *wave)
{
    free(wave->distances);
    free(wave->reached);
    free(wave->queue.links);
}

static bool reserve(struct known_wave *wave, size_t cells)
{
    uint32_t *reached =
        gr_array_reserve(wave->reached, &wave->capacity, wave->count + cells, sizeof *reached);
    if (reached)
        wave->reached = reached;
    return reached && bucket_queue_reserve(&wave->queue, cells);
}

static void enqueue(struct known_wave *wave, uint32_t cell, int64_t distance)
{
    wave->known->cells[cell].flags |= CELL_REACHED;
    wave->distances[cell] = (uint16_t)distance;
    wave->reached[wave->count++] = cell;
    bucket_queue_push(&wave->queue, distance, cell);
}

gr_status gr_known_wave_start(struct known_wave *wave, uint32_t from)
{
    for (size_t i = 0; i < wave->count; i++)
        wave->known->cells[wave->reached[i]].flags = CELL_SEEN;
    bucket_queue_clear(&wave->queue);
    wave->count = 0;
    wave->distance = 0;
    if (!reserve(wave, 1))
        return GR_NO_MEMORY;
    enqueue(wave, from, 0);
    return GR_OK;
}

gr_status gr_known_wave_next(struct known_wave *wave, int64_t limit, uint32_t *cell)
{
    const gr_grid *grid = wave->known->grid;

    if (wave->queue.count == 0)
        return GR_NO_PATH;
    wave->distance = bucket_queue_min_key(&wave->queue, wave->distance);
    if (wave->distance > limit)
        return GR_NO_PATH;
    if (!reserve(wave, GR_DIRECTIONS))
        return GR_NO_MEMORY;

    const uint32_t taken = bucket_queue_pop(&wave->queue, wave->distance);
    for (unsigned directions = known_steps(wave->known, taken); directions;
         directions &= directions - 1) {
        const uint32_t to = taken + grid->offsets[first_direction(directions)];
        if (!(wave->known->cells[to].flags & CELL_REACHED))
            enqueue(wave, to, wave->distance + grid->costs[to]);
    }
    *cell = taken;
    return GR_OK;
}

size_t gr_known_wave_steps(const struct known_wave *wave, uint32_t from,
                           uint32_t steps[GR_DIRECTIONS])
{
    const gr_grid *grid = wave->known->grid;
    const uint16_t here = wave->distances[from];
    size_t count = 0;

    for (unsigned directions = known_steps(wave->known, from); directions;
         directions &= directions - 1) {
        const uint32_t to = from + grid->offsets[first_direction(directions)];
        if (wave->known->cells[to].flags & CELL_ON_ROUTE &&
            wave->distances[to] == (uint16_t)(here + grid->costs[to]))
            steps[count++] = to;
    }
    return count;
}

void gr_known_wave_mark_routes(struct known_wave *wave, uint32_t target)
{
    size_t i = wave->count - 1;

    while (wave->reached[i] != target)
        i--;
    wave->known->cells[target].flags |= CELL_ON_ROUTE;
    while (i-- > 0) {
        uint32_t steps[GR_DIRECTIONS];
        if (gr_known_wave_steps(wave, wave->reached[i], steps) > 0)
            wave->known->cells[wave->reached[i]].flags |= CELL_ON_ROUTE;
    }
}
