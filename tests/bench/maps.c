/* The maps that benchmarks run on, by class: generated ones, and any from a folder. */
#include "bench/maps.h"

#include <glob.h>
#include <string.h>

#include "bench/bench.h"
#include "level/floor.h"
#include "level/load.h"

enum { MOST_SCREEN_CELLS = 128 * 128, REGION_SAMPLES = 600 };

const char *const map_class_names[MAP_CLASSES] = {"screen-sized", "large", "mazes and scatter"};

static gr_status generate_rooms(gr_grid *grid, gr_rng *rng)
{
    return gr_generate_rooms(grid, rng, NULL, NULL);
}

static gr_status scatter(gr_grid *grid, gr_rng *rng, uint32_t percentage)
{
    const gr_rect bounds = gr_grid_bounds(grid);

    for (int32_t y = 0; y < bounds.h; y++)
        for (int32_t x = 0; x < bounds.w; x++)
            if (gr_rng_below(rng, 100) >= percentage)
                gr_grid_set(grid, (gr_point){x, y}, 1, true);
    return GR_OK;
}

static gr_status scatter_thinly(gr_grid *grid, gr_rng *rng)
{
    return scatter(grid, rng, 10);
}

static gr_status scatter_thickly(gr_grid *grid, gr_rng *rng)
{
    return scatter(grid, rng, 30);
}

static const struct {
    const char *kind;
    gr_status (*generate)(gr_grid *grid, gr_rng *rng);
    int32_t width, height;
    enum map_class class;
} recipes[] = {
    {"rooms", generate_rooms, 80, 24, SCREEN_MAPS},
    {"caves", gr_generate_caves, 80, 24, SCREEN_MAPS},
    {"rooms", generate_rooms, 100, 40, SCREEN_MAPS},
    {"caves", gr_generate_caves, 100, 40, SCREEN_MAPS},
    {"rooms", generate_rooms, 200, 200, LARGE_MAPS},
    {"caves", gr_generate_caves, 200, 200, LARGE_MAPS},
    {"rooms", generate_rooms, 512, 512, LARGE_MAPS},
    {"caves", gr_generate_caves, 512, 512, LARGE_MAPS},
    {"maze", gr_generate_maze, 255, 255, TANGLED_MAPS},
    {"10% walls", scatter_thinly, 256, 256, TANGLED_MAPS},
    {"30% walls", scatter_thickly, 256, 256, TANGLED_MAPS},
};

/* Frees the grid. */
static struct map map_from_grid(gr_grid *grid)
{
    const gr_rect bounds = gr_grid_bounds(grid);
    struct map map = {.width = bounds.w, .height = bounds.h};

    map.costs = gr_allocate((size_t)bounds.w * bounds.h, 1);
    for (int32_t y = 0; y < bounds.h; y++)
        for (int32_t x = 0; x < bounds.w; x++)
            map.costs[y * bounds.w + x] = gr_grid_cost(grid, (gr_point){x, y}) > 0;
    gr_grid_free(grid);
    return map;
}

struct map map_generate(size_t recipe, uint64_t seed)
{
    gr_grid *grid =
        gr_check_alloc(gr_grid_new(recipes[recipe].width, recipes[recipe].height, GR_MOVES_4));
    gr_rng rng = gr_rng_seed(seed, recipe);

    gr_check_memory(recipes[recipe].generate(grid, &rng));
    struct map map = map_from_grid(grid);
    map.class = recipes[recipe].class;
    snprintf(map.name, sizeof map.name, "%s %dx%d", recipes[recipe].kind, map.width, map.height);
    return map;
}

/* The Moving AI collection names its mazes and its scattered obstacles so. */
static enum map_class class_of(const struct map *map)
{
    if (strstr(map->name, "maze") || strstr(map->name, "random"))
        return TANGLED_MAPS;
    return map->width * map->height > MOST_SCREEN_CELLS ? LARGE_MAPS : SCREEN_MAPS;
}

