/* Places a generated floor's start and exit, far from each other and from its landmarks. */
#include "level/generate/generator.h"

enum {
    CANDIDATES = 96, /* the best of a sample is nearly the furthest cell, but not always a corner */
    NEAR_STEPS = 7
};

struct endpoint_search {
    struct generator *generator;
    gr_wave *far;  /* from what is to be kept away from */
    gr_wave *near; /* from a start that is being considered */
    gr_sight *sight;
    struct cell_pool exposed;
};

static bool add_exposed(void *context, gr_point cell, int32_t distance)
{
    (void)distance;
    cell_pool_add(context, cell);
    return true;
}

/* Lists the cells that are near `start` or in sight of it. */
static void find_exposed(struct endpoint_search *search, gr_point start)
{
    search->exposed.list.count = 0;
    gr_check_memory(gr_wave_flood(search->near, &start, 1, NEAR_STEPS));
    gr_wave_visit(search->near, add_exposed, &search->exposed);
    gr_check_memory(gr_sight_cast(search->sight, start, search->generator->floor->level->sight));
    size_t count;
    const gr_point *seen = gr_sight_cells(search->sight, &count);
    for (size_t i = 0; i < count; i++)
        cell_pool_add(&search->exposed, seen[i]);
}

static bool is_clear_of_monsters(struct endpoint_search *search, gr_point start)
{
    if (search->generator->floor->monsters.count == 0)
        return true;
    find_exposed(search, start);
    GR_LIST_EACH (packed, search->exposed.list)
        if (*generator_flags(search->generator, (gr_point){packed->x, packed->y}) & CELL_MONSTER)
            return false;
    return true;
}

/* Distance counts for most, but a cell in the open beats one a little further down a passage. */
static int64_t score_cell(const struct endpoint_search *search, gr_point cell)
{
    int64_t weight = GR_DIRECTIONS;
    for (int direction = 0; direction < GR_DIRECTIONS; direction++)
        weight += generator_is_open(search->generator, gr_neighbour(cell, (gr_direction)direction));
    return weight * gr_wave_distance(search->far, cell);
}

static gr_point choose_start(struct endpoint_search *search)
{
    gr_point best = {0, 0};
    int64_t most = -1;
    bool found_clear = false;
    for (int i = 0; i < CANDIDATES; i++) {
        const gr_point cell = pick_random_cell(search->generator, &search->generator->plain_floor);
        const int64_t score = score_cell(search, cell);
        if (found_clear && score <= most)
            continue;
        const bool clear = is_clear_of_monsters(search, cell);
        if (clear || (!found_clear && score > most)) {
            best = cell;
            most = score;
            found_clear = clear;
        }
    }
    return best;
}

static gr_point choose_exit(struct endpoint_search *search)
{
    gr_point best = search->generator->floor->start;
    int64_t most = -1;
    for (int i = 0; i < CANDIDATES || most < 0; i++) {
        const gr_point cell = pick_random_cell(search->generator, &search->generator->plain_floor);
        const int64_t score = score_cell(search, cell);
        if (score > most && !gr_point_equal(cell, search->generator->floor->start)) {
            best = cell;
            most = score;
        }
    }
    return best;
}

static void place_start(struct endpoint_search *search)
{
    struct generator *generator = search->generator;
    struct floor *floor = generator->floor;

    /*
     * Without landmarks, a random cell serves: the cells furthest from it lie at an end of the
     * floor.
     */
    const gr_point anywhere = pick_random_cell(generator, &generator->plain_floor);
    if (generator->landmarks.count > 0)
        gr_check_memory(
            gr_wave_flood(search->far, generator->landmarks.at, generator->landmarks.count, 0));
    else
        gr_check_memory(gr_wave_flood(search->far, &anywhere, 1, 0));
    if (!floor->has_start)
        floor->start = choose_start(search);
    floor->has_start = true;
    find_exposed(search, floor->start);
    GR_LIST_EACH (packed, search->exposed.list)
        *generator_flags(generator, (gr_point){packed->x, packed->y}) |= CELL_EXPOSED;
}

/* Each exit becomes a landmark, which the next keeps away from. */
static void place_exit(struct endpoint_search *search, uint32_t terrain)
{
    struct generator *generator = search->generator;
    struct floor *floor = generator->floor;

    gr_check_memory(
        gr_wave_flood(search->far, generator->landmarks.at, generator->landmarks.count, 0));
    const gr_point cell = choose_exit(search);
    *generator_terrain(generator, cell) = (uint8_t)terrain;
    GR_LIST_ADD(generator->landmarks, cell);
    if (!floor->has_exit)
        floor->exit = cell;
    floor->has_exit = true;
}

void place_start_and_exit(struct generator *generator)
{
    struct floor *floor = generator->floor;
    gr_grid *grid = floor_grid(floor, floor->level->moves);
    struct endpoint_search search = {.generator = generator,
                                     .far = gr_check_alloc(gr_wave_new(grid)),
                                     .near = gr_check_alloc(gr_wave_new(grid)),
                                     .sight = gr_check_alloc(gr_sight_new(grid))};

    place_start(&search);

    const bool vault_has_exit = floor->has_exit;
    GR_LIST_ADD(generator->landmarks, floor->start);
    GR_LIST_EACH (listed, generator->recipe->exits)
        place_exit(&search, listed->symbol.index);
    if (!vault_has_exit && generator->recipe->exits.count == 0)
        place_exit(&search, TERRAIN_EXIT);

    free(search.exposed.list.at);
    gr_sight_free(search.sight);
    gr_wave_free(search.near);
    gr_wave_free(search.far);
    gr_grid_free(grid);
}
