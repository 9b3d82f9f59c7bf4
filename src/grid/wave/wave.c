/* Starts floods, and carries on from them where it can. */
#include "grid/wave/wave.h"

/* On a grid of so few cells, a flood without a limit is not worth logging. */
enum { MAX_SMALL_GRID = 8192 };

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
    free(wave->repairs);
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
    wave->log_dropped = wave->overflowed = wave->is_vast = wave->is_sealed = false;
    wave->origin = FROM_OTHER;
    wave->version = wave->grid->version;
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
    if (!wave_reserve_steps(wave, 1))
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
    wave->log_dropped |= limit == 0 && !wave->mask && wave->grid->size <= MAX_SMALL_GRID;
    if (!gr_wave_advance(wave, wave->max_distance, NO_GOAL))
        return fail(wave, GR_NO_MEMORY);
    return wave->overflowed && limit == 0 ? fail(wave, GR_OVERFLOW) : GR_OK;
}

/* Whether the wave's sources are these open cells. It has listed each only the first time. */
static bool has_sources(const gr_wave *wave, const gr_point *sources, size_t count)
{
    size_t matched = 0;

    for (size_t i = 0; i < count; i++) {
        if (grid_check_open(wave->grid, sources[i]) != GR_OK)
            return false;
        const uint32_t index = grid_index(wave->grid, sources[i]);
        if (known_distance(wave, index) != 0)
            return false;
        matched += matched < wave->source_count && wave->sources[matched].index == index;
    }
    return matched == wave->source_count;
}

gr_status gr_wave_flood(gr_wave *wave, const gr_point *sources, size_t count, int32_t limit)
{
    if (limit < 0 || (!sources && count > 0))
        return fail(wave, GR_INVALID);

    gr_status status = GR_NO_PATH;
    if (wave->origin == FROM_FLOOD && wave->limit == limit && has_sources(wave, sources, count))
        status = gr_wave_repair(wave, limit_or_max(limit));
    if (status != GR_NO_PATH)
        return status == GR_OK ? GR_OK : fail(wave, status);

    gr_wave_clear(wave);
    wave->origin = FROM_FLOOD;
    wave->limit = limit;
    status = GR_OK;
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

static gr_status start_reaching(gr_wave *wave, gr_point source)
{
    gr_wave_clear(wave);
    const gr_status status = gr_wave_add_source(wave, source, 0);
    wave->origin = status == GR_OK ? FROM_REACH : FROM_OTHER;
    wave->max_distance = 0;
    return status;
}

/* Keeps the wave if it is, or can be made, a valid flood from `source`. Otherwise it starts one. */
static gr_status resume(gr_wave *wave, gr_point source)
{
    if (wave->origin != FROM_REACH || wave->front < 0 || !has_sources(wave, &source, 1))
        return start_reaching(wave, source);

    const gr_status status =
        gr_wave_repair(wave, (int32_t)(wave->front < GR_UNREACHED ? wave->front : GR_UNREACHED));
    if (status == GR_NO_PATH)
        return start_reaching(wave, source);
    return status == GR_OK ? GR_OK : fail(wave, status);
}

/* Makes a cell's distance known, if it is within `furthest`. */
static gr_status advance_to(gr_wave *wave, gr_point source, uint32_t goal, int32_t furthest)
{
    if (wave->is_sealed) {
        if (known_distance(wave, goal) <= wave->front || wave->front >= furthest ||
            wave->front > MAX_SAFE_DISTANCE)
            return GR_OK;
        const gr_status status = start_reaching(wave, source);
        if (status != GR_OK)
            return status;
    }

    /* A costly cell gets its distance early, so some nearer cells may still be missing. */
    if (!gr_wave_advance(wave, furthest, goal))
        return fail(wave, GR_NO_MEMORY);
    const int32_t distance = known_distance(wave, goal);
    if (wave->front < distance && !gr_wave_advance(wave, min_i32(distance, furthest), NO_GOAL))
        return fail(wave, GR_NO_MEMORY);
    return GR_OK;
}

gr_status gr_wave_reach(gr_wave *wave, gr_point source, gr_point cell, int32_t limit)
{
    const gr_grid *grid = wave->grid;
    gr_status status = limit >= 0 ? resume(wave, source) : fail(wave, GR_INVALID);
    if (status == GR_OK)
        status = grid_check_open(grid, cell);
    if (status != GR_OK)
        return status;

    const int32_t furthest = limit_or_max(limit);
    if (fewest_steps(grid->moves, source, cell) * (int32_t)grid->straight > furthest)
        return GR_NO_PATH;
    status = advance_to(wave, source, grid_index(grid, cell), furthest);
    if (status != GR_OK)
        return status;

    const int32_t distance = known_distance(wave, grid_index(grid, cell));
    if (distance == GR_UNREACHED || distance > furthest || distance > wave->front)
        return wave->overflowed && limit == 0 ? GR_OVERFLOW : GR_NO_PATH;
    wave->max_distance = max_i32(wave->max_distance, distance);
    return GR_OK;
}
