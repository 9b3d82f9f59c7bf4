/*
 * The explorer: which frontier to see next, and by which way.
 *
 * It is depth first. Frontiers near each step are stamped with the time, and it goes on from those
 * stamped last. Of them it prefers the outskirts and small pockets, which it would otherwise have
 * to come back for.
 */
#include <stdlib.h>

#include "grid/array.h"
#include "grid/explore/known_wave.h"

enum {
    TRAIL_REACH = 12, /* frontiers this near a step are stamped */
    DETOUR = 4        /* how much further than the nearest frontier a newer one may be */
};

/* A frontier's price, in quarters of a step. The cheapest is chosen. */
enum {
    PRICE_OF_STEP = 4,
    REWARD_FOR_OUTSKIRTS = 2, /* for each cell from the centre of all that is unseen */
    REWARD_FOR_POCKET = 8 * PRICE_OF_STEP
};

/* A stamp is a time, which is even, plus STOOD if the explorer has stood on the cell. */
enum { STOOD = 1, TICK = 2 };

struct leg {
    uint32_t cell;
    uint8_t cost; /* when it was planned */
};

struct gr_explorer {
    struct chart chart;
    struct scout scout;
    int32_t radius;

    uint32_t *stamps;
    uint32_t now;
    uint32_t trail_age; /* the time since the restart. Stamps that old are forgotten. */

    struct leg *plan; /* from where it was made to the target */
    size_t plan_length, plan_capacity;
    size_t progress;  /* the leg that was last chosen */
    uint64_t edition; /* of the grid, at the last step */
    bool has_news;    /* something was revealed after the plan was made */
};

struct candidate {
    uint32_t cell;
    uint32_t age;
    int64_t price;
};

gr_explorer *gr_explorer_new(const gr_grid *grid, int32_t radius)
{
    gr_explorer *explorer = grid && radius >= 0 ? calloc(1, sizeof *explorer) : NULL;
    if (!explorer)
        return NULL;

    explorer->radius = radius == 0 || radius > CHART_FURTHEST ? CHART_FURTHEST : radius;
    explorer->stamps = calloc(grid->size, sizeof *explorer->stamps);
    if (!explorer->stamps || !gr_chart_open(&explorer->chart, grid) ||
        !gr_scout_open(&explorer->scout, &explorer->chart)) {
        gr_explorer_free(explorer);
        return NULL;
    }
    return explorer;
}

void gr_explorer_free(gr_explorer *explorer)
{
    if (!explorer)
        return;
    gr_chart_close(&explorer->chart);
    gr_scout_close(&explorer->scout);
    free(explorer->stamps);
    free(explorer->plan);
    free(explorer);
}

gr_status gr_explorer_reveal(gr_explorer *explorer, const gr_point *cells, size_t count)
{
    if (!cells && count > 0)
        return GR_INVALID;
    for (size_t i = 0; i < count; i++)
        if (!grid_holds(explorer->chart.grid, cells[i]))
            return GR_OUTSIDE;
    for (size_t i = 0; i < count; i++)
        explorer->has_news |= gr_chart_reveal(&explorer->chart, cells[i]);
    return GR_OK;
}

bool gr_explorer_knows(const gr_explorer *explorer, gr_point cell)
{
    return chart_seen(&explorer->chart, cell);
}

/* ---- The trail ------------------------------------------------------------------------------- */

void gr_explorer_restart(gr_explorer *explorer)
{
    explorer->trail_age = 0;
    explorer->plan_length = 0;
}

/* The time since a cell was stamped. All that is off the trail is equally old. */
static uint32_t age_of(const gr_explorer *explorer, uint32_t cell)
{
    const uint32_t age = explorer->now - (explorer->stamps[cell] & ~(uint32_t)STOOD);
    return age < explorer->trail_age ? age : explorer->trail_age;
}

static bool has_stood_on(const gr_explorer *explorer, uint32_t cell)
{
    return explorer->stamps[cell] & STOOD && age_of(explorer, cell) < explorer->trail_age;
}

/* The cell must have been seen. */
static bool is_frontier(const gr_explorer *explorer, uint32_t cell)
{
    return chart_unseen_ways(&explorer->chart, cell) && explorer->chart.grid->costs[cell] &&
           !has_stood_on(explorer, cell);
}

bool gr_explorer_is_frontier(const gr_explorer *explorer, gr_point cell)
{
    return chart_seen(&explorer->chart, cell) &&
           is_frontier(explorer, grid_index(explorer->chart.grid, cell));
}

/* Takes the wave on to the next frontier within `limit`, and stamps that if it is near. */
static gr_status next_frontier(gr_explorer *explorer, int64_t limit, uint32_t *cell)
{
    gr_status status;

    do
        status = gr_scout_next(&explorer->scout, limit, cell);
    while (status == GR_OK && !is_frontier(explorer, *cell));
    if (status == GR_OK && explorer->scout.distance <= TRAIL_REACH)
        explorer->stamps[*cell] = explorer->now;
    return status;
}

static gr_status extend_trail(gr_explorer *explorer)
{
    uint32_t frontier;
    gr_status status = GR_OK;

    while (status == GR_OK)
        status = next_frontier(explorer, TRAIL_REACH, &frontier);
    return status == GR_NO_PATH ? GR_OK : status;
}

/* ---- The target ------------------------------------------------------------------------------ */

/* The straight distance between two cells, times `scale`, rounded down. By Newton's method. */
static int64_t scaled_distance(gr_point a, gr_point b, int64_t scale)
{
    const int64_t dx = scale * abs(a.x - b.x);
    const int64_t dy = scale * abs(a.y - b.y);
    const int64_t square = dx * dx + dy * dy;
    int64_t root = dx + dy;

    while (root * root > square)
        root = (root + square / root) / 2;
    return root;
}

