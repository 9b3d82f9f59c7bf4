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
    gr_pruning_init(&wave->pruning, grid);
    step_batches_init(&wave->batches, (int32_t)grid->stride);
    return wave;
}

void gr_wave_free(gr_wave *wave)
{
    if (!wave)
        return;
    free(wave->nearness);
    free(wave->queue);
    free(wave->delayed);
    free(wave->long_delayed.links);
    free(wave->sources);
    free(wave->threats);
    free(wave);
}

void gr_wave_clear(gr_wave *wave)
{
    if (wave_is_large(wave))
        memset(wave->nearness, 0, wave->grid->size * sizeof *wave->nearness);
    else
        for (size_t i = 0; i < wave->logged; i++)
            wave->nearness[wave->queue[i]] = 0;

    bucket_queue_clear(&wave->long_delayed);
    wave->logged = wave->head = wave->tail = wave->delayed_count = 0;
    wave->source_count = wave->pending_count = wave->threat_count = 0;
    wave->log_dropped = wave->overflowed = wave->resumable = false;
    wave->front = (int64_t)INT32_MIN - 1;
    wave->sources_are_equal = true;
    wave->mask = NULL;
}

gr_status gr_wave_add_source(gr_wave *wave, gr_point cell, int64_t value)
{
    const gr_status status = grid_check_open(wave->grid, cell);
    if (status != GR_OK)
        return status;
    if (value < INT32_MIN || value >= GR_UNREACHED)
        return GR_OVERFLOW;
    const uint32_t index = grid_index(wave->grid, cell);
    if (value >= known_distance(wave, index))
        return GR_OK;

    struct wave_source *sources = gr_array_reserve(wave->sources, &wave->source_capacity,
                                                   wave->source_count + 1, sizeof *sources);
    if (!sources)
        return GR_NO_MEMORY;
    wave->sources = sources;
    if (!gr_wave_reserve_steps(wave, 1))
        return GR_NO_MEMORY;

    sources[wave->source_count++] = (struct wave_source){index, (int32_t)value};
    wave->pending_count++;
    wave->sources_are_equal &= value == sources[0].value;
    if (!wave->nearness[index])
        wave->queue[wave->logged++] = index;
    wave->head = wave->tail = wave->logged;
    wave->nearness[index] = (uint32_t)nearness_of(value);
    return GR_OK;
}

static int greater_value_first(const void *first, const void *second)
{
    const struct wave_source *a = first, *b = second;
    return (a->value < b->value) - (a->value > b->value);
}

static int32_t limit_or_max(int32_t limit)
{
    return limit ? limit : GR_UNREACHED;
}

static gr_status fail(gr_wave *wave, gr_status status)
{
    gr_wave_clear(wave);
    return status;
}

gr_status gr_wave_run(gr_wave *wave, gr_status source_status, int32_t limit)
{
    if (source_status != GR_OK)
        return fail(wave, source_status);

    if (!wave->sources_are_equal)
        qsort(wave->sources, wave->source_count, sizeof *wave->sources, greater_value_first);
    wave->max_distance = limit_or_max(limit);
    if (!gr_wave_advance(wave, wave->max_distance, NO_GOAL))
        return fail(wave, GR_NO_MEMORY);
    return wave->overflowed && limit == 0 ? fail(wave, GR_OVERFLOW) : GR_OK;
}

gr_status gr_wave_flood(gr_wave *wave, const gr_point *sources, size_t count, int32_t limit)
{
    gr_status status = limit >= 0 && (sources || count == 0) ? GR_OK : GR_INVALID;

    gr_wave_clear(wave);
    for (size_t i = 0; status == GR_OK && i < count; i++)
        status = gr_wave_add_source(wave, sources[i], 0);
    return gr_wave_run(wave, status, limit);
}

gr_status gr_wave_flood_from(gr_wave *wave, const gr_source *sources, size_t count, int32_t limit)
{
    gr_status status = sources || count == 0 ? GR_OK : GR_INVALID;

    gr_wave_clear(wave);
    for (size_t i = 0; status == GR_OK && i < count; i++)
        status = gr_wave_add_source(wave, sources[i].cell, sources[i].value);
    return gr_wave_run(wave, status, limit);
}

/* Keeps the wave if it is still a valid flood from `source`, and otherwise starts a new one. */
static gr_status resume(gr_wave *wave, gr_point source)
{
    if (wave->resumable && wave->version == wave->grid->version &&
        gr_point_equal(wave->source, source))
        return GR_OK;

    gr_wave_clear(wave);
    const gr_status status = gr_wave_add_source(wave, source, 0);
    wave->resumable = status == GR_OK;
    wave->source = source;
    wave->version = wave->grid->version;
    wave->max_distance = 0;
    return status;
}

gr_status gr_wave_reach(gr_wave *wave, gr_point source, gr_point cell, int32_t limit)
{
    gr_status status = limit >= 0 ? resume(wave, source) : fail(wave, GR_INVALID);
    if (status == GR_OK)
        status = grid_check_open(wave->grid, cell);
    if (status != GR_OK)
        return status;

    const int32_t furthest = limit_or_max(limit);
    if (fewest_steps(wave->grid->moves, source, cell) > furthest)
        return GR_NO_PATH;

    const uint32_t goal = grid_index(wave->grid, cell);
    if (!gr_wave_advance(wave, furthest, goal))
        return fail(wave, GR_NO_MEMORY);
    const int32_t distance = known_distance(wave, goal);
    if (distance == GR_UNREACHED || distance > furthest)
        return wave->overflowed && limit == 0 ? GR_OVERFLOW : GR_NO_PATH;

    /* A costly cell gets its distance early, so some nearer cells may still be missing. */
    if (!gr_wave_advance(wave, distance, NO_GOAL))
        return fail(wave, GR_NO_MEMORY);
    if (distance > wave->max_distance)
        wave->max_distance = distance;
    return GR_OK;
}
