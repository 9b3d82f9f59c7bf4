/*
 * Flee maps. Merely climbing a threat's wave ends in the nearest dead end. So each place where that
 * climb could end is a refuge, worth half as much again as its distance from the threat, and the
 * map is a flood from them all. A far refuge then outweighs a near one, even past the threat.
 */
#include "grid/wave/wave.h"

struct flight {
    gr_wave *wave;
    const gr_wave *threat;
    gr_status status;
};

/* When the threat can strike at a cell. Its own cost is left out, or each puddle would be safe. */
static int64_t time_of_arrival(const gr_wave *threat, uint32_t index)
{
    return (int64_t)wave_distance(threat, index) - threat->grid->costs[index] + 1;
}

static bool is_refuge(const gr_wave *threat, uint32_t index)
{
    const gr_grid *grid = threat->grid;

    for (unsigned left = grid_steps(grid, index); left; left &= left - 1) {
        const uint32_t next = index + grid->offsets[first_way(left)];
        if (wave_distance(threat, next) != GR_UNREACHED &&
            time_of_arrival(threat, next) > time_of_arrival(threat, index))
            return false;
    }
    return grid->costs[index] > 0; /* it may have been filled in since the threat's flood */
}

static bool seed_if_refuge(void *context, gr_point cell, int32_t distance)
{
    struct flight *flight = context;
    const uint32_t index = grid_index(flight->threat->grid, cell);

    (void)distance;
    if (is_refuge(flight->threat, index))
        flight->status =
            gr_wave_seed(flight->wave, cell, -time_of_arrival(flight->threat, index) * 3 / 2);
    return flight->status == GR_OK;
}

gr_status gr_wave_flee(gr_wave *wave, const gr_wave *threat)
{
    struct flight flight = {wave, threat, GR_OK};

    gr_wave_clear(wave);
    if (!threat || threat == wave || threat->grid != wave->grid)
        return GR_INVALID;
    wave->fence = threat;
    gr_wave_visit(threat, seed_if_refuge, &flight);
    return gr_wave_run(wave, flight.status, 0);
}
