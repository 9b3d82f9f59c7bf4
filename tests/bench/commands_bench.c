/* Times the commands that read maps, as whole processes: how they scale, and what --queries adds.
 */
#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/bench.h"
#include "level/floor.h"
#include "level/load.h"

#define TOWN BUILD_DIR "/bench-town.ini"
#define LIST_FILE BUILD_DIR "/bench-queries.txt"

enum { TRIES = 3, PATH_QUERIES = 10000 };

struct cost {
    double seconds, megabytes;
};

/* A square of square plots, each a walled room with gaps, a few pillars and a monster. */
struct town {
    int32_t plots, plot_side;
};

static FILE *create(const char *path)
{
    FILE *out = fopen(path, "w");

    if (!out)
        bench_fail("cannot write %s", path);
    return out;
}

static char town_glyph(struct town town, gr_point cell, gr_rng *rng)
{
    const int32_t x = cell.x % town.plot_side, y = cell.y % town.plot_side;
    const int32_t middle = town.plot_side / 2, last = (town.plots - 1) * town.plot_side + middle;

    if (x == middle && y == middle)
        return "m@>"[(cell.x == middle && cell.y == middle) +
                     2 * (cell.x == last && cell.y == last)];
    if (x == middle || y == middle)
        return '.';
    return x == 0 || y == 0 || gr_rng_below(rng, 12) == 0 ? '#' : '.';
}

static void write_town(struct town town)
{
    const int32_t side = town.plots * town.plot_side;
    gr_rng rng = gr_rng_seed(1, 0);
    FILE *out = create(TOWN);

    fputs("[monster mouse]\nglyph = m\n[map]\nrows =\n", out);
    for (gr_point cell = {0, 0}; cell.y < side; cell.y++) {
        fputs("  |", out);
        for (cell.x = 0; cell.x < side; cell.x++)
            putc_unlocked(town_glyph(town, cell, &rng), out);
        fputs("|\n", out);
    }
    for (int32_t plot = 0; plot < town.plots * town.plots; plot++)
        fprintf(out, "[room r%d]\nrect = %d, %d, %d, %d\n", plot,
                plot % town.plots * town.plot_side + 1, plot / town.plots * town.plot_side + 1,
                town.plot_side - 1, town.plot_side - 1);
    fclose(out);
}

/* A child's peak memory starts from its parent's present memory, so that is given back first. */
static struct cost run_once(const char *const *words)
{
    struct rusage usage;
    int status;

    malloc_trim(0);
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execl(BUILD_DIR "/gridrogue", "gridrogue", words[0], TOWN, words[1], words[2], NULL);
        _exit(EXIT_FAILURE);
    }
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        bench_fail("gridrogue %s failed", words[0]);
    return (struct cost){(double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                             (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
                         (double)usage.ru_maxrss / 1024};
}

/* `words` are a command and up to two more, which follow the town's file. */
static struct cost run(const char *const *words)
{
    struct cost least = run_once(words);

    for (int try = 1; try < TRIES; try++) {
        const struct cost cost = run_once(words);
        least = cost.seconds < least.seconds ? cost : least;
    }
    return least;
}

BENCH(commands)
{
    static const struct town towns[] = {{4, 10}, {100, 10}, {316, 10}, {315, 13}};
    static const char *const commands[][3] = {
        {"rooms", "--at", "1,1"}, {"show"}, {"convert"}, {"path"}, {"path", "--field"}, {"walk"}};
    struct cost costs[COUNT_OF(commands)][COUNT_OF(towns)];

    printf("%-16s", "ms (MB)");
    for (size_t town = 0; town < COUNT_OF(towns); town++) {
        printf("%9d square", towns[town].plots * towns[town].plot_side);
        write_town(towns[town]);
        for (size_t command = 0; command < COUNT_OF(commands); command++)
            costs[command][town] = run(commands[command]);
    }
    puts("   ten times the size");
    for (size_t command = 0; command < COUNT_OF(commands); command++) {
        const struct cost *cost = costs[command];
        printf("%-8s%-8s", commands[command][0], commands[command][1] ? commands[command][1] : "");
        for (size_t town = 0; town < COUNT_OF(towns); town++)
            printf("%10.1f (%3.0f)", cost[town].seconds * 1e3, cost[town].megabytes);
        printf("%10.1fx (%.1fx)\n", cost[2].seconds / cost[1].seconds,
               cost[2].megabytes / cost[1].megabytes);
    }
    unlink(TOWN);
}

struct routes {
    gr_path *path;
    gr_point ends[2 * PATH_QUERIES];
};

static void find_routes(void *context)
{
    struct routes *routes = context;

    for (size_t i = 0; i < COUNT_OF(routes->ends); i += 2)
        gr_path_find(routes->path, routes->ends[i], routes->ends[i + 1]);
}

static void write_queries(const gr_grid *grid, struct routes *routes)
{
    const int32_t last = gr_grid_bounds(grid).w - 1;
    gr_rng rng = gr_rng_seed(2, 0);
    FILE *out = create(LIST_FILE);

    for (size_t i = 0; i < COUNT_OF(routes->ends); i++) {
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
    static const struct town towns[] = {{4, 10}, {10, 10}, {30, 10}};
    static struct routes routes;

    for (size_t town = 0; town < COUNT_OF(towns); town++) {
        write_town(towns[town]);
        struct level *level = must_have(level_load(TOWN, NEED_FLOOR, &(struct report){0}));
        struct floor *floor = floor_build(level, 0, 1);
        gr_grid *grid = floor_grid(floor, level->moves);
        struct contender library = {find_routes, &routes, 0};

        routes.path = must_have(gr_path_new(grid));
        write_queries(grid, &routes);
        bench_race(&library, 1);
        const double seconds = run((const char *[]){"path", "--queries", LIST_FILE}).seconds;
        printf("%d routes on %dx%d: library %.1f ms, path --queries %.1f ms, %.2fx\n", PATH_QUERIES,
               floor->width, floor->height, library.seconds * 1e3, seconds * 1e3,
               seconds / library.seconds);
        gr_path_free(routes.path);
        gr_grid_free(grid);
        floor_free(floor);
        level_free(level);
    }
    unlink(TOWN);
    unlink(LIST_FILE);
}
