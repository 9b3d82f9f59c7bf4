/* Places a generated floor's start and exit, far from each other and from its landmarks. */
#include "level/site.h"

enum {
    CANDIDATES = 96, /* the best of a sample is nearly the furthest cell, but not always a corner */
    NEAR_STEPS = 7
};

struct survey {
    struct site *site;
    gr_wave *far;  /* from what is to be kept away from */
    gr_wave *near; /* from a start that is being considered */
    gr_sight *sight;
    struct spots exposed;
};

static bool note_exposed(void *context, gr_point cell, int32_t distance)
{
    (void)distance;
    spots_add(context, cell);
    return true;
}

/* Lists the cells that are near `start` or in sight of it. */
static void find_exposed(struct survey *survey, gr_point start)
{
    survey->exposed.list.count = 0;
    must_fit(gr_wave_flood(survey->near, &start, 1, NEAR_STEPS));
    gr_wave_visit(survey->near, note_exposed, &survey->exposed);
    must_fit(gr_sight_cast(survey->sight, start, survey->site->floor->level->sight));
    size_t count;
    const gr_point *seen = gr_sight_cells(survey->sight, &count);
    for (size_t i = 0; i < count; i++)
        spots_add(&survey->exposed, seen[i]);
}

static bool is_calm(struct survey *survey, gr_point start)
{
    if (survey->site->floor->monsters.count == 0)
        return true;
    find_exposed(survey, start);
    LIST_EACH (spot, survey->exposed.list)
        if (*site_marks(survey->site, (gr_point){spot->x, spot->y}) & MARK_MONSTER)
            return false;
    return true;
}

/* Distance counts for most, but a cell in the open beats one a little further down a passage. */
static int64_t merit(const struct survey *survey, gr_point cell)
{
    int64_t weight = GR_DIRECTIONS;
    for (int direction = 0; direction < GR_DIRECTIONS; direction++)
        weight += site_is_open(survey->site, gr_neighbour(cell, (gr_direction)direction));
    return weight * gr_wave_distance(survey->far, cell);
}

static gr_point choose_start(struct survey *survey)
{
    gr_point best = {0, 0};
    int64_t most = -1;
    bool found_calm = false;
    for (int i = 0; i < CANDIDATES; i++) {
        const gr_point cell = site_pick(survey->site, &survey->site->ground);
        const int64_t score = merit(survey, cell);
        if (found_calm && score <= most)
            continue;
        const bool calm = is_calm(survey, cell);
        if (calm || (!found_calm && score > most)) {
            best = cell;
            most = score;
            found_calm = calm;
        }
    }
    return best;
}

static gr_point choose_exit(struct survey *survey)
{
    gr_point best = survey->site->floor->start;
    int64_t most = -1;
    for (int i = 0; i < CANDIDATES || most < 0; i++) {
        const gr_point cell = site_pick(survey->site, &survey->site->ground);
        const int64_t score = merit(survey, cell);
        if (score > most && !gr_point_equal(cell, survey->site->floor->start)) {
            best = cell;
            most = score;
        }
    }
    return best;
}

void site_place_ends(struct site *site)
{
    struct floor *floor = site->floor;
    gr_grid *grid = floor_grid(floor, floor->level->moves);
    struct survey survey = {.site = site,
                            .far = must_have(gr_wave_new(grid)),
                            .near = must_have(gr_wave_new(grid)),
                            .sight = must_have(gr_sight_new(grid))};

    /* What is far from any one cell lies at an end of the floor. */
    const gr_point anywhere = site_pick(site, &site->ground);
    if (site->landmarks.count > 0)
        must_fit(gr_wave_flood(survey.far, site->landmarks.at, site->landmarks.count, 0));
    else
        must_fit(gr_wave_flood(survey.far, &anywhere, 1, 0));
    floor->start = choose_start(&survey);
    floor->has_start = true;
    find_exposed(&survey, floor->start);
    LIST_EACH (spot, survey.exposed.list)
        *site_marks(site, (gr_point){spot->x, spot->y}) |= MARK_EXPOSED;

    if (!floor->has_exit) {
        LIST_ADD(site->landmarks, floor->start);
        must_fit(gr_wave_flood(survey.far, site->landmarks.at, site->landmarks.count, 0));
        floor->exit = choose_exit(&survey);
        floor->has_exit = true;
        *site_terrain(site, floor->exit) = TERRAIN_EXIT;
    }

    free(survey.exposed.list.at);
    gr_sight_free(survey.sight);
    gr_wave_free(survey.near);
    gr_wave_free(survey.far);
    gr_grid_free(grid);
}
