/*
 * Routes over costs: A* as a wave of the steps that pruning.h keeps, with no branch on a cell.
 *
 * A step's promise is the least that a route through it can cost, were the cell that it enters to
 * cost 1. Steps are taken in order of promise. Any step into a cell costs the same, so the first is
 * the best. The steps out of a cell that costs 1 lose 0, 1 or 2 on its promise, as they lead
 * towards the goal, past it or away from it, so three lists hold them all. A costly cell waits in a
 * bucket until the promise has risen by the rest of its cost.
 */
#include "grid/path/path.h"

/*
 * A list is taken in bursts. Each starts from the newest few steps and runs first in, first out:
 * wide enough for the processor to overlap the steps, and narrow enough to head for the goal.
 */
enum { BURST_WIDTH = 16, BURST_LENGTH = 128 };

static inline unsigned clamped(int32_t value, int32_t most)
{
    return (unsigned)(lesser(greater(value, -most), most) + most);
}

/* From all cells of a zone round the goal, a step in a given direction loses the same. */
SPECIALISED unsigned zone_of(gr_moves moves, gr_point cell, gr_point goal)
{
    const int32_t dx = goal.x - cell.x, dy = goal.y - cell.y;

    if (moves == GR_MOVES_4)
        return clamped(dx, 1) * 3 + clamped(dy, 1);
    if (moves == GR_MOVES_HEX)
        return clamped(dx, 1) * 9 + clamped(dy, 1) * 3 + clamped(dx + dy, 1);
    return clamped(dx + dy, 2) * 5 + clamped(dx - dy, 2);
}

void gr_wading_derive(struct wading *wading, gr_moves moves)
{
    const int32_t reach = 3; /* every zone has a cell so near to the goal */
    const gr_point goal = {0, 0};

    fans_lay_out(&wading->fans, GR_MAX_SIDE);
    for (gr_point cell = {-reach, -reach}; cell.y <= reach; cell.y++)
        for (cell.x = -reach; cell.x <= reach; cell.x++)
            for (unsigned left = ways_in_reach(moves, ALL_WAYS); left; left &= left - 1) {
                const gr_direction way = first_way(left);
                const int32_t loss = 1 + fewest_steps(moves, cell_beside(cell, way), goal) -
                                     fewest_steps(moves, cell, goal);
                wading->ways[zone_of(moves, cell, goal)][loss] |= (uint8_t)WAY(way);
            }
}

static bool make_room(struct wading *wading, size_t cells)
{
    for (struct step_list *list = wading->lists; list < wading->lists + LOSSES; list++) {
        uint32_t *steps = gr_array_reserve(list->steps, &list->capacity,
                                           list->count + cells * GR_DIRECTIONS, sizeof *steps);
        if (!steps)
            return false;
        list->steps = steps;
    }
    return true;
}

/* The ends of the lists, while steps are being added. */
struct ends {
    uint32_t *of[LOSSES];
};

static inline struct ends ends_of(const struct wading *wading)
{
    const struct step_list *lists = wading->lists;
    return (struct ends){{lists[0].steps + lists[0].count, lists[1].steps + lists[1].count,
                          lists[2].steps + lists[2].count}};
}

static inline void set_ends(struct wading *wading, struct ends ends)
{
#pragma GCC unroll 3
    for (int loss = 0; loss < LOSSES; loss++)
        wading->lists[loss].count = (size_t)(ends.of[loss] - wading->lists[loss].steps);
}

SPECIALISED void list_steps(struct search search, struct ends *ends, uint32_t cell, unsigned ways)
{
    const struct wading *wading = &search.path->wading;
    const uint8_t *losing = wading->ways[zone_of(search.moves, unpacked(cell), search.goal)];

#pragma GCC unroll 3
    for (int loss = 0; loss < LOSSES; loss++)
        if (loss != 1 || search.moves != GR_MOVES_4)
            ends->of[loss] += fan_out(&wading->fans, ends->of[loss], cell, ways & losing[loss]);
}

SPECIALISED bool leave(struct search search, uint32_t cell, unsigned ways)
{
    struct wading *wading = &search.path->wading;
    if (!make_room(wading, 1))
        return false;

    struct ends ends = ends_of(wading);
    list_steps(search, &ends, cell, ways);
    set_ends(wading, ends);
    return true;
}

static inline uint32_t index_entered(const gr_grid *grid, uint32_t step)
{
    return grid_index(grid, unpacked(step >> STEP_SHIFT));
}

