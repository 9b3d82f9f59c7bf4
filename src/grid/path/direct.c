/* Walks the direct way between two cells, which needs no search. */
#include "grid/legs.h"
#include "grid/path/path.h"

bool gr_direct_way_is_clear(const gr_grid *grid, gr_point from, gr_point to)
{
    const struct legs legs = split_into_legs(grid->moves, from, to);
    uint32_t index = grid_index(grid, from);

    for (const struct leg *leg = legs.of; leg < legs.of + 2; leg++) {
        const unsigned direction = leg_direction_bit(*leg);
        const uint32_t offset = leg_offset(*leg, grid->stride);
        for (int32_t steps = leg->steps; steps > 0; steps--, index += offset)
            if (!(grid_steps(grid, index) & direction))
                return false;
    }
    return true;
}

/* Finds a legal step towards the goal that lowers the least cost by all that the step costs. */
static bool sidestep(const gr_grid *grid, gr_point *cell, gr_point goal)
{
    const uint32_t least = least_cost(grid, grid->moves, *cell, goal);
    const int32_t steps = fewest_steps(grid->moves, *cell, goal);

    for (unsigned rest = grid_steps(grid, grid_index(grid, *cell)); rest; rest &= rest - 1) {
        const gr_direction direction = first_direction(rest);
        const gr_point next = neighbour_of(*cell, direction);
        if (fewest_steps(grid->moves, next, goal) < steps &&
            grid_step_cost(grid, direction) + least_cost(grid, grid->moves, next, goal) == least) {
            *cell = next;
            return true;
        }
    }
    return false;
}

/* Adds the steps of a leg after `last`, as far as they are legal. Returns the new last point. */
static inline gr_point *walk_leg(const gr_grid *grid, struct leg leg, gr_point *last)
{
    const unsigned direction = leg_direction_bit(leg);
    const uint32_t offset = leg_offset(leg, grid->stride);
    gr_point cell = *last;

    for (uint32_t index = grid_index(grid, cell);
         leg.steps-- > 0 && grid_steps(grid, index) & direction; index += offset)
        *++last = cell = (gr_point){cell.x + leg.step.x, cell.y + leg.step.y};
    return last;
}

/*
 * Where the direct way is shut, the walk takes any other step that loses nothing. If it arrives,
 * its cost is the least that the two ends allow. It never backs up, so a failure has cost little.
 */
gr_status gr_path_walk_direct(gr_path *path)
{
    const gr_grid *grid = path->grid;
    const gr_point from = path->query.from, to = path->query.to;
    const size_t steps = (size_t)fewest_steps(grid->moves, from, to);
    if (!path_reserve_points(path, steps + 1))
        return GR_NO_MEMORY;

    gr_point *last = path->points, *const end = last + steps;
    *last = from;
    while (last < end) {
        const struct legs legs = split_into_legs(grid->moves, *last, to);
        const gr_point *const bend = last + legs.of[0].steps;

        last = walk_leg(grid, legs.of[0], last);
        if (last == bend)
            last = walk_leg(grid, legs.of[1], last);
        if (last < end) {
            last[1] = last[0];
            if (!sidestep(grid, ++last, to))
                return GR_NO_PATH;
        }
    }
    path->count = steps + 1;
    path->cost = least_cost(grid, grid->moves, from, to);
    return GR_OK;
}
