/*
 * The explorer, which chooses the next frontier to visit and the route to it.
 *
 * It explores depth first. Each step stamps the frontiers near it with the time, which makes the
 * trail, and the next target is one of the frontiers stamped last. Among those it prefers the
 * outskirts of the unseen area and small pockets, since it would otherwise have to come back for
 * them.
 */
#include <stdlib.h>

#include "grid/array.h"
#include "grid/explore/known_wave.h"

enum {
    TRAIL_RADIUS = 12, /* frontiers this near a step are stamped */
    MAX_DETOUR = 4     /* how much further than the nearest frontier a newer one may be */
};

/* A frontier's score is in quarters of a step. The lowest score wins. */
enum {
    SCORE_PER_STEP = 4,
    OUTSKIRTS_REWARD = 2, /* for each cell from the centre of all that is unseen */
    POCKET_REWARD = 8 * SCORE_PER_STEP
};

/* A stamp is a time, which is even, plus STOOD if the explorer has stood on the cell. */
enum { STOOD = 1, TICK = 2 };

struct plan_step {
    uint32_t cell;
    uint8_t cost; /* the cell's cost when the plan was made */
};

struct gr_explorer {
    struct known_cells known;
    struct known_wave wave;
    int32_t radius;

    uint32_t *stamps;
    uint32_t now;
    uint32_t trail_age; /* the time since the restart; stamps this old are ignored */

    struct plan_step *plan; /* the cells from where it was made to the target */
    size_t plan_length, plan_capacity;
    size_t progress;    /* the index in the plan of the step last chosen */
    uint64_t version;   /* of the grid, at the last step */
    bool has_new_cells; /* something was revealed after the plan was made */
};

struct candidate {
    uint32_t cell;
    uint32_t age;
    int64_t score;
};

gr_explorer *gr_explorer_new(const gr_grid *grid, int32_t radius)
{
    gr_explorer *explorer = grid && radius >= 0 ? calloc(1, sizeof *explorer) : NULL;
    if (!explorer)
        return NULL;

    explorer->radius = radius == 0 || radius > MAX_COUNT_RADIUS ? MAX_COUNT_RADIUS : radius;
    explorer->stamps = calloc(grid->size, sizeof *explorer->stamps);
    if (!explorer->stamps || !gr_known_cells_init(&explorer->known, grid) ||
        !gr_known_wave_init(&explorer->wave, &explorer->known)) {
        gr_explorer_free(explorer);
        return NULL;
    }
    return explorer;
}

void gr_explorer_free(gr_explorer *explorer)
{
    if (!explorer)
        return;
    gr_known_cells_destroy(&explorer->known);
    gr_known_wave_destroy(&explorer->wave);
    free(explorer->stamps);
    free(explorer->plan);
    free(explorer);
}

gr_status gr_explorer_reveal(gr_explorer *explorer, const gr_point *cells, size_t count)
{
    if (!cells && count > 0)
        return GR_INVALID;
    for (size_t i = 0; i < count; i++)
        if (!grid_stores(explorer->known.grid, cells[i]))
            return GR_OUTSIDE;
    for (size_t i = 0; i < count; i++)
        explorer->has_new_cells |= gr_known_cells_reveal(&explorer->known, cells[i]);
    return GR_OK;
}

bool gr_explorer_knows(const gr_explorer *explorer, gr_point cell)
{
    return is_seen(&explorer->known, cell);
}

/* ---- The trail ------------------------------------------------------------------------------- */

void gr_explorer_restart(gr_explorer *explorer)
{
    explorer->trail_age = 0;
    explorer->plan_length = 0;
}

/* Returns the time since a cell was stamped. All cells off the trail are equally old. */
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
    return unseen_directions(&explorer->known, cell) && explorer->known.grid->costs[cell] &&
           !has_stood_on(explorer, cell);
}

bool gr_explorer_is_frontier(const gr_explorer *explorer, gr_point cell)
{
    return is_seen(&explorer->known, cell) &&
           is_frontier(explorer, grid_index(explorer->known.grid, cell));
}

/* Advances the wave to the next frontier within `limit`, and stamps that frontier if it is near. */
static gr_status next_frontier(gr_explorer *explorer, int64_t limit, uint32_t *cell)
{
    gr_status status;

    do
        status = gr_known_wave_next(&explorer->wave, limit, cell);
    while (status == GR_OK && !is_frontier(explorer, *cell));
    if (status == GR_OK && explorer->wave.distance <= TRAIL_RADIUS)
        explorer->stamps[*cell] = explorer->now;
    return status;
}

static gr_status extend_trail(gr_explorer *explorer)
{
    uint32_t frontier;
    gr_status status = GR_OK;

    while (status == GR_OK)
        status = next_frontier(explorer, TRAIL_RADIUS, &frontier);
    return status == GR_NO_PATH ? GR_OK : status;
}

/* ---- The target ------------------------------------------------------------------------------ */

/* Returns the Euclidean distance times `scale`, rounded down, using Newton's method. */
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