struct map map_read(const char *path)
{
    gr_diagnostics diagnostics = {.out = stderr};
    struct level *level = level_load(path, NEED_FLOOR, &diagnostics);
    if (!level)
        bench_fail("cannot use %s", path);

    struct floor *floor = floor_build(level, 0, 1);
    struct map map = map_from_grid(floor_grid(floor, GR_MOVES_4));
    snprintf(map.name, sizeof map.name, "%s", basename(path));
    map.class = class_of(&map);
    map.start = floor->start;
    map.goal = floor->exit;
    floor_free(floor);
    level_free(level);
    return map;
}

static struct map read_with_problems(const char *path)
{
    struct map map = map_read(path);
    char text[FILENAME_MAX];

    snprintf(text, sizeof text, "%s.scen", path);
    FILE *file = fopen(text, "r");
    while (file && fgets(text, sizeof text, file)) {
        struct problem problem;
        if (sscanf(text, "%*d %*s %*d %*d %d %d %d %d %lf", &problem.from.x, &problem.from.y,
                   &problem.to.x, &problem.to.y, &problem.length) == 5)
            GR_LIST_ADD(map.problems, problem);
    }
    if (file)
        fclose(file);
    return map;
}

static void gather_files(map_list *maps, const char *folder, const char *pattern)
{
    char whole[FILENAME_MAX];
    glob_t found = {0};

    snprintf(whole, sizeof whole, "%s/%s", folder, pattern);
    if (glob(whole, 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            GR_LIST_ADD(*maps, read_with_problems(found.gl_pathv[i]));
    globfree(&found);
}

map_list maps_gather(const char *folder)
{
    map_list maps = {0};

    for (size_t i = 0; i < GR_COUNT_OF(recipes); i++)
        GR_LIST_ADD(maps, map_generate(i, 1));
    if (folder) {
        gather_files(&maps, folder, "*.map");
        gather_files(&maps, folder, "*/*.map");
    }
    return maps;
}

void maps_free(map_list *maps)
{
    for (size_t i = 0; i < maps->count; i++) {
        free(maps->at[i].costs);
        free(maps->at[i].problems.at);
    }
    free(maps->at);
}

gr_grid *map_grid(const struct map *map, gr_moves moves)
{
    gr_grid *grid = gr_check_alloc(gr_grid_new(map->width, map->height, moves));
    gr_check_memory(gr_grid_load(grid, map->costs, NULL));
    return grid;
}

gr_point map_random_floor(const struct map *map, gr_rng *rng)
{
    for (;;) {
        const int32_t place = gr_rng_between(rng, 0, map->width * map->height - 1);
        if (map->costs[place])
            return (gr_point){place % map->width, place / map->width};
    }
}

/* The region is the one that most of a first sample falls in. */
void map_choose_cells(const struct map *map, gr_rng *rng, gr_point *cells, int32_t count)
{
    gr_grid *grid = map_grid(map, GR_MOVES_4);
    gr_regions *regions = gr_check_alloc(gr_regions_new(grid));
    gr_check_memory(gr_regions_label(regions));
    uint32_t *votes = gr_allocate(gr_regions_count(regions) + 1, sizeof *votes), largest = 0;

    for (int i = 0; i < REGION_SAMPLES; i++) {
        const uint32_t region = gr_regions_at(regions, map_random_floor(map, rng));
        if (++votes[region] > votes[largest])
            largest = region;
    }
    for (int32_t i = 0; i < count;) {
        const gr_point cell = cells[i] = map_random_floor(map, rng);
        const bool repeats =
            i > 0 && (gr_point_equal(cell, cells[i - 1]) || gr_point_equal(cell, cells[0]));
        i += !repeats && gr_regions_at(regions, cell) == largest;
    }
    free(votes);
    gr_regions_free(regions);
    gr_grid_free(grid);
}
