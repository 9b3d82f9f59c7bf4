/* Reads a wave: its distances, and the steps that lead down it. */
#include "grid/wave/wave.h"

int32_t gr_wave_distance(const gr_wave *wave, gr_point cell)
{
    return grid_holds(wave->grid, cell) ? wave_distance(wave, grid_index(wave->grid, cell))
                                        : GR_UNREACHED;
}

void gr_wave_visit(const gr_wave *wave, gr_wave_visitor *visit, void *context)
{
    const bool broad = wave_is_broad(wave);
    const size_t count = broad ? wave->grid->size : wave->logged;

    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = broad ? i : wave->queue[i];
        const int32_t distance = wave_distance(wave, index);
        if (distance != GR_UNREACHED && !visit(context, grid_point(wave->grid, index), distance))
            return;
    }
}

/* The set of steps back to the cells from which the flood could have entered this one. */
static unsigned steps_down(const gr_wave *wave, gr_point from)
{
    const gr_grid *grid = wave->grid;
    const int64_t distance = gr_wave_distance(wave, from);
    if (distance == GR_UNREACHED || grid_admits(grid, from) != GR_OK)
        return 0; /* it may have been filled in since the flood */

    const uint32_t index = grid_index(grid, from);
    const int64_t wanted = distance - grid->costs[index];
    unsigned ways = 0;
    for (unsigned way = 0; way < GR_DIRECTIONS; way++)
        ways |= (unsigned)(known_distance(wave, index + grid->offsets[way]) == wanted) << way;
    return ways & grid_steps(grid, index);
}

enum leaning { ACROSS, ALONG, VEER, VEER_BACK, LEANINGS };

/* Whichever way the goal lies, the two that veer choose diagonals on opposite sides of it. */
static const uint8_t preferences[LEANINGS][GR_DIRECTIONS] = {
    [ACROSS] = {GR_EAST, GR_WEST, GR_SOUTH, GR_NORTH, GR_SOUTH_EAST, GR_NORTH_WEST, GR_SOUTH_WEST,
                GR_NORTH_EAST},
    [ALONG] = {GR_SOUTH, GR_NORTH, GR_EAST, GR_WEST, GR_NORTH_EAST, GR_SOUTH_WEST, GR_NORTH_WEST,
               GR_SOUTH_EAST},
    [VEER] = {GR_SOUTH_EAST, GR_SOUTH_WEST, GR_NORTH_EAST, GR_NORTH_WEST, GR_EAST, GR_WEST,
              GR_SOUTH, GR_NORTH},
    [VEER_BACK] = {GR_NORTH_WEST, GR_NORTH_EAST, GR_SOUTH_WEST, GR_SOUTH_EAST, GR_SOUTH, GR_NORTH,
                   GR_EAST, GR_WEST},
};

/*
 * A row for each hunter, and a column for each front. Every row changes axis, so that nobody walks
 * an L. Each has its own mix, so that hunters drift apart: the first holds its course, the next two
 * take a flank each, and the last runs between.
 */
enum { GAITS = 4, BEATS = 4 };
static const enum leaning gaits[GAITS][BEATS] = {
    {ACROSS, ALONG, ACROSS, ALONG},
    {VEER, ACROSS, VEER, ALONG},
    {VEER_BACK, ALONG, VEER_BACK, ACROSS},
    {ALONG, VEER, ALONG, ACROSS},
};

size_t gr_wave_steps(const gr_wave *wave, gr_point from, uint32_t hunter,
                     gr_point steps[GR_DIRECTIONS])
{
    const uint32_t beat = (uint32_t)gr_wave_distance(wave, from) + hunter / GAITS;
    const uint8_t *way = preferences[gaits[hunter % GAITS][beat % BEATS]];
    size_t count = 0;

    for (unsigned left = steps_down(wave, from); left; left &= ~WAY(*way++))
        if (left & WAY(*way))
            steps[count++] = cell_beside(from, *way);
    return count;
}

gr_status gr_wave_step(const gr_wave *wave, gr_point from, uint32_t hunter, gr_point *next)
{
    gr_point steps[GR_DIRECTIONS];
    if (gr_wave_steps(wave, from, hunter, steps) == 0)
        return GR_NO_PATH;
    *next = steps[0];
    return GR_OK;
}

/* Ranks cells by their distance from the line, and then by their distance from its end. */
static int64_t straying(gr_point cell, gr_point start, gr_point goal)
{
    const int64_t dx = goal.x - cell.x, dy = goal.y - cell.y;
    const int64_t off_line = llabs(dx * (goal.y - start.y) - dy * (goal.x - start.x));
    return off_line << 32 | (dx * dx + dy * dy);
}

gr_status gr_wave_step_straight(const gr_wave *wave, gr_point from, gr_point start, gr_point goal,
                                gr_point *next)
{
    if (!grid_holds(wave->grid, start) || !grid_holds(wave->grid, goal))
        return GR_OUTSIDE;

    int64_t least = INT64_MAX;
    for (unsigned left = steps_down(wave, from); left; left &= left - 1) {
        const gr_point cell = cell_beside(from, first_way(left));
        const int64_t strays = straying(cell, start, goal);
        if (strays < least) {
            least = strays;
            *next = cell;
        }
    }
    return least < INT64_MAX ? GR_OK : GR_NO_PATH;
}
