/*
 * The explorer's wave. A cell costs the same from every side, so the first way found into it is a
 * shortest one, and it is queued only once.
 */
#include "lib/scout.h"

#include <stdlib.h>
#include <string.h>

#include "lib/array.h"

bool gr_scout_open(gr_scout *scout, gr_chart *chart)
{
    *scout = (gr_scout){
        .chart = chart,
        .distances = malloc(chart->grid->size * sizeof *scout->distances),
    };
    return scout->distances != NULL;
}

void gr_scout_close(gr_scout *scout)
{
    free(scout->distances);
    free(scout->reached);
}

static bool make_room(gr_scout *scout, size_t cells)
{
    gr_scouted *reached =
        gr_array_reserve(scout->reached, &scout->capacity, scout->count + cells, sizeof *reached);
    if (reached)
        scout->reached = reached;
    return reached != NULL;
}

static void reach(gr_scout *scout, uint32_t cell, int64_t distance)
{
    uint32_t *bucket = &scout->buckets[(uint64_t)distance % SCOUT_BUCKETS];

    scout->chart->cells[cell].marks |= CHART_REACHED;
    scout->distances[cell] = (uint16_t)distance;
    scout->reached[scout->count++] = (gr_scouted){cell, *bucket};
    *bucket = (uint32_t)scout->count;
    scout->waiting++;
}

gr_status gr_scout_start(gr_scout *scout, uint32_t from)
{
    for (size_t i = 0; i < scout->count; i++)
        scout->chart->cells[scout->reached[i].cell].marks = CHART_SEEN;
    memset(scout->buckets, 0, sizeof scout->buckets);
    scout->count = scout->waiting = 0;
    scout->distance = 0;
    if (!make_room(scout, 1))
        return GR_NO_MEMORY;
    reach(scout, from, 0);
    return GR_OK;
}

gr_status gr_scout_next(gr_scout *scout, int64_t limit, uint32_t *cell)
{
    const gr_grid *grid = scout->chart->grid;

    if (scout->waiting == 0)
        return GR_NO_PATH;
    while (!scout->buckets[(uint64_t)scout->distance % SCOUT_BUCKETS])
        scout->distance++;
    if (scout->distance > limit)
        return GR_NO_PATH;
    if (!make_room(scout, GR_DIRECTIONS))
        return GR_NO_MEMORY;

    uint32_t *bucket = &scout->buckets[(uint64_t)scout->distance % SCOUT_BUCKETS];
    const gr_scouted taken = scout->reached[*bucket - 1];
    *bucket = taken.next;
    scout->waiting--;

    for (unsigned ways = gr_chart_steps(scout->chart, taken.cell); ways; ways &= ways - 1) {
        const uint32_t to = taken.cell + grid->offsets[first_way(ways)];
        if (!(scout->chart->cells[to].marks & CHART_REACHED))
            reach(scout, to, scout->distance + grid->costs[to]);
    }
    *cell = taken.cell;
    return GR_OK;
}

size_t gr_scout_steps(const gr_scout *scout, uint32_t from, uint32_t steps[GR_DIRECTIONS])
{
    const gr_grid *grid = scout->chart->grid;
    const uint16_t here = scout->distances[from];
    size_t count = 0;

    for (unsigned ways = gr_chart_steps(scout->chart, from); ways; ways &= ways - 1) {
        const uint32_t to = from + grid->offsets[first_way(ways)];
        if (scout->chart->cells[to].marks & CHART_ON_WAY &&
            scout->distances[to] == (uint16_t)(here + grid->costs[to]))
            steps[count++] = to;
    }
    return count;
}

void gr_scout_aim(gr_scout *scout, uint32_t target)
{
    size_t i = scout->count - 1;

    while (scout->reached[i].cell != target)
        i--;
    scout->chart->cells[target].marks |= CHART_ON_WAY;
    while (i-- > 0) {
        uint32_t steps[GR_DIRECTIONS];
        if (gr_scout_steps(scout, scout->reached[i].cell, steps) > 0)
            scout->chart->cells[scout->reached[i].cell].marks |= CHART_ON_WAY;
    }
}
