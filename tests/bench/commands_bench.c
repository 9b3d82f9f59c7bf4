/* Times the commands as whole processes: how they scale, and what locks and --queries add. */
#include "bench/bench.h"
#include "bench/process.h"
#include "bench/town.h"
#include "level/floor.h"
#include "level/load.h"

#define TOWN "town.ini"
#define LIST_FILE "queries.txt"

/* The command that does least after loading. */
#define LOADING "rooms", TOWN, "--at", "1,1"

enum { PATH_QUERIES = 10000 };

/* The third has ten times the cells, rooms and monsters of the second, and nearly the limit. */
BENCH(commands)
{
    static const struct town towns[] = {{4, 10, 0}, {100, 10, 0}, {316, 10, 0}};
    char size[sizeof "4096x4096"];
    const struct {
        const char *name;
        const char *const *words;
    } commands[] = {
        {"loading", WORDS(LOADING)},
        {"check", WORDS("check", TOWN)},
        {"show", WORDS("show", TOWN)},
        {"convert", WORDS("convert", TOWN)},
        {"generate rooms", WORDS("generate", "rooms", "--size", size)},
        {"generate caves", WORDS("generate", "caves", "--size", size)},
        {"generate maze", WORDS("generate", "maze", "--size", size)},
        {"path", WORDS("path", TOWN)},
        {"path --field", WORDS("path", TOWN, "--field")},
        {"walk", WORDS("walk", TOWN)},
        {"play", WORDS("play", TOWN, "--text")},
        {"play and save", WORDS("play", TOWN, "--text", "--save", "slot", "--new")},
        {"resume", WORDS("play", TOWN, "--text", "--save", "slot")},
    };
    struct cost costs[GR_COUNT_OF(commands)][GR_COUNT_OF(towns)];

    printf("%-16s", "ms (MB)");
    for (size_t town = 0; town < GR_COUNT_OF(towns); town++) {
        const int32_t side = town_side(towns[town]);
        snprintf(size, sizeof size, "%dx%d", side, side);
        printf("%16s", size);
        scratch_clear();
        town_write(towns[town], TOWN);
        for (size_t command = 0; command < GR_COUNT_OF(commands); command++)
            costs[command][town] = process_cost(commands[command].words);
    }
    puts("   tenfold (target 13)");
    for (size_t command = 0; command < GR_COUNT_OF(commands); command++) {
        const struct cost *cost = costs[command];
        printf("%-16s", commands[command].name);
        for (size_t town = 0; town < GR_COUNT_OF(towns); town++)
            printf("%10.1f (%3.0f)", cost[town].seconds * 1e3, cost[town].megabytes);
        printf("%10.1fx (%.1fx)\n", cost[2].seconds / cost[1].seconds,
               cost[2].megabytes / cost[1].megabytes);
    }
}

BENCH(locks)
{
    const struct town town = {100, 10, .locks = 20};

    scratch_clear();
    town_write(town, TOWN);
    const double loading = process_cost(WORDS(LOADING)).seconds;
    const double checking = process_cost(WORDS("check", "--strict", TOWN)).seconds;
    printf("%d locks on %dx%d: loading %.1f ms, check %.1f ms, %.2fx (target about 1)\n",
           town.locks, town_side(town), town_side(town), loading * 1e3, checking * 1e3,
           checking / loading);
}

struct routes {
    gr_path *path;
    gr_point ends[2 * PATH_QUERIES];
};

static void find_routes(void *context)
{
    struct routes *routes = context;

    for (size_t i = 0; i < GR_COUNT_OF(routes->ends); i += 2)
        gr_path_find(routes->path, routes->ends[i], routes->ends[i + 1]);
}

static void write_queries(const gr_grid *grid, struct routes *routes)
{
    const int32_t last = gr_grid_bounds(grid).w - 1;
    gr_rng rng = gr_rng_seed(2, 0);
    FILE *out = scratch_create(LIST_FILE);

    for (size_t i = 0; i < GR_COUNT_OF(routes->ends); i++) {
        gr_point *end = &routes->ends[i];
        do {
            end->x = gr_rng_between(&rng, 0, last);
            end->y = gr_rng_between(&rng, 0, last);
        } while (gr_grid_cost(grid, *end) == 0);
        fprintf(out, "%d,%d%c", end->x, end->y, i % 2 ? '\n' : ' ');
    }
    fclose(out);
}

/* The command's time includes starting and loading the map; the library's is the searches alone. */
BENCH(queries)
{
    static const struct town towns[] = {{4, 10, 0}, {10, 10, 0}, {30, 10, 0}};
    static struct routes routes;

    scratch_clear();
    for (size_t town = 0; town < GR_COUNT_OF(towns); town++) {
        town_write(towns[town], TOWN);
        struct level *level =
            gr_check_alloc(level_load(SCRATCH "/" TOWN, NEED_FLOOR, &(gr_diagnostics){0}));
        struct floor *floor = floor_build(level, 0, 1);
        gr_grid *grid = floor_grid(floor, level->moves);
        struct contender library = {find_routes, &routes, 0};

        routes.path = gr_check_alloc(gr_path_new(grid));
        write_queries(grid, &routes);
        bench_race(&library, 1);
        const double seconds = process_cost(WORDS("path", TOWN, "--queries", LIST_FILE)).seconds;
        printf("%d routes on %dx%d: library %.1f ms, path --queries %.1f ms, %.2fx\n", PATH_QUERIES,
               floor->width, floor->height, library.seconds * 1e3, seconds * 1e3,
               seconds / library.seconds);
        gr_path_free(routes.path);
        gr_grid_free(grid);
        floor_free(floor);
        level_free(level);
    }
}
