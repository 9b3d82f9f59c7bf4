/* Times what a small change to a map costs: a costly cell, a walled-in goal, or a repair. */
#include <math.h>

#include "bench/baseline.h"
#include "bench/bench.h"
#include "bench/route_trial.h"

enum { MAX_ROUTES = 100, WALLED_QUERIES = 40, EDITS = 400 };

/* ---- One costly cell ------------------------------------------------------------------------- */

static bool route_crosses(const gr_path *path, gr_point cell)
{
    size_t count;
    const gr_point *points = gr_path_points(path, &count);

    while (count > 0)
        if (gr_point_equal(points[--count], cell))
            return true;
    return false;
}

/* Returns an even sample of the problems whose routes do not cross a cell. */
static problem_list problems_avoiding(const struct map *map, gr_point cell)
{
    const problem_list all = problems_of(map);
    const struct route_trial trial = route_trial_open(this_library(), map, all);
    problem_list kept = {0};

    for (size_t i = 0; i < all.count; i += all.count / MAX_ROUTES + 1) {
        gr_path_find(trial.path, all.at[i].from, all.at[i].to);
        if (!route_crosses(trial.path, cell))
            GR_LIST_ADD(kept, all.at[i]);
    }
    route_trial_close(&trial);
    free(all.at);
    return kept;
}

static double slowing_by_costly_cell(struct library library, const struct map *map, gr_point cell)
{
    const problem_list problems = problems_avoiding(map, cell);
    struct route_trial plain = route_trial_open(library, map, problems);
    struct route_trial costly = route_trial_open(library, map, problems);
    struct contender race[] = {{route_trial_run, &plain, 0}, {route_trial_run, &costly, 0}};

    library.grid_set(costly.grid, cell, 5, true);
    bench_race(race, GR_COUNT_OF(race));
    if (plain.total_cost != costly.total_cost)
        bench_fail("%s: a costly cell changes routes that do not cross it", map->name);
    route_trial_close(&plain);
    route_trial_close(&costly);
    free(problems.at);
    return race[1].seconds / race[0].seconds;
}

/* ---- A walled-in goal ------------------------------------------------------------------------ */

struct siege {
    struct route_trial trial;
    const gr_point *cells; /* the goal, and then the starts */
    gr_rect walls;         /* with the room inside them */
};

static void search_after_edits(void *context)
{
    const struct siege *siege = context;
    const struct route_trial *trial = &siege->trial;

    for (int i = 1; i <= WALLED_QUERIES; i++) {
        trial->library.grid_set(trial->grid, (gr_point){0, 0}, i % 2, true);
        if (trial->library.path_find(trial->path, siege->cells[i], siege->cells[0]) == GR_OK &&
            !gr_rect_contains(siege->walls, siege->cells[i]))
            bench_fail("there is a route to a walled-in goal");
    }
}

/* The goal is in the middle of a square room, whose side must be odd. */
static double seconds_for_walled_goal(struct library library, const struct map *map,
                                      const gr_point *cells, int32_t side)
{
    const gr_rect room = {cells[0].x - side / 2, cells[0].y - side / 2, side, side};
    const gr_rect walls = {room.x - 1, room.y - 1, side + 2, side + 2};
    struct siege siege = {route_trial_open(library, map, (problem_list){0}), cells, walls};
    struct contender race = {search_after_edits, &siege, 0};

    for (int32_t i = 0; i < walls.w * walls.h; i++) {
        const gr_point cell = {walls.x + i % walls.w, walls.y + i / walls.w};
        library.grid_set(siege.trial.grid, cell, gr_rect_contains(room, cell), true);
    }
    bench_race(&race, 1);
    route_trial_close(&siege.trial);
    return race.seconds / WALLED_QUERIES;
}

/* ---- Repairing a field ----------------------------------------------------------------------- */

struct field {
    __typeof__(&gr_grid_set) grid_set;
    __typeof__(&gr_wave_flood) flood;
    gr_grid *grid;
    gr_wave *wave;
    const gr_point *cells; /* the source, and then the cells to edit */
    int edits;
};

/* Each cell is filled in and then dug out again, with a flood after each edit. */
static void edit_and_flood(void *context)
{
    const struct field *field = context;

    for (int i = 0; i < field->edits; i++) {
        field->grid_set(field->grid, field->cells[1 + i / 2], i % 2, true);
        field->flood(field->wave, field->cells, 1, 0);
    }
}

