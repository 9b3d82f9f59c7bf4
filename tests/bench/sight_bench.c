/* Times sight at radius 8 against libtcod's FOV_SHADOW. Our time includes listing the cells seen.
 */
#include <libtcod/fov.h>
#include <math.h>
#include <stdio.h>

#include "bench/bench.h"
#include "bench/maps.h"

enum {
    RADIUS = 8,
    CASTS = 4000,
    CHECKED_CASTS = 50,
    FEWEST_PEER_CASTS = 50,
    PEER_CELLS =
        20000000, /* libtcod clears the whole map each time, so it casts less on large ones */
};

static const double targets[MAP_CLASSES] = {
    [SCREEN_MAPS] = 3, [LARGE_MAPS] = 40, [TANGLED_MAPS] = 10};

struct trial {
    gr_sight *sight;
    TCOD_Map *peer;
    gr_point origins[CASTS];
    int peer_casts;
};

static void cast(gr_sight *sight, gr_point origin)
{
    if (gr_sight_cast(sight, origin, RADIUS) != GR_OK)
        bench_fail("no sight from %d,%d", origin.x, origin.y);
}

static void cast_ours(void *context)
{
    const struct trial *trial = context;
    for (int i = 0; i < CASTS; i++)
        cast(trial->sight, trial->origins[i]);
}

static void cast_theirs(void *context)
{
    const struct trial *trial = context;
    for (const gr_point *at = trial->origins; at < trial->origins + trial->peer_casts; at++)
        if (TCOD_map_compute_fov(trial->peer, at->x, at->y, RADIUS, true, FOV_SHADOW) != TCOD_E_OK)
            bench_fail("libtcod has no sight from %d,%d", at->x, at->y);
}

/* FOV_SHADOW is not symmetric, so it is no oracle. Each floor cell near must see back, or not. */
static void check_view(const gr_grid *grid, gr_sight *sight, gr_sight *back, gr_point origin)
{
    size_t listed, seen = 0;

    cast(sight, origin);
    gr_sight_cells(sight, &listed);
    for (gr_point at = {0, origin.y - RADIUS}; at.y <= origin.y + RADIUS; at.y++)
        for (at.x = origin.x - RADIUS; at.x <= origin.x + RADIUS; at.x++) {
            seen += gr_sight_sees(sight, at);
            if (!gr_grid_transparent(grid, at))
                continue;
            cast(back, at);
            if (gr_sight_sees(sight, at) != gr_sight_sees(back, origin))
                bench_fail("%d,%d and %d,%d disagree", origin.x, origin.y, at.x, at.y);
        }
    if (seen != listed)
        bench_fail("%zu cells are seen from %d,%d, but %zu listed", seen, origin.x, origin.y,
                   listed);
}

static TCOD_Map *peer_map(const struct map *map)
{
    TCOD_Map *peer = TCOD_map_new(map->width, map->height);
    for (int32_t i = 0; peer && i < map->width * map->height; i++)
        TCOD_map_set_properties(peer, i % map->width, i / map->width, map->costs[i], map->costs[i]);
    return peer;
}

/* Prints a map's times, and returns how many times as fast we are. */
static double race_on(const struct map *map)
{
    gr_grid *grid = map_grid(map, GR_MOVES_8);
    gr_sight *back = gr_sight_new(grid);
    gr_rng rng = gr_rng_seed(1, 0);
    struct trial trial = {.sight = gr_sight_new(grid), .peer = peer_map(map)};
    struct contender sides[] = {{cast_ours, &trial, 0}, {cast_theirs, &trial, 0}};

    if (!back || !trial.sight || !trial.peer)
        bench_fail("out of memory");
    trial.peer_casts =
        (int)fmin(CASTS, FEWEST_PEER_CASTS + (double)PEER_CELLS / map->width / map->height);
    for (int i = 0; i < CASTS; i++)
        trial.origins[i] = map_random_floor(map, &rng);
    for (int i = 0; i < CHECKED_CASTS; i++)
        check_view(grid, trial.sight, back, trial.origins[i]);

    bench_race(sides, 2);
    const double ours = sides[0].seconds / CASTS, theirs = sides[1].seconds / trial.peer_casts;
    printf("  %-30s %10.0f %12.0f %8.1f\n", map->name, ours * 1e9, theirs * 1e9, theirs / ours);

    TCOD_map_delete(trial.peer);
    gr_sight_free(trial.sight);
    gr_sight_free(back);
    gr_grid_free(grid);
    return theirs / ours;
}

BENCH(sight)
{
    map_list all = maps_gather(maps);

    for (enum map_class class = 0; class < MAP_CLASSES; class ++) {
        double logs = 0, count = 0;
        printf("%-32s %10s %12s %8s %7s\n", map_class_names[class], "ours, ns", "libtcod, ns",
               "ratio", "target");
        LIST_EACH (map, all)
            if (map->class == class) {
                logs += log(race_on(map));
                count++;
            }
        const double mean = exp(logs / count);
        printf("  %-54s %8.1f %7.0f%s\n", "geometric mean", mean, targets[class],
               mean < targets[class] ? "  MISSED" : "");
    }
    maps_free(&all);
}
