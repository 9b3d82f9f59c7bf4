/* Walks between two cells without a search, where little is in the way. */
#include "grid/legs.h"
#include "grid/path/path.h"

/* A leg in the course of being walked. */
struct course {
    struct leg leg;
    unsigned direction;
    uint32_t offset;
};

static inline struct course course_of(const gr_grid *grid, struct leg leg)
{
    return (struct course){leg, direction_bit_of(leg.step), leg_offset(leg, grid->stride)};
}

static inline bool can_follow(struct course course, unsigned legal)
{
    return course.leg.steps > 0 && legal & course.direction;
}

static inline gr_point follow(struct course *course, gr_point cell, uint32_t *index)
{
    course->leg.steps--;
    *index += course->offset;
    return (gr_point){cell.x + course->leg.step.x, cell.y + course->leg.step.y};
}

bool gr_direct_way_is_clear(const gr_grid *grid, gr_point from, gr_point to)
{
    const struct legs legs = split_into_legs(grid->moves, from, to);
    uint32_t index = grid_index(grid, from);

#pragma GCC unroll 2
    for (const struct leg *leg = legs.of; leg < legs.of + 2; leg++)
        for (struct course course = course_of(grid, *leg); course.leg.steps > 0;
             follow(&course, from, &index))
            if (!can_follow(course, grid_steps(grid, index)))
                return false;
    return true;
}

/*
 * A walk takes only steps that lose nothing: each lowers the least cost to the goal by all that it
 * costs. So a walk that arrives is a best route. It prefers the leg that has more steps left, which
 * keeps both ways round a pillar open until the end. A long walk backs out of a small dead end,
 * and all else gives up, so a failure has cost little beside the search that follows.
 */
enum { MAX_DEAD_ENDS = 6, STEPS_PER_DEAD_END = 40 };

struct walk {
    const gr_grid *grid;
    gr_point goal;
    gr_point *first, *last;

    /* The cells that it has backed out of since it last came further than ever. */
    gr_point dead_ends[MAX_DEAD_ENDS];
    size_t dead_count, most_dead;
    const gr_point *furthest;
};

/* Goes on for as long as the step of either leg is legal. */
static inline void walk_on(struct walk *walk)
{
    const gr_grid *grid = walk->grid;
    gr_point *last = walk->last, cell = *last;
    const struct legs legs = split_into_legs(grid->moves, cell, walk->goal);
    struct course first = course_of(grid, legs.of[0]), second = course_of(grid, legs.of[1]);

    for (uint32_t index = grid_index(grid, cell);; *++last = cell) {
        const unsigned legal = grid_steps(grid, index);
        if (can_follow(first, legal) &&
            (first.leg.steps >= second.leg.steps || !can_follow(second, legal)))
            cell = follow(&first, cell, &index);
        else if (can_follow(second, legal))
            cell = follow(&second, cell, &index);
        else
            break;
    }
    walk->last = last;
}

/* Returns the directions of the steps from a cell that lose nothing, legal or not. */
static unsigned lossless_directions(const gr_grid *grid, gr_point cell, gr_point goal)
{
    const struct legs legs = split_into_legs(grid->moves, cell, goal);
    const unsigned directions = leg_direction_bit(legs.of[0]) | leg_direction_bit(legs.of[1]);
    const gr_point on = legs.of[1].step;

    /* Where diagonals cost no more, two of them may stand in for two straight steps. */
    if (!has_diagonals(grid->moves) || !grid_has_equal_steps(grid) || legs.of[1].steps < 2)
        return directions;
    return directions | direction_bit_of((gr_point){on.x + on.y, on.y + on.x}) |
           direction_bit_of((gr_point){on.x - on.y, on.y - on.x});
}

/* Takes any step that loses nothing and does not lead into a known dead end. False if none does. */
static bool sidestep(struct walk *walk)
{
    const gr_point cell = *walk->last;
    unsigned directions = grid_steps(walk->grid, grid_index(walk->grid, cell)) &
                          lossless_directions(walk->grid, cell, walk->goal);

    for (const gr_point *dead = walk->dead_ends; dead < walk->dead_ends + walk->dead_count; dead++)
        if (fewest_steps(GR_MOVES_8, cell, *dead) == 1)
            directions &= ~direction_bit_of((gr_point){dead->x - cell.x, dead->y - cell.y});
    if (directions)
        *++walk->last = neighbour_of(cell, first_direction(directions));
    return directions != 0;
}

static bool back_up(struct walk *walk)
{
    if (walk->last > walk->furthest) {
        walk->furthest = walk->last;
        walk->dead_count = 0;
    }
    if (walk->last == walk->first || walk->dead_count == walk->most_dead)
        return false;
    walk->dead_ends[walk->dead_count++] = *walk->last--;
    return true;
}

gr_status gr_path_walk_direct(gr_path *path, int32_t *steps_left)
{
    const gr_grid *grid = path->grid;
    const gr_point from = path->query.from, to = path->query.to;
    const size_t steps = (size_t)fewest_steps(grid->moves, from, to);

    path->cost = least_cost(grid, grid->moves, from, to);
    if (gr_direct_way_is_clear(grid, from, to))
        return gr_path_trace_parents(path, false, START_NODE, to);
    if (!path_reserve_points(path, steps + 1))
        return GR_NO_MEMORY;

    struct walk walk = {grid,
                        to,
                        path->points,
                        path->points,
                        .furthest = path->points,
                        .most_dead =
                            (size_t)min_i32((int32_t)steps / STEPS_PER_DEAD_END, MAX_DEAD_ENDS)};
    const gr_point *const end = walk.first + steps;

    *walk.first = from;
    while (walk.last < end) {
        if (walk.last >= walk.furthest)
            walk_on(&walk);
        if (walk.last < end && !sidestep(&walk) && !back_up(&walk)) {
            *steps_left = (int32_t)(end - walk.furthest);
            return GR_NO_PATH;
        }
    }
    path->count = steps + 1;
    return GR_OK;
}
