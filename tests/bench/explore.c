/* Counts the explorer's steps against those of a walk to the nearest frontier, and times them. */
#include <stdio.h>

#include "bench/bench.h"
#include "gridrogue.h"

enum { WIDTH = 80, HEIGHT = 24, LEVELS = 300, RADIUS = 8, LARGE_SIDE = 1000 };

static gr_status generate_rooms(gr_grid *grid, gr_rng *rng)
{
    return gr_generate_rooms(grid, rng, NULL, NULL);
}

static const struct kind {
    const char *name;
    gr_status (*generate)(gr_grid *grid, gr_rng *rng);
    double target;
} kinds[] = {
    {"rooms", generate_rooms, 0.95},
    {"caves", gr_generate_caves, 0.92},
    {"mazes", gr_generate_maze, 0.99},
};

struct level {
    gr_grid *grid;
    gr_point start;
    long floor;
};

/* One walk over a level, and what it has seen. */
struct walk {
    const gr_grid *grid;
    gr_explorer *explorer;
    gr_point at;
};

typedef bool stepper(struct walk *walk);

static struct level make_level(const struct kind *kind, int32_t width, int32_t height, int seed)
{
    struct level level = {.grid = gr_grid_new(width, height, GR_MOVES_8)};
    gr_rng rng = gr_rng_seed((uint64_t)seed, 0);

    if (!level.grid || kind->generate(level.grid, &rng) != GR_OK)
        bench_fail("cannot generate %s", kind->name);
    for (gr_point cell = {0, 0}; cell.y < height; cell.y++)
        for (cell.x = 0; cell.x < width; cell.x++)
            if (gr_grid_cost(level.grid, cell) && gr_rng_below(&rng, ++level.floor) == 0)
                level.start = cell;
    return level;
}

static bool step_as_explorer(struct walk *walk)
{
    return gr_explorer_step(walk->explorer, walk->at, &walk->at) == GR_OK;
}

/* The usual way: a fresh breadth-first search at each step, with the same sight and frontier. */
static bool step_to_nearest(struct walk *walk)
{
    struct {
        gr_point cell, first_step;
    } queue[WIDTH * HEIGHT];
    bool queued[HEIGHT][WIDTH] = {{false}};
    size_t count = 1;

    queue[0].cell = walk->at;
    queued[walk->at.y][walk->at.x] = true;
    for (size_t i = 0; i < count; i++)
        for (gr_direction way = GR_EAST; way <= GR_NORTH_EAST; way++) {
            const gr_point to = gr_neighbour(queue[i].cell, way);
            if (!gr_explorer_knows(walk->explorer, to) || queued[to.y][to.x] ||
                !gr_grid_can_step(walk->grid, queue[i].cell, way))
                continue;
            queued[to.y][to.x] = true;
            queue[count].cell = to;
            queue[count++].first_step = i == 0 ? to : queue[i].first_step;
            if (gr_explorer_is_frontier(walk->explorer, to)) {
                walk->at = queue[count - 1].first_step;
                return true;
            }
        }
    return false;
}

/* Looks round, and returns how much floor is new. */
static long look(const struct walk *walk, gr_sight *sight)
{
    size_t count;
    long found = 0;

    if (gr_sight_cast(sight, walk->at, RADIUS) != GR_OK)
        bench_fail("cannot see");
    const gr_point *cells = gr_sight_cells(sight, &count);
    for (size_t i = 0; i < count; i++)
        found += !gr_explorer_knows(walk->explorer, cells[i]) && gr_grid_cost(walk->grid, cells[i]);
    gr_explorer_reveal(walk->explorer, cells, count);
    return found;
}

static long steps_to_see_all(const struct level *level, stepper *step)
{
    struct walk walk = {level->grid, gr_explorer_new(level->grid, RADIUS), level->start};
    gr_sight *sight = gr_sight_new(level->grid);
    long steps = 0;

    if (!walk.explorer || !sight)
        bench_fail("out of memory");
    for (long seen = look(&walk, sight); seen < level->floor; seen += look(&walk, sight)) {
        if (!step(&walk))
            bench_fail("stopped with %ld of %ld cells seen", seen, level->floor);
        steps++;
    }
    gr_sight_free(sight);
    gr_explorer_free(walk.explorer);
    return steps;
}

struct tally {
    long steps;
    double seconds;
};

static void explore(const struct level *level, struct tally *tally)
{
    const double start = bench_clock();
    tally->steps += steps_to_see_all(level, step_as_explorer);
    tally->seconds += bench_clock() - start;
}

static double microseconds_a_step(struct tally tally)
{
    return 1e6 * tally.seconds / (double)tally.steps;
}

static void measure(const struct kind *kind)
{
    struct tally small = {0}, large = {0};
    long nearest = 0;

    for (int seed = 0; seed < LEVELS; seed++) {
        const struct level level = make_level(kind, WIDTH, HEIGHT, seed);
        explore(&level, &small);
        nearest += steps_to_see_all(&level, step_to_nearest);
        gr_grid_free(level.grid);
    }
    const struct level level = make_level(kind, LARGE_SIDE, LARGE_SIDE, 0);
    explore(&level, &large);
    gr_grid_free(level.grid);

    printf("%-6s %8.1f %8.1f %6.3f %7.2f %9.2f %10.2f\n", kind->name, (double)small.steps / LEVELS,
           (double)nearest / LEVELS, (double)small.steps / (double)nearest, kind->target,
           microseconds_a_step(small), microseconds_a_step(large));
}

BENCH(explore)
{
    puts("Mean steps until all floor is seen; microseconds a step, sight included");
    printf("%-6s %8s %8s %6s %7s %9s %10s\n", "", "explorer", "nearest", "ratio", "target", "80x24",
           "1000x1000");
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        measure(&kinds[i]);
}
