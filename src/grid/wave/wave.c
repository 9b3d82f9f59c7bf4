/* Starts floods, and resumes them. */
#include "grid/wave/wave.h"

gr_wave *gr_wave_new(const gr_grid *grid)
{
    gr_wave *wave = grid ? calloc(1, sizeof *wave) : NULL;
    if (!wave)
        return NULL;

    wave->grid = grid;
    wave->nearness = calloc(grid->size, sizeof *wave->nearness);
    if (!wave->nearness) {
        free(wave);
        return NULL;
    }
    gr_pruning_derive(&wave->pruning, grid);
    fans_lay_out(&wave->fans, (int32_t)grid->stride);
    return wave;
}

void gr_wave_free(gr_wave *wave)
{
    if (!wave)
        return;
    free(wave->nearness);
    free(wave->queue);
    free(wave->lingering);
    free(wave->waiting.links);
    free(wave->seeds);
    free(wave);
}

void gr_wave_clear(gr_wave *wave)
{
    if (wave_is_broad(wave))
        memset(wave->nearness, 0, wave->grid->size * sizeof *wave->nearness);
    else
        for (size_t i = 0; i < wave->logged; i++)
            wave->nearness[wave->queue[i]] = 0;

    buckets_clear(&wave->waiting);
    wave->logged = wave->head = wave->tail = wave->lingering_count = wave->seed_count = 0;
    wave->log_dropped = wave->overflowed = wave->resumable = false;
    wave->front = (int64_t)INT32_MIN - 1;
    wave->seeds_are_level = true;
    wave->fence = NULL;
}

gr_status gr_wave_seed(gr_wave *wave, gr_point cell, int64_t value)
{
    const gr_status status = grid_admits(wave->grid, cell);
    if (status != GR_OK)
        return status;
    if (value < INT32_MIN || value >= GR_UNREACHED)
        return GR_OVERFLOW;
    const uint32_t index = grid_index(wave->grid, cell);
    if (value >= known_distance(wave, index))
        return GR_OK;

    struct seed *seeds =
        gr_array_reserve(wave->seeds, &wave->seed_capacity, wave->seed_count + 1, sizeof *seeds);
    if (!seeds)
        return GR_NO_MEMORY;
    wave->seeds = seeds;
    if (!gr_wave_make_room(wave, 1))
        return GR_NO_MEMORY;

    seeds[wave->seed_count++] = (struct seed){index, (int32_t)value};
    wave->seeds_are_level &= value == seeds[0].value;
    if (!wave->nearness[index])
        wave->queue[wave->logged++] = index;
    wave->head = wave->tail = wave->logged;
    wave->nearness[index] = (uint32_t)nearness_of(value);
    return GR_OK;
}

static int greater_value_first(const void *first, const void *second)
{
    const struct seed *a = first, *b = second;
    return (a->value < b->value) - (a->value > b->value);
}

static int32_t furthest_within(int32_t limit)
{
    return limit ? limit : GR_UNREACHED;
}

static gr_status fail(gr_wave *wave, gr_status status)
{
    gr_wave_clear(wave);
    return status;
}

gr_status gr_wave_run(gr_wave *wave, gr_status seeded, int32_t limit)
{
    if (seeded != GR_OK)
        return fail(wave, seeded);

    if (!wave->seeds_are_level)
        qsort(wave->seeds, wave->seed_count, sizeof *wave->seeds, greater_value_first);
    wave->horizon = furthest_within(limit);
    if (!gr_wave_spread(wave, wave->horizon, NOWHERE))
        return fail(wave, GR_NO_MEMORY);
    return wave->overflowed && limit == 0 ? fail(wave, GR_OVERFLOW) : GR_OK;
}

gr_status gr_wave_flood(gr_wave *wave, const gr_point *sources, size_t count, int32_t limit)
{
    gr_status status = limit >= 0 && (sources || count == 0) ? GR_OK : GR_INVALID;

    gr_wave_clear(wave);
    for (size_t i = 0; status == GR_OK && i < count; i++)
        status = gr_wave_seed(wave, sources[i], 0);
    return gr_wave_run(wave, status, limit);
}

gr_status gr_wave_flood_from(gr_wave *wave, const gr_source *sources, size_t count, int32_t limit)
{
    gr_status status = sources || count == 0 ? GR_OK : GR_INVALID;

    gr_wave_clear(wave);
    for (size_t i = 0; status == GR_OK && i < count; i++)
        status = gr_wave_seed(wave, sources[i].cell, sources[i].value);
    return gr_wave_run(wave, status, limit);
}

/* Makes the wave a flood from `source` that has got as far as it may have. */
static gr_status resume(gr_wave *wave, gr_point source)
{
    if (wave->resumable && wave->edition == wave->grid->edition &&
        gr_point_equal(wave->source, source))
        return GR_OK;

    gr_wave_clear(wave);
    const gr_status status = gr_wave_seed(wave, source, 0);
    wave->resumable = status == GR_OK;
    wave->source = source;
    wave->edition = wave->grid->edition;
    wave->horizon = 0;
    return status;
}

gr_status gr_wave_reach(gr_wave *wave, gr_point source, gr_point cell, int32_t limit)
{
    gr_status status = limit >= 0 ? resume(wave, source) : fail(wave, GR_INVALID);
    if (status == GR_OK)
        status = grid_admits(wave->grid, cell);
    if (status != GR_OK)
        return status;

    const int32_t furthest = furthest_within(limit);
    if (fewest_steps(wave->grid->moves, source, cell) > furthest)
        return GR_NO_PATH;

    const uint32_t goal = grid_index(wave->grid, cell);
    if (!gr_wave_spread(wave, furthest, goal))
        return fail(wave, GR_NO_MEMORY);
    const int32_t distance = known_distance(wave, goal);
    if (distance == GR_UNREACHED || distance > furthest)
        return wave->overflowed && limit == 0 ? GR_OVERFLOW : GR_NO_PATH;

    /* A costly cell has its distance before some cells that are nearer. */
    if (!gr_wave_spread(wave, distance, NOWHERE))
        return fail(wave, GR_NO_MEMORY);
    if (distance > wave->horizon)
        wave->horizon = distance;
    return GR_OK;
}
