/* Reads a wave: its distances, and the steps that lead down it. */
#include "grid/wave/wave.h"

int32_t gr_wave_distance(const gr_wave *wave, gr_point cell)
{
    return grid_stores(wave->grid, cell) ? wave_distance(wave, grid_index(wave->grid, cell))
                                         : GR_UNREACHED;
}

void gr_wave_visit(const gr_wave *wave, gr_wave_visitor *visit, void *context)
{
    const bool large = wave_is_large(wave);
    const size_t count = large ? wave->grid->size : wave->logged;

    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = large ? i : wave->queue[i];
        const int32_t distance = wave_distance(wave, index);
        if (distance != GR_UNREACHED && !visit(context, grid_point(wave->grid, index), distance))
            return;
    }
}

unsigned gr_wave_directions_down(const gr_wave *wave, gr_point from)
{
    const gr_grid *grid = wave->grid;
    const int64_t distance = gr_wave_distance(wave, from);
    if (distance == GR_UNREACHED || grid_check_open(grid, from) != GR_OK)
        return 0; /* the cell may have been made solid since the flood */

    const uint32_t index = grid_index(grid, from);
    const int64_t before_straight = distance - (int64_t)grid->straight * grid->costs[index];
    const int64_t before_diagonal = distance - (int64_t)grid->diagonal * grid->costs[index];
    unsigned directions = 0;
#pragma GCC unroll 8
    for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++)
        directions |= (unsigned)(known_distance(wave, index + grid->offsets[direction]) ==
                                 (direction < CARDINALS ? before_straight : before_diagonal))
                      << direction;
    directions &= grid_steps(grid, index);

    for (unsigned rest = wave->threat_count > 0 ? directions : 0; rest; rest &= rest - 1)
        if (wave_is_threat(wave, index + grid->offsets[first_direction(rest)]))
            directions &= ~DIRECTION_BIT(first_direction(rest));
    return directions;
}

enum step_order {
    HORIZONTAL_FIRST,
    VERTICAL_FIRST,
    DIAGONAL_FIRST,
    OTHER_DIAGONAL_FIRST,
    STEP_ORDERS
};

/* Wherever the goal lies, the two diagonal orders choose diagonals on opposite sides of it. */
static const uint8_t step_orders[STEP_ORDERS][GR_DIRECTIONS] = {
    [HORIZONTAL_FIRST] = {GR_EAST, GR_WEST, GR_SOUTH, GR_NORTH, GR_SOUTH_EAST, GR_NORTH_WEST,
                          GR_SOUTH_WEST, GR_NORTH_EAST},
    [VERTICAL_FIRST] = {GR_SOUTH, GR_NORTH, GR_EAST, GR_WEST, GR_NORTH_EAST, GR_SOUTH_WEST,
                        GR_NORTH_WEST, GR_SOUTH_EAST},
    [DIAGONAL_FIRST] = {GR_SOUTH_EAST, GR_SOUTH_WEST, GR_NORTH_EAST, GR_NORTH_WEST, GR_EAST,
                        GR_WEST, GR_SOUTH, GR_NORTH},
    [OTHER_DIAGONAL_FIRST] = {GR_NORTH_WEST, GR_NORTH_EAST, GR_SOUTH_WEST, GR_SOUTH_EAST, GR_SOUTH,
                              GR_NORTH, GR_EAST, GR_WEST},
};

/*
 * The order that each hunter (a row) uses at each front (a column). Every row alternates between
 * the axes, so that no hunter walks an L. The rows differ so that hunters spread out: the first
 * goes straight, the next two take a flank each, and the last runs between them.
 */
enum { ROTATIONS = 4, PHASES = 4 };
static const enum step_order rotations[ROTATIONS][PHASES] = {
    {HORIZONTAL_FIRST, VERTICAL_FIRST, HORIZONTAL_FIRST, VERTICAL_FIRST},
    {DIAGONAL_FIRST, HORIZONTAL_FIRST, DIAGONAL_FIRST, VERTICAL_FIRST},
    {OTHER_DIAGONAL_FIRST, VERTICAL_FIRST, OTHER_DIAGONAL_FIRST, HORIZONTAL_FIRST},
    {VERTICAL_FIRST, DIAGONAL_FIRST, VERTICAL_FIRST, HORIZONTAL_FIRST},
};

size_t gr_wave_steps(const gr_wave *wave, gr_point from, uint32_t hunter,
                     gr_point steps[GR_DIRECTIONS])
{
    const int32_t front = gr_wave_distance(wave, from) / (int32_t)wave->grid->straight;
    const uint32_t phase = (uint32_t)front + hunter / ROTATIONS;
    const uint8_t *direction = step_orders[rotations[hunter % ROTATIONS][phase % PHASES]];
    size_t count = 0;

    for (unsigned rest = gr_wave_directions_down(wave, from); rest;
         rest &= ~DIRECTION_BIT(*direction++))
        if (rest & DIRECTION_BIT(*direction))
            steps[count++] = neighbour_of(from, *direction);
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
