/*
 * The explorer's wave. A cell costs the same from every side, so the first way found into it is a
 * shortest one, and it is queued only once.
 */
#include "grid/explore/known_wave.h"

bool gr_scout_open(struct scout *scout, struct chart *chart)
{
    *scout = (struct scout){
        .chart = chart,
        .distances = malloc(chart->grid->size * sizeof *scout->distances),
    };
    return scout->distances != NULL;
}

void gr_scout_close(struct scout *scout)
{
    free(scout->distances);
    free(scout->reached);
    free(scout->waiting.links);
}

static bool make_room(struct scout *scout, size_t cells)
{
    uint32_t *reached =
        gr_array_reserve(scout->reached, &scout->capacity, scout->count + cells, sizeof *reached);
    if (reached)
        scout->reached = reached;
    return reached && buckets_reserve(&scout->waiting, cells);
}

static void reach(struct scout *scout, uint32_t cell, int64_t distance)
{
    scout->chart->cells[cell].marks |= CHART_REACHED;
    scout->distances[cell] = (uint16_t)distance;
    scout->reached[scout->count++] = cell;
    buckets_push(&scout->waiting, distance, cell);
}

gr_status gr_scout_start(struct scout *scout, uint32_t from)
{
    for (size_t i = 0; i < scout->count; i++)
        scout->chart->cells[scout->reached[i]].marks = CHART_SEEN;
    buckets_clear(&scout->waiting);
    scout->count = 0;
    scout->distance = 0;
    if (!make_room(scout, 1))
        return GR_NO_MEMORY;
    reach(scout, from, 0);
    return GR_OK;
}

gr_status gr_scout_next(struct scout *scout, int64_t limit, uint32_t *cell)
{
    const gr_grid *grid = scout->chart->grid;

    if (scout->waiting.count == 0)
        return GR_NO_PATH;
    scout->distance = buckets_least(&scout->waiting, scout->distance);
    if (scout->distance > limit)
        return GR_NO_PATH;
    if (!make_room(scout, GR_DIRECTIONS))
        return GR_NO_MEMORY;

    const uint32_t taken = buckets_pop(&scout->waiting, scout->distance);
    for (unsigned ways = chart_steps(scout->chart, taken); ways; ways &= ways - 1) {
        const uint32_t to = taken + grid->offsets[first_way(ways)];
        if (!(scout->chart->cells[to].marks & CHART_REACHED))
            reach(scout, to, scout->distance + grid->costs[to]);
    }
    *cell = taken;
    return GR_OK;
}

size_t gr_scout_steps(const struct scout *scout, uint32_t from, uint32_t steps[GR_DIRECTIONS])
{
    const gr_grid *grid = scout->chart->grid;
    const uint16_t here = scout->distances[from];
    size_t count = 0;

    for (unsigned ways = chart_steps(scout->chart, from); ways; ways &= ways - 1) {
        const uint32_t to = from + grid->offsets[first_way(ways)];
        if (scout->chart->cells[to].marks & CHART_ON_WAY &&
            scout->distances[to] == (uint16_t)(here + grid->costs[to]))
            steps[count++] = to;
    }
    return count;
}

void gr_scout_aim(struct scout *scout, uint32_t target)
{
    size_t i = scout->count - 1;

    while (scout->reached[i] != target)
        i--;
    scout->chart->cells[target].marks |= CHART_ON_WAY;
    while (i-- > 0) {
        uint32_t steps[GR_DIRECTIONS];
        if (gr_scout_steps(scout, scout->reached[i], steps) > 0)
            scout->chart->cells[scout->reached[i]].marks |= CHART_ON_WAY;
    }
}