/* Replaces `best` by the frontier just taken, if that is newer, or as new with a lower score. */
static void consider_frontier(gr_explorer *explorer, uint32_t frontier, struct candidate *best)
{
    const uint32_t age = age_of(explorer, frontier);
    if (age > best->age)
        return;

    const gr_point centre = gr_known_cells_unseen_centre(&explorer->known);
    const int64_t to_beat = age < best->age ? INT64_MAX : best->score;
    int64_t score =
        SCORE_PER_STEP * explorer->wave.distance -
        scaled_distance(grid_point(explorer->known.grid, frontier), centre, OUTSKIRTS_REWARD);

    /* Measuring pockets is slow, so it is done only where it could matter. */
    if (score - POCKET_REWARD < to_beat &&
        gr_known_cells_borders_only_pockets(&explorer->known, frontier))
        score -= POCKET_REWARD;
    if (score < to_beat)
        *best = (struct candidate){frontier, age, score};
}

static gr_status choose_target(gr_explorer *explorer, uint32_t *target)
{
    struct candidate best = {.age = UINT32_MAX};
    uint32_t frontier;
    gr_status status = next_frontier(explorer, INT64_MAX, &frontier);

    if (status != GR_OK)
        return status;
    /* A frontier within TRAIL_RADIUS has just been stamped, so none beyond can be as new. */
    const int64_t nearest = explorer->wave.distance;
    const int64_t limit = nearest <= TRAIL_RADIUS ? TRAIL_RADIUS : nearest + MAX_DETOUR;
    while (status == GR_OK) {
        consider_frontier(explorer, frontier, &best);
        status = next_frontier(explorer, limit, &frontier);
    }
    *target = best.cell;
    return status == GR_NO_PATH ? GR_OK : status;
}

/* ---- The plan -------------------------------------------------------------------------------- */

/* Returns the step on a shortest route that has the most unseen cells within sight range. */
static uint32_t most_revealing_step(const gr_explorer *explorer, uint32_t from)
{
    uint32_t steps[GR_DIRECTIONS];
    const size_t count = gr_known_wave_steps(&explorer->wave, from, steps);
    size_t best = 0;
    int32_t most = 0;

    for (size_t i = 0; count > 1 && i < count; i++) {
        const gr_point cell = grid_point(explorer->known.grid, steps[i]);
        const int32_t unseen =
            gr_known_cells_count_unseen(&explorer->known, cell, explorer->radius);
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
    gr_known_wave_mark_routes(&explorer->wave, target);
    for (uint32_t cell = from;; cell = most_revealing_step(explorer, cell)) {
        struct plan_step *plan =
            gr_array_reserve(explorer->plan, &explorer->plan_capacity, length + 1, sizeof *plan);
        if (!plan)
            return GR_NO_MEMORY;
        explorer->plan = plan;
        plan[length++] = (struct plan_step){cell, explorer->known.grid->costs[cell]};
        if (cell == target)
            break;
    }
    explorer->plan_length = length;
    explorer->progress = 0;
    explorer->has_new_cells = false;
    return GR_OK;
}

/* Whether the rest of the plan can still be walked, at the cost that was expected. */
static bool route_is_unchanged(const gr_explorer *explorer)
{
    const gr_grid *grid = explorer->known.grid;

    if (grid->version == explorer->version)
        return true;
    for (size_t i = explorer->progress + 1; i < explorer->plan_length; i++) {
        const struct plan_step *step = &explorer->plan[i];
        unsigned directions = known_steps(&explorer->known, step[-1].cell);
        while (directions &&
               step[-1].cell + grid->offsets[first_direction(directions)] != step->cell)
            directions &= directions - 1;
        if (!directions || grid->costs[step->cell] != step->cost)
            return false;
    }
    return true;
}

static bool plan_is_valid(const gr_explorer *explorer, uint32_t here)
{
    return explorer->plan_length > 0 && !explorer->has_new_cells &&
           here == explorer->plan[explorer->progress].cell &&
           is_frontier(explorer, explorer->plan[explorer->plan_length - 1].cell) &&
           route_is_unchanged(explorer);
}

gr_status gr_explorer_step(gr_explorer *explorer, gr_point at, gr_point *next)
{
    gr_status status = gr_explorer_reveal(explorer, &at, 1);
    if (status != GR_OK)
        return status;

    const gr_grid *grid = explorer->known.grid;
    const uint32_t here = grid_index(grid, at);
    explorer->now += TICK;
    explorer->trail_age += TICK;
    explorer->stamps[here] = explorer->now | STOOD;
    if (!plan_is_valid(explorer, here))
        explorer->plan_length = 0;
    explorer->version = grid->version;

    status = gr_known_wave_start(&explorer->wave, here);
    if (status == GR_OK)
        status = explorer->plan_length > 0 ? extend_trail(explorer) : make_plan(explorer, here);
    if (status == GR_OK)
        *next = grid_point(grid, explorer->plan[++explorer->progress].cell);
    return status;
}

bool gr_explorer_target(const gr_explorer *explorer, gr_point *target)
{
    if (explorer->plan_length > 0)
        *target = grid_point(explorer->known.grid, explorer->plan[explorer->plan_length - 1].cell);
    return explorer->plan_length > 0;
}
