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
    const gr_rect bounds = chart->bounds;

    *scout = (gr_scout){
        .chart = chart,
        .distances = malloc((size_t)bounds.w * (size_t)bounds.h * sizeof *scout->distances),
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

static void reach(gr_scout *scout, gr_point cell, int64_t distance)
{
    uint32_t *bucket = &scout->buckets[(uint64_t)distance % SCOUT_BUCKETS];

    gr_chart_at(scout->chart, cell)->marks |= CHART_REACHED;
    scout->distances[gr_chart_index(scout->chart, cell)] = (uint16_t)distance;
    scout->reached[scout->count++] = (gr_scouted){cell, *bucket};
    *bucket = (uint32_t)scout->count;
    scout->waiting++;
}

gr_status gr_scout_start(gr_scout *scout, gr_point from)
{
    for (size_t i = 0; i < scout->count; i++)
        gr_chart_at(scout->chart, scout->reached[i].cell)->marks = CHART_SEEN;
    memset(scout->buckets, 0, sizeof scout->buckets);
    scout->count = scout->waiting = 0;
    scout->distance = 0;
    if (!make_room(scout, 1))
        return GR_NO_MEMORY;
    reach(scout, from, 0);
    return GR_OK;
}

gr_status gr_scout_next(gr_scout *scout, int64_t limit, gr_point *cell)
{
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
        const gr_point to = gr_neighbour(taken.cell, (gr_direction)__builtin_ctz(ways));
        if (!(gr_chart_at(scout->chart, to)->marks & CHART_REACHED))
            reach(scout, to, scout->distance + gr_grid_cost(scout->chart->grid, to));
    }
    *cell = taken.cell;
    return GR_OK;
}

size_t gr_scout_steps(const gr_scout *scout, gr_point from, gr_point steps[GR_DIRECTIONS])
{
    const uint16_t here = scout->distances[gr_chart_index(scout->chart, from)];
    size_t count = 0;

    for (unsigned ways = gr_chart_steps(scout->chart, from); ways; ways &= ways - 1) {
        const gr_point to = gr_neighbour(from, (gr_direction)__builtin_ctz(ways));
        if (gr_chart_at(scout->chart, to)->marks & CHART_ON_WAY &&
            scout->distances[gr_chart_index(scout->chart, to)] ==
                (uint16_t)(here + gr_grid_cost(scout->chart->grid, to)))
            steps[count++] = to;
    }
    return count;
}

void gr_scout_aim(gr_scout *scout, gr_point target)
{
    size_t i = scout->count - 1;

    while (!gr_point_equal(scout->reached[i].cell, target))
        i--;
    gr_chart_at(scout->chart, target)->marks |= CHART_ON_WAY;
    while (i-- > 0) {
        gr_point steps[GR_DIRECTIONS];
        if (gr_scout_steps(scout, scout->reached[i].cell, steps) > 0)
            gr_chart_at(scout->chart, scout->reached[i].cell)->marks |= CHART_ON_WAY;
    }
}