SPECIALISED unsigned ways_after(struct search search, uint32_t step)
{
    return steps_onward(&search.path->pruning, search.grid, index_entered(search.grid, step),
                        step & STEP_DIRECTION);
}

/* Whether a cell is new, or costly, cannot be predicted, so each is used as a number. */
SPECIALISED void take_burst(struct search search, int64_t promise)
{
    struct wading *wading = &search.path->wading;
    const struct step_list *list = &wading->lists[0];
    const uint8_t *costs = search.grid->costs;
    struct ends ends = ends_of(wading);
    uint32_t *const first = list->count > BURST_WIDTH ? ends.of[0] - BURST_WIDTH : list->steps;
    uint32_t *head = first, waiting[BURST_LENGTH];
    size_t waiting_count = 0;

    for (; head < ends.of[0] && head < first + BURST_LENGTH; head++) {
        const uint32_t step = *head, index = index_entered(search.grid, step);
        const uint32_t before = search.marks[index].stamp;
        const uint32_t after = search.stamp | 1 << RUN_SHIFT | (step & STEP_DIRECTION);
        const unsigned is_new = before<search.stamp, is_costly = costs[index]> 1;

        search.marks[index].stamp = before ^ ((before ^ after) & -is_new);
        waiting[waiting_count] = step;
        waiting_count += is_new & is_costly;
        list_steps(search, &ends, step >> STEP_SHIFT,
                   ways_after(search, step) & -(is_new & ~is_costly));
    }
    if (head < ends.of[0])
        memmove(first, head, (size_t)(ends.of[0] - head) * sizeof *head);
    ends.of[0] -= head - first;
    set_ends(wading, ends);

    for (size_t i = 0; i < waiting_count; i++)
        buckets_push(&search.path->frontier,
                     promise + costs[index_entered(search.grid, waiting[i])] - 1, waiting[i]);
}

/* Takes the steps that have one promise, until the goal is entered. GR_NO_PATH if it is not. */
SPECIALISED gr_status take_steps(struct search search, int64_t promise)
{
    struct wading *wading = &search.path->wading;
    struct buckets *waiting = &search.path->frontier;
    const struct mark *goal = &search.marks[grid_index(search.grid, search.goal)];

    while (buckets_hold(waiting, promise)) {
        const uint32_t step = buckets_pop(waiting, promise);
        if (!leave(search, step >> STEP_SHIFT, ways_after(search, step)))
            return GR_NO_MEMORY;
    }
    while (wading->lists[0].count > 0) {
        if (!make_room(wading, BURST_LENGTH) || !buckets_reserve(waiting, BURST_LENGTH))
            return GR_NO_MEMORY;
        take_burst(search, promise);
        if (goal->stamp >= search.stamp)
            return GR_OK;
    }
    return GR_NO_PATH;
}

/* Moves on to the next promise that any step or cell has. False if none is left. */
static bool raise_promise(gr_path *path, int64_t *promise)
{
    struct step_list *lists = path->wading.lists;
    const struct step_list spent = lists[0];

    lists[0] = lists[1];
    lists[1] = lists[2];
    lists[2] = spent;
    if (lists[0].count > 0 || lists[1].count > 0)
        ++*promise;
    else if (path->frontier.count > 0)
        *promise = buckets_least(&path->frontier, *promise);
    else
        return false;
    return true;
}

SPECIALISED gr_status wade(struct search search, gr_point from)
{
    const gr_grid *grid = search.grid;
    int64_t promise = fewest_steps(search.moves, from, search.goal);
    gr_status status;

    for (int loss = 0; loss < LOSSES; loss++)
        search.path->wading.lists[loss].count = 0;
    if (!leave(search, packed(from), grid_steps(grid, grid_index(grid, from))))
        return GR_NO_MEMORY;
    do
        status = take_steps(search, promise);
    while (status == GR_NO_PATH && raise_promise(search.path, &promise));
    if (status != GR_OK)
        return status;

    const int64_t cost = promise + grid->costs[grid_index(grid, search.goal)] - 1;
    if (cost >= GR_UNREACHED)
        return GR_OVERFLOW;
    search.path->cost = (int32_t)cost;
    return GR_OK;
}

gr_status gr_path_wade(gr_path *path, gr_point from, gr_point to)
{
    switch (path->grid->moves) {
    case GR_MOVES_4:
        return wade(search_for(path, to, GR_MOVES_4), from);
    case GR_MOVES_HEX:
        return wade(search_for(path, to, GR_MOVES_HEX), from);
    default: /* the two rules of eight moves differ only in the grid's tables */
        return wade(search_for(path, to, GR_MOVES_8), from);
    }
}
