/* Times 8-way routes, with unit and with octile diagonals, against those of release 1.0.0. */
#include <math.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "bench/route_trial.h"

enum { STRAIGHT = 2378, DIAGONAL = 3363, LARGE_SIDE = 200, ROUNDS = 3 };

/* One workspace goes through these in turn, with the same problems each time. */
enum phase {
    COLD, /* its making is timed too */
    WARM,
    REVERSED, /* each route runs the other way, so none has been asked for before */
    EDITED,   /* before each route, a floor cell is filled in and the one before it dug out */
    PHASES
};

static const char *const phase_names[PHASES] = {"cold", "warm", "back", "edits"};
static const double targets[PHASES] = {[COLD] = 2.5, [WARM] = 3.5, [EDITED] = 1.3};

enum runner { RELEASED, UNIT, OCTILE, RUNNERS };

/* The least time of each phase, and the total cost of its routes. */
struct result {
    double seconds[PHASES];
    int64_t costs[PHASES];
};

static void reverse_problems(problem_list problems)
{
    GR_LIST_EACH (problem, problems)
        *problem = (struct problem){problem->to, problem->from, problem->length};
}

static void run_with_edits(struct route_trial *trial, const gr_point *cells)
{
    trial->total_cost = 0;
    for (size_t i = 0; i < trial->problems.count; i++) {
        trial->library.grid_set(trial->grid, cells[i], 1, true);
        trial->library.grid_set(trial->grid, cells[i + 1], 0, false);
        trial->library.path_find(trial->path, trial->problems.at[i].from, trial->problems.at[i].to);
        trial->total_cost += trial->library.path_cost(trial->path);
    }
}

static void run_phases(enum runner runner, const struct map *map, problem_list problems,
                       const gr_point *edits, struct result *result)
{
    struct route_trial trial =
        route_trial_open(runner == RELEASED ? released_library() : this_library(), map, problems);

    if (runner == OCTILE)
        gr_grid_set_step_costs(trial.grid, STRAIGHT, DIAGONAL);
    trial.library.path_free(trial.path);
    for (int phase = 0; phase < PHASES; phase++) {
        if (phase == REVERSED || phase == EDITED)
            reverse_problems(problems);

        const double start = bench_clock();
        if (phase == COLD)
            trial.path = gr_check_alloc(trial.library.path_new(trial.grid));
        if (phase == EDITED)
            run_with_edits(&trial, edits);
        else
            route_trial_run(&trial);
        result->seconds[phase] = fmin(result->seconds[phase], bench_clock() - start);
        result->costs[phase] = trial.total_cost;
    }
    route_trial_close(&trial);
}

static bool rounds_to(const char *format, double length, double published)
{
    char digits[64];

    snprintf(digits, sizeof digits, format, length);
    return strtod(digits, NULL) == published;
}

/*
 * The older scenarios took the root of 2 in single precision, and give six digits. The newer took
 * it to nine decimals, and give eight.
 */
static bool has_published_length(const gr_path *path, double published)
{
    size_t count;
    const gr_point *points = gr_path_points(path, &count);
    double diagonals = 0;

    for (size_t i = 1; i < count; i++)
        diagonals += points[i].x != points[i - 1].x && points[i].y != points[i - 1].y;

    const double straights = (double)count - 1 - diagonals;
    return rounds_to("%.6g", straights + diagonals * sqrtf(2), published) ||
           rounds_to("%.8f", straights + diagonals * 1.414213562, published);
}

static void check_published_lengths(const struct map *map)
{
    const struct route_trial trial = route_trial_open(this_library(), map, map->problems);

    gr_grid_set_step_costs(trial.grid, STRAIGHT, DIAGONAL);
    GR_LIST_EACH (problem, map->problems)
        if (gr_path_find(trial.path, problem->from, problem->to) != GR_OK ||
            !has_published_length(trial.path, problem->length))
            bench_fail("%s: the route from %d,%d is wrong", map->name, problem->from.x,
                       problem->from.y);
    route_trial_close(&trial);
}

static void measure(const struct map *map, problem_list problems, struct result results[RUNNERS])
{
    gr_point *edits = gr_allocate(problems.count + 1, sizeof *edits);
    gr_rng rng = gr_rng_seed(6, 0);

    check_published_lengths(map);
    map_choose_cells(map, &rng, edits, (int32_t)problems.count + 1);
    for (int i = 0; i < RUNNERS * PHASES; i++)
        results[i / PHASES].seconds[i % PHASES] = INFINITY;
    for (int i = 0; i < ROUNDS * RUNNERS; i++)
        run_phases(i % RUNNERS, map, problems, edits, &results[i % RUNNERS]);
    for (int phase = 0; phase < PHASES; phase++)
        if (results[UNIT].costs[phase] != results[RELEASED].costs[phase])
            bench_fail("%s: the two libraries' routes differ in cost", map->name);
    free(edits);
}

struct mean {
    double logs[RUNNERS][PHASES];
    int count;
};

static void run_map(const struct map *map, struct mean *mean)
{
    const problem_list problems = problems_of(map);
    struct result results[RUNNERS];

    measure(map, problems, results);
    printf("%-20s %7.1f", map->name,
           results[RELEASED].seconds[WARM] / (double)problems.count * 1e6);
    for (int runner = UNIT; runner < RUNNERS; runner++)
        for (int phase = 0; phase < PHASES; phase++) {
            const double ratio = results[RELEASED].seconds[phase] / results[runner].seconds[phase];
            printf(" %5.2f%c", ratio, ratio < 1 ? '!' : ' ');
            mean->logs[runner][phase] += log(ratio);
        }
    putchar('\n');
    mean->count++;
    free(problems.at);
}

/* The targets are for the large maps that have scenarios. */
static void run_group(map_list maps, bool large, bool with_scenario)
{
    struct mean mean = {0};

    GR_LIST_EACH (map, maps)
        if ((map->width >= LARGE_SIDE && map->height >= LARGE_SIDE) == large &&
            (map->problems.count > 0) == with_scenario)
            run_map(map, &mean);
    if (mean.count == 0)
        return;

    printf("%-28s", "geometric mean");
    for (int runner = UNIT; runner < RUNNERS; runner++)
        for (int phase = 0; phase < PHASES; phase++) {
            const double ratio = exp(mean.logs[runner][phase] / mean.count);
            printf(" %5.2f%c", ratio, large && with_scenario && ratio < targets[phase] ? '!' : ' ');
        }
    puts("\n");
}

BENCH(routes)
{
    map_list all = maps_gather(maps);

    printf("Times as fast as 1.0.0, whose diagonals cost 1. ! is a missed target: 1 for each map,\n"
           "and for the mean of the large maps with scenarios, %.1f cold, %.1f warm and %.1f with "
           "edits.\n\n%-20s %7s  %-27s %s\n%-20s %7s",
           targets[COLD], targets[WARM], targets[EDITED], "", "1.0.0", "unit diagonals", "octile",
           "", "us");
    for (int i = 0; i < 2 * PHASES; i++)
        printf(" %5s ", phase_names[i % PHASES]);
    putchar('\n');
    for (int group = 0; group < 4; group++)
        run_group(all, group % 2, group / 2);
    maps_free(&all);
}
