/*
 * A* for grids with costly cells and equal step costs, which it counts as 1. It queues the steps
 * that pruning.h keeps, and has no branch on a cell.
 *
 * Invariant: steps are taken in order of f cost, reckoned as if the cell entered cost 1. Every step
 * into a cell costs the same, so the first one taken is on a best route to it.
 *
 * A step out of a cell of cost 1 increases the f cost by 0, 1 or 2, as it leads towards the goal,
 * past it or away from it. So three lists hold all such steps, and no heap is needed. A costly cell
 * is delayed in a queue until the f cost has risen by the rest of its cost.
 */
#include "grid/path/path.h"

/*
 * A list is taken in bursts. A burst starts from the newest BURST_WIDTH steps and runs first in,
 * first out. That gives the processor independent steps to overlap, yet still heads for the goal.
 */
enum { BURST_WIDTH = 16, BURST_LENGTH = 128 };

enum { STEPS_PER_WORK = 4 }; /* these take about as long as A* does to expand a node */

/* Clamps a value to between -limit and limit, and counts it from 0. */
static inline unsigned clamp_to_index(int32_t value, int32_t limit)
{
    return (unsigned)(min_i32(max_i32(value, -limit), limit) + limit);
}

/* Returns a cell's zone. Within a zone, a given direction always has the same f increase. */
SPECIALISED unsigned zone_of(gr_moves moves, gr_point cell, gr_point goal)
{
    const int32_t dx = goal.x - cell.x, dy = goal.y - cell.y;

    if (moves == GR_MOVES_4)
        return clamp_to_index(dx, 1) * 3 + clamp_to_index(dy, 1);
    if (moves == GR_MOVES_HEX)
        return clamp_to_index(dx, 1) * 9 + clamp_to_index(dy, 1) * 3 + clamp_to_index(dx + dy, 1);
    return clamp_to_index(dx + dy, 2) * 5 + clamp_to_index(dx - dy, 2);
}

void gr_weighted_search_init(struct weighted_search *weighted, gr_moves moves)
{
    const int32_t radius = 3; /* every zone has a cell this near to the goal */
    const gr_point goal = {0, 0};

    step_batches_init(&weighted->batches, GR_MAX_SIDE);
    for (gr_point cell = {-radius, -radius}; cell.y <= radius; cell.y++)
        for (cell.x = -radius; cell.x <= radius; cell.x++)
            for (unsigned rest = allowed_directions(moves, ALL_DIRECTIONS); rest;
                 rest &= rest - 1) {
                const gr_direction direction = first_direction(rest);
                const int32_t f_increase =
                    1 + fewest_steps(moves, neighbour_of(cell, direction), goal) -
                    fewest_steps(moves, cell, goal);
                weighted->directions[zone_of(moves, cell, goal)][f_increase] |=
                    (uint8_t)DIRECTION_BIT(direction);
            }
}

static bool reserve_steps(struct weighted_search *weighted, size_t cells)
{
    for (struct step_list *list = weighted->lists; list < weighted->lists + F_INCREASES; list++) {
        uint32_t *steps = gr_array_reserve(list->steps, &list->capacity,
                                           list->count + cells * GR_DIRECTIONS, sizeof *steps);
        if (!steps)
            return false;
        list->steps = steps;
    }
    return true;
}

/* The ends of the lists, kept in registers while steps are appended. */
struct list_ends {
    uint32_t *of[F_INCREASES];
};

static inline struct list_ends get_ends(const struct weighted_search *weighted)
{
    const struct step_list *lists = weighted->lists;
    return (struct list_ends){{lists[0].steps + lists[0].count, lists[1].steps + lists[1].count,
                               lists[2].steps + lists[2].count}};
}

static inline void set_ends(struct weighted_search *weighted, struct list_ends ends)
{
#pragma GCC unroll 3
    for (int f_increase = 0; f_increase < F_INCREASES; f_increase++)
        weighted->lists[f_increase].count =
            (size_t)(ends.of[f_increase] - weighted->lists[f_increase].steps);
}

SPECIALISED void append_steps(struct search search, struct list_ends *ends, uint32_t cell,
                              unsigned directions)
{
    const struct weighted_search *weighted = &search.path->weighted;
    const uint8_t *by_increase =
        weighted->directions[zone_of(search.moves, unpack_cell(cell), search.goal)];

#pragma GCC unroll 3
    for (int f_increase = 0; f_increase < F_INCREASES; f_increase++)
        if (f_increase != 1 || search.moves != GR_MOVES_4)
            ends->of[f_increase] += write_steps(&weighted->batches, ends->of[f_increase], cell,
                                                directions & by_increase[f_increase]);
}

SPECIALISED bool expand(struct search search, uint32_t cell, unsigned directions)
{
    struct weighted_search *weighted = &search.path->weighted;
    if (!reserve_steps(weighted, 1))
        return false;

    struct list_ends ends = get_ends(weighted);
    append_steps(search, &ends, cell, directions);
    set_ends(weighted, ends);
    return true;
}

static inline uint32_t index_entered(const gr_grid *grid, uint32_t step)
{
    return grid_index(grid, unpack_cell(step >> STEP_SHIFT));
}

