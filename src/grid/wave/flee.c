/*
 * Flee maps. A fugitive that only climbed the threat's wave would end in the nearest dead end. So
 * each local maximum of that wave is a refuge, with a value of -1.5 times its distance from the
 * threat, and the flee map is a flood from all refuges. A far refuge can then outweigh a near one,
 * even if the route to it passes the threat.
 *
 * The flood gives a value to the threat's own cells, its sources, but does not go on from them, and
 * no step leads into them. So a fugitive passes a threat only where there is room to go round.
 */
#include "grid/wave/wave.h"

struct flee_build {
    gr_wave *wave;
    const gr_wave *threat;
    gr_status status;
};

/*
 * Returns when the threat can first strike at a cell. The cell's own cost is left out, or every
 * costly cell would be a refuge.
 */
static int64_t arrival_time(const gr_wave *threat, uint32_t index)
{
    const gr_grid *grid = threat->grid;
    const int64_t extra = grid->costs[index] - 1;
    const unsigned entries = extra > 0 && !grid_has_equal_steps(grid)
                                 ? gr_wave_directions_down(threat, grid_point(grid, index))
                                 : 0;
    const bool only_diagonal = entries && !(entries & CARDINAL_DIRECTIONS);

    return wave_distance(threat, index) - extra * (only_diagonal ? grid->diagonal : grid->straight);
}

/* Whether no step that a fugitive may take leads further from the threat. */
static bool is_refuge(const gr_wave *wave, const gr_wave *threat, uint32_t index)
{
    const gr_grid *grid = threat->grid;

    for (unsigned rest = grid_steps(grid, index); rest; rest &= rest - 1) {
        const uint32_t next = index + grid->offsets[first_direction(rest)];
        if (wave_distance(threat, next) != GR_UNREACHED &&
            arrival_time(threat, next) > arrival_time(threat, index) && !wave_is_threat(wave, next))
            return false;
    }
    return grid->costs[index] > 0; /* it may have been made solid since the threat's flood */
}

static bool add_if_refuge(void *context, gr_point cell, int32_t distance)
{
    struct flee_build *build = context;
    const uint32_t index = grid_index(build->threat->grid, cell);

    (void)distance;
    if (is_refuge(build->wave, build->threat, index))
        build->status =
            gr_wave_add_source(build->wave, cell, -arrival_time(build->threat, index) * 3 / 2);
    return build->status == GR_OK;
}

static int lower_index_first(const void *first, const void *second)
{
    const uint32_t *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

/* The flee map keeps its own list of the threat's sources, since that wave may be flooded again. */
static bool copy_threats(gr_wave *wave, const gr_wave *threat)
{
    const size_t count = threat->source_count;
    uint32_t *threats =
        gr_array_reserve(wave->threats, &wave->threat_capacity, count + 1, sizeof *threats);
    if (!threats)
        return false;

    for (size_t i = 0; i < count; i++)
        threats[i] = threat->sources[i].index;
    qsort(threats, count, sizeof *threats, lower_index_first);
    wave->threats = threats;
    wave->threat_count = count;
    return true;
}

gr_status gr_wave_flee(gr_wave *wave, const gr_wave *threat)
{
    struct flee_build build = {wave, threat, GR_OK};

    gr_wave_clear(wave);
    if (!threat || threat == wave || threat->grid != wave->grid)
        return GR_INVALID;
    if (!copy_threats(wave, threat))
        return GR_NO_MEMORY;
    wave->mask = threat;
    gr_wave_visit(threat, add_if_refuge, &build);
    return gr_wave_run(wave, build.status, 0);
}