/* Makes the frontier just taken the best, if it is newer, or as new and cheaper. */
static void consider(gr_explorer *explorer, uint32_t frontier, struct candidate *best)
{
    const uint32_t age = age_of(explorer, frontier);
    if (age > best->age)
        return;

    const gr_point centre = gr_chart_unseen_centre(&explorer->chart);
    const int64_t to_beat = age < best->age ? INT64_MAX : best->price;
    int64_t price =
        PRICE_OF_STEP * explorer->scout.distance -
        scaled_distance(grid_point(explorer->chart.grid, frontier), centre, REWARD_FOR_OUTSKIRTS);

    /* Measuring pockets is slow, so it is done only where it could matter. */
    if (price - REWARD_FOR_POCKET < to_beat &&
        gr_chart_borders_only_pockets(&explorer->chart, frontier))
        price -= REWARD_FOR_POCKET;
    if (price < to_beat)
        *best = (struct candidate){frontier, age, price};
}

static gr_status choose_target(gr_explorer *explorer, uint32_t *target)
{
    struct candidate best = {.age = UINT32_MAX};
    uint32_t frontier;
    gr_status status = next_frontier(explorer, INT64_MAX, &frontier);

    if (status != GR_OK)
        return status;
    /* Once a frontier has been stamped now, none beyond the trail's reach can be as new. */
    const int64_t nearest = explorer->scout.distance;
    const int64_t limit = nearest <= TRAIL_REACH ? TRAIL_REACH : nearest + DETOUR;
    while (status == GR_OK) {
        consider(explorer, frontier, &best);
        status = next_frontier(explorer, limit, &frontier);
    }
    *target = best.cell;
    return status == GR_NO_PATH ? GR_OK : status;
}

/* ---- The plan -------------------------------------------------------------------------------- */

/* Of the steps on a shortest way, the one that has the most unseen cells in range of sight. */
static uint32_t most_revealing_step(const gr_explorer *explorer, uint32_t from)
{
    uint32_t steps[GR_DIRECTIONS];
    const size_t count = gr_scout_steps(&explorer->scout, from, steps);
    size_t best = 0;
    int32_t most = 0;

    for (size_t i = 0; count > 1 && i < count; i++) {
        const gr_point cell = grid_point(explorer->chart.grid, steps[i]);
        const int32_t unseen = gr_chart_unseen_near(&explorer->chart, cell, explorer->radius);
        if (unseen > most) {
            most = unseen;
            best = i;
        }
    }
    return steps[best];
}

static gr_status make_plan(gr_explorer *explorer, uint32_t from)
{
    uint32_t target;
    const gr_status status = choose_target(explorer, &target);
    size_t length = 0;

    if (status != GR_OK)
        return status;
    gr_scout_aim(&explorer->scout, target);
    for (uint32_t cell = from;; cell = most_revealing_step(explorer, cell)) {
        struct leg *plan =
            gr_array_reserve(explorer->plan, &explorer->plan_capacity, length + 1, sizeof *plan);
        if (!plan)
            return GR_NO_MEMORY;
        explorer->plan = plan;
        plan[length++] = (struct leg){cell, explorer->chart.grid->costs[cell]};
        if (cell == target)
            break;
    }
    explorer->plan_length = length;
    explorer->progress = 0;
    explorer->has_news = false;
    return GR_OK;
}

/* Whether the rest of the plan can still be walked, at the cost that was expected. */
static bool way_is_unchanged(const gr_explorer *explorer)
{
    const gr_grid *grid = explorer->chart.grid;

    if (grid->edition == explorer->edition)
        return true;
    for (size_t i = explorer->progress + 1; i < explorer->plan_length; i++) {
        const struct leg *leg = &explorer->plan[i];
        unsigned ways = chart_steps(&explorer->chart, leg[-1].cell);
        while (ways && leg[-1].cell + grid->offsets[first_way(ways)] != leg->cell)
            ways &= ways - 1;
        if (!ways || grid->costs[leg->cell] != leg->cost)
            return false;
    }
    return true;
}

static bool plan_holds(const gr_explorer *explorer, uint32_t here)
{
    return explorer->plan_length > 0 && !explorer->has_news &&
           here == explorer->plan[explorer->progress].cell &&
           is_frontier(explorer, explorer->plan[explorer->plan_length - 1].cell) &&
           way_is_unchanged(explorer);
}

gr_status gr_explorer_step(gr_explorer *explorer, gr_point at, gr_point *next)
{
    gr_status status = gr_explorer_reveal(explorer, &at, 1);
    if (status != GR_OK)
        return status;

    const gr_grid *grid = explorer->chart.grid;
    const uint32_t here = grid_index(grid, at);
    explorer->now += TICK;
    explorer->trail_age += TICK;
    explorer->stamps[here] = explorer->now | STOOD;
    if (!plan_holds(explorer, here))
        explorer->plan_length = 0;
    explorer->edition = grid->edition;

    status = gr_scout_start(&explorer->scout, here);
    if (status == GR_OK)
        status = explorer->plan_length > 0 ? extend_trail(explorer) : make_plan(explorer, here);
    if (status == GR_OK)
        *next = grid_point(grid, explorer->plan[++explorer->progress].cell);
    return status;
}

bool gr_explorer_target(const gr_explorer *explorer, gr_point *target)
{
    if (explorer->plan_length > 0)
        *target = grid_point(explorer->chart.grid, explorer->plan[explorer->plan_length - 1].cell);
    return explorer->plan_length > 0;
}
