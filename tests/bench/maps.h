/* The maps that benchmarks run on, by class: generated ones, and any from a folder. */
#ifndef TESTS_BENCH_MAPS_H
#define TESTS_BENCH_MAPS_H

#include "gridrogue/kit.h"

enum map_class { SCREEN_MAPS, LARGE_MAPS, TANGLED_MAPS, MAP_CLASSES };

extern const char *const map_class_names[MAP_CLASSES];

/* A problem of a Moving AI scenario. */
struct problem {
    gr_point from, to;
    double length; /* as published, or 0 */
};

typedef GR_LIST(struct problem) problem_list;

struct map {
    char name[32];
    enum map_class class;
    int32_t width, height;
    uint8_t *costs;        /* row by row: 1 for floor and 0 for wall */
    gr_point start, goal;  /* where a file gives them */
    problem_list problems; /* those in NAME.scen, for a map that was gathered from NAME */
};

typedef GR_LIST(struct map) map_list;

/* The generated maps, then each .map file in `folder` (which may be NULL) or just below it. */
map_list maps_gather(const char *folder);
void maps_free(map_list *maps);

/* The first two recipes make rooms and caves of 80x24. The caller frees the costs. */
enum { SCREEN_RECIPES = 2 };
struct map map_generate(size_t recipe, uint64_t seed);

/* Reads a file of any format that the game does. The caller frees the costs. */
struct map map_read(const char *path);

/* A grid on which sight passes where a step can. The caller frees it. */
gr_grid *map_grid(const struct map *map, gr_moves moves);

gr_point map_random_floor(const struct map *map, gr_rng *rng);

/* Chooses cells of one large region. None is the same as the one before it, or as the first. */
void map_choose_cells(const struct map *map, gr_rng *rng, gr_point *cells, int32_t count);

#endif