SPECIALISED unsigned pruned_steps_after(struct search search, uint32_t step)
{
    return pruned_steps(&search.path->pruning, search.grid, index_entered(search.grid, step),
                        step & STEP_DIRECTION_MASK);
}

/*
 * Takes one burst of steps from the first list. The processor cannot predict whether a cell is new
 * or costly, so both facts are used as masks rather than in branches. Returns how many it took.
 */
SPECIALISED int64_t run_burst(struct search search, int64_t f_cost)
{
    struct weighted_search *weighted = &search.path->weighted;
    const struct step_list *list = &weighted->lists[0];
    const uint8_t *costs = search.grid->costs;
    struct list_ends ends = get_ends(weighted);
    uint32_t *const first = list->count > BURST_WIDTH ? ends.of[0] - BURST_WIDTH : list->steps;
    uint32_t *head = first, delayed[BURST_LENGTH];
    size_t delayed_count = 0;

    for (; head < ends.of[0] && head < first + BURST_LENGTH; head++) {
        const uint32_t step = *head, index = index_entered(search.grid, step);
        const uint32_t before = search.nodes[index].stamp;
        const uint32_t after = search.stamp | (step & STEP_DIRECTION_MASK);
        const unsigned is_new = before < search.stamp;
        const unsigned is_costly = costs[index] > 1;

        search.nodes[index].stamp = before ^ ((before ^ after) & -is_new);
        delayed[delayed_count] = step;
        delayed_count += is_new & is_costly;
        append_steps(search, &ends, step >> STEP_SHIFT,
                     pruned_steps_after(search, step) & -(is_new & ~is_costly));
    }
    if (head < ends.of[0])
        memmove(first, head, (size_t)(ends.of[0] - head) * sizeof *head);
    ends.of[0] -= head - first;
    set_ends(weighted, ends);

    for (size_t i = 0; i < delayed_count; i++)
        bucket_queue_push(&search.path->queue,
                          f_cost + costs[index_entered(search.grid, delayed[i])] - 1, delayed[i]);
    return head - first;
}

static inline bool has_entered_goal(struct search search)
{
    return search.nodes[grid_index(search.grid, search.goal)].stamp >= search.stamp;
}

/* Takes the steps that have one f cost, until one enters the goal. */
SPECIALISED gr_status run_f_level(struct search search, int64_t f_cost)
{
    struct weighted_search *weighted = &search.path->weighted;
    struct bucket_queue *delayed = &search.path->queue;
    gr_status status = GR_OK;

    while (bucket_queue_has_key(delayed, f_cost)) {
        const uint32_t step = bucket_queue_pop(delayed, f_cost);
        if (!expand(search, step >> STEP_SHIFT, pruned_steps_after(search, step)))
            return GR_NO_MEMORY;
    }
    while (status == GR_OK && weighted->lists[0].count > 0 && !has_entered_goal(search)) {
        if (!reserve_steps(weighted, BURST_LENGTH) || !bucket_queue_reserve(delayed, BURST_LENGTH))
            return GR_NO_MEMORY;
        status = path_count_work(search.path, run_burst(search, f_cost) / STEPS_PER_WORK + 1);
    }
    return status;
}

/* Advances to the next f cost that any step or delayed cell has. False if there is none. */
static bool next_f_level(gr_path *path, int64_t *f_cost)
{
    struct step_list *lists = path->weighted.lists;
    const struct step_list emptied = lists[0];

    lists[0] = lists[1];
    lists[1] = lists[2];
    lists[2] = emptied;
    if (lists[0].count > 0 || lists[1].count > 0)
        ++*f_cost;
    else if (path->queue.count > 0)
        *f_cost = bucket_queue_min_key(&path->queue, *f_cost);
    else
        return false;
    return true;
}

SPECIALISED gr_status weighted_a_star(gr_path *path, gr_moves moves)
{
    const gr_grid *grid = path->grid;
    const gr_point from = path->query.from, to = path->query.to;
    const struct search search = begin_search(path, to, moves);
    int64_t f_cost = fewest_steps(moves, from, to);

    bucket_queue_clear(&path->queue);
    for (int f_increase = 0; f_increase < F_INCREASES; f_increase++)
        path->weighted.lists[f_increase].count = 0;
    search.nodes[grid_index(grid, from)].stamp = search.stamp;
    if (!expand(search, pack_cell(from), grid_steps(grid, grid_index(grid, from))))
        return GR_NO_MEMORY;

    for (;;) {
        const gr_status status = run_f_level(search, f_cost);
        if (status != GR_OK)
            return status;
        if (has_entered_goal(search))
            break;
        if (!next_f_level(path, &f_cost))
            return GR_NO_PATH;
    }
    path->cost = gr_point_equal(from, to)
                     ? 0
                     : (f_cost + grid->costs[grid_index(grid, to)] - 1) * grid->straight;
    return gr_path_trace_steps(path, from, to);
}

gr_status gr_path_search_weighted(gr_path *path)
{
    switch (path->grid->moves) {
    case GR_MOVES_4:
        return weighted_a_star(path, GR_MOVES_4);
    case GR_MOVES_HEX:
        return weighted_a_star(path, GR_MOVES_HEX);
    default: /* the two rules of eight moves differ only in the grid's tables */
        return weighted_a_star(path, GR_MOVES_8);
    }
}