/* Release 1.0.0 floods anew each time, which takes much the same time, so it has fewer edits. */
static double gain_by_repair(const struct map *map, gr_moves moves, const gr_point *cells)
{
    gr_grid *ours = map_grid(map, moves);
    gr_grid *theirs = gr_check_alloc(BASELINE(gr_grid_new)(map->width, map->height, moves));
    struct field fields[] = {
        {gr_grid_set, gr_wave_flood, ours, gr_check_alloc(gr_wave_new(ours)), cells, EDITS},
        {BASELINE(gr_grid_set), BASELINE(gr_wave_flood), theirs,
         gr_check_alloc(BASELINE(gr_wave_new)(theirs)), cells,
         map->class == SCREEN_MAPS ? EDITS : EDITS / 20}};
    struct contender race[] = {{edit_and_flood, &fields[0], 0}, {edit_and_flood, &fields[1], 0}};

    BASELINE(gr_grid_load)(theirs, map->costs, NULL);
    bench_race(race, GR_COUNT_OF(race));
    for (int i = 1; i <= EDITS / 2; i++)
        if (gr_wave_distance(fields[0].wave, cells[i]) !=
            BASELINE(gr_wave_distance)(fields[1].wave, cells[i]))
            bench_fail("%s: a repaired field is wrong", map->name);
    gr_wave_free(fields[0].wave);
    gr_grid_free(ours);
    BASELINE(gr_wave_free)(fields[1].wave);
    BASELINE(gr_grid_free)(theirs);
    return race[1].seconds / fields[1].edits / (race[0].seconds / fields[0].edits);
}

/* ---- The table ------------------------------------------------------------------------------- */

enum column { COSTLY, COSTLY_BEFORE, WALLED, ROOM, WALLED_BEFORE, REPAIR_4, REPAIR_8, COLUMNS };

static void print_row(const char *name, const double row[COLUMNS], double least_gain)
{
    const bool missed[COLUMNS] = {[COSTLY] = row[COSTLY] > 1.2,
                                  [WALLED] = row[WALLED] > 5,
                                  [REPAIR_4] = row[REPAIR_4] < least_gain,
                                  [REPAIR_8] = row[REPAIR_8] < least_gain};

    printf("%-20s", name);
    for (int column = 0; column < COLUMNS; column++)
        printf(" %8.*f%c", row[column] < 100 ? 2 : 0, row[column], missed[column] ? '!' : ' ');
    putchar('\n');
}

static void measure_row(const struct map *map, double row[COLUMNS])
{
    gr_point cells[EDITS / 2 + 1];
    gr_rng rng = gr_rng_seed(7, 0);

    map_choose_cells(map, &rng, cells, GR_COUNT_OF(cells));
    row[COSTLY] = slowing_by_costly_cell(this_library(), map, cells[0]);
    row[COSTLY_BEFORE] = slowing_by_costly_cell(released_library(), map, cells[0]);
    row[WALLED] = seconds_for_walled_goal(this_library(), map, cells, 1) * 1e6;
    row[ROOM] = seconds_for_walled_goal(this_library(), map, cells, 5) * 1e6;
    row[WALLED_BEFORE] = seconds_for_walled_goal(released_library(), map, cells, 1) * 1e6;
    row[REPAIR_4] = gain_by_repair(map, GR_MOVES_4, cells);
    row[REPAIR_8] = gain_by_repair(map, GR_MOVES_8, cells);
}

static void run_class(map_list maps, enum map_class class)
{
    static const double least_gains[MAP_CLASSES] = {[SCREEN_MAPS] = 7, [LARGE_MAPS] = 100};
    double row[COLUMNS], logs[COLUMNS] = {0};
    int count = 0;

    printf("\n%-20s %8s  %8s  %8s  %8s  %8s  %8s  %8s\n", map_class_names[class], "costly",
           "in 1.0.0", "walled", "5x5", "in 1.0.0", "repair4", "repair8");
    GR_LIST_EACH (map, maps)
        if (map->class == class) {
            measure_row(map, row);
            print_row(map->name, row, 0);
            for (int column = 0; column < COLUMNS; column++)
                logs[column] += log(row[column]);
            count++;
        }
    for (int column = 0; column < COLUMNS; column++)
        row[column] = exp(logs[column] / count);
    print_row("geometric mean", row, least_gains[class]);
}

BENCH(cliffs)
{
    map_list all = maps_gather(maps);

    puts("costly: how many times as long routes take with one costly cell off their way (1.2).\n"
         "walled: microseconds to refuse a walled-in cell after an edit (5), and a room.\n"
         "repair: a flood after a one-cell edit, times as fast as in 1.0.0 (a mean of 7 on a\n"
         "screen, and 100 on large maps). ! is a missed target.");
    for (int class = 0; class < MAP_CLASSES; class ++)
        run_class(all, class);
    maps_free(&all);
}
