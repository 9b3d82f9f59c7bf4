/*
 * Times 100 lamps of radius 8 against their allowance: 150 casts with their lists, and 2 ns for
 * each cell that each lamp lights. The time includes darkening what the lamps before them lit.
 */
#include <stdio.h>

#include "bench/bench.h"
#include "bench/maps.h"

enum { RADIUS = 8, LAMPS = 100, SCENES = 40, CASTS_ALLOWED = 150, NS_FOR_A_CELL = 2 };

struct trial {
    gr_light *light;
    gr_sight *sight;
    gr_lamp scenes[SCENES][LAMPS];
    size_t cells; /* that the lamps of all scenes see */
};

static void light_scenes(void *context)
{
    const struct trial *trial = context;
    for (int scene = 0; scene < SCENES; scene++)
        if (gr_light_cast(trial->light, trial->scenes[scene], LAMPS) != GR_OK)
            bench_fail("no light");
}

static void cast_from_lamps(void *context)
{
    struct trial *trial = context;

    trial->cells = 0;
    for (int scene = 0; scene < SCENES; scene++)
        for (int lamp = 0; lamp < LAMPS; lamp++) {
            size_t count;
            if (gr_sight_cast(trial->sight, trial->scenes[scene][lamp].cell, RADIUS) != GR_OK)
                bench_fail("no sight");
            gr_sight_cells(trial->sight, &count);
            trial->cells += count;
        }
}

static void race_on(const struct map *map)
{
    gr_grid *grid = map_grid(map, GR_MOVES_8);
    gr_rng rng = gr_rng_seed(1, 0);
    struct trial trial = {.light = gr_check_alloc(gr_light_new(grid)),
                          .sight = gr_check_alloc(gr_sight_new(grid))};
    struct contender sides[] = {{light_scenes, &trial, 0}, {cast_from_lamps, &trial, 0}};

    for (int scene = 0; scene < SCENES; scene++)
        for (int lamp = 0; lamp < LAMPS; lamp++) {
            const uint8_t warmth = (uint8_t)gr_rng_below(&rng, 256);
            trial.scenes[scene][lamp] =
                (gr_lamp){map_random_floor(map, &rng), RADIUS, {warmth, 128, (uint8_t)~warmth}};
        }
    bench_race(sides, GR_COUNT_OF(sides));

    const double cells = (double)trial.cells / SCENES, took = sides[0].seconds * 1e6 / SCENES;
    const double allowed =
        sides[1].seconds * 1e6 / SCENES * CASTS_ALLOWED / LAMPS + cells * NS_FOR_A_CELL / 1e3;
    printf("  %-24s %9.0f %9.1f %11.1f %6.2f%s\n", map->name, cells, took, allowed, took / allowed,
           took > allowed ? "  MISSED" : "");

    gr_light_free(trial.light);
    gr_sight_free(trial.sight);
    gr_grid_free(grid);
}

BENCH(light)
{
    map_list all = maps_gather(maps);

    printf("%-26s %9s %9s %11s %6s\n", "100 lamps", "cells lit", "ours, us", "allowed, us",
           "share");
    GR_LIST_EACH (map, all)
        race_on(map);
    maps_free(&all);
}
