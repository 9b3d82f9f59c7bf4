/*
 * Times sight at radius 8 against libtcod at its best: the fastest of its algorithms on each map.
 *
 * libtcod clears its whole map for each cast, so it is given only the 17x17 window round the
 * origin. Its time includes copying that window. Ours includes listing the cells seen, as every
 * cast does, so one figure answers to the goals both with the list and without it.
 */
#include <libtcod/fov.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bench/baseline.h"
#include "bench/bench.h"
#include "bench/maps.h"

enum { RADIUS = 8, WINDOW_SIDE = 2 * RADIUS + 1, CASTS = 4000, CHECKED_CASTS = 50 };

static const struct {
    const char *name;
    TCOD_fov_algorithm_t id;
} algorithms[] = {
    {"basic", FOV_BASIC},
    {"diamond", FOV_DIAMOND},
    {"shadow", FOV_SHADOW},
    {"permissive 0", FOV_PERMISSIVE_0},
    {"permissive 8", FOV_PERMISSIVE_8},
    {"restrictive", FOV_RESTRICTIVE},
    {"symmetric", FOV_SYMMETRIC_SHADOWCAST},
};

enum { ALGORITHMS = GR_COUNT_OF(algorithms) };

struct trial {
    gr_sight *sight, *old_sight; /* today's, and that of release 1.0.0 */
    TCOD_Map *padded; /* the map with RADIUS opaque cells round it, so that no window is cut */
    TCOD_Map *window;
    gr_point origins[CASTS];
};

struct peer {
    const struct trial *trial;
    TCOD_fov_algorithm_t algorithm;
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

static void cast_old(void *context)
{
    const struct trial *trial = context;
    __typeof__(gr_sight_cast) *old_cast = BASELINE(gr_sight_cast);

    for (int i = 0; i < CASTS; i++)
        old_cast(trial->old_sight, trial->origins[i], RADIUS);
}

static void check_against_old(const struct trial *trial, gr_point origin)
{
    size_t count, old_count;

    cast(trial->sight, origin);
    BASELINE(gr_sight_cast)(trial->old_sight, origin, RADIUS);
    const gr_point *cells = gr_sight_cells(trial->sight, &count);
    const gr_point *old_cells = BASELINE(gr_sight_cells)(trial->old_sight, &old_count);
    if (count != old_count || memcmp(cells, old_cells, count * sizeof *cells) != 0)
        bench_fail("1.0.0 lists other cells from %d,%d", origin.x, origin.y);
}

static void cast_in_window(const struct peer *peer, gr_point origin)
{
    const TCOD_Map *padded = peer->trial->padded;
    TCOD_Map *window = peer->trial->window;

    for (ptrdiff_t row = 0; row < WINDOW_SIDE; row++)
        memcpy(&window->cells[row * WINDOW_SIDE],
               &padded->cells[(origin.y + row) * padded->width + origin.x],
               WINDOW_SIDE * sizeof *window->cells);
    if (TCOD_map_compute_fov(window, RADIUS, RADIUS, RADIUS, true, peer->algorithm) != TCOD_E_OK)
        bench_fail("libtcod has no sight from %d,%d", origin.x, origin.y);
}

static void cast_theirs(void *context)
{
    const struct peer *peer = context;
    for (int i = 0; i < CASTS; i++)
        cast_in_window(peer, peer->trial->origins[i]);
}

/* Checks that the window shows libtcod just what the whole map would. */
static void check_window(const struct trial *trial, gr_point origin)
{
    cast_in_window(&(struct peer){trial, FOV_SHADOW}, origin);
    TCOD_map_compute_fov(trial->padded, origin.x + RADIUS, origin.y + RADIUS, RADIUS, true,
                         FOV_SHADOW);
    for (int y = 0; y < WINDOW_SIDE; y++)
        for (int x = 0; x < WINDOW_SIDE; x++)
            if (TCOD_map_is_in_fov(trial->window, x, y) !=
                TCOD_map_is_in_fov(trial->padded, origin.x + x, origin.y + y))
                bench_fail("libtcod's window differs from its map at %d,%d", origin.x, origin.y);
}

/* libtcod's sight is not quite symmetric, so it is no oracle. This checks that ours is. */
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

static TCOD_Map *padded_map(const struct map *map)
{
    TCOD_Map *padded =
        gr_check_alloc(TCOD_map_new(map->width + 2 * RADIUS, map->height + 2 * RADIUS));
    for (int32_t i = 0; i < map->width * map->height; i++)
        TCOD_map_set_properties(padded, i % map->width + RADIUS, i / map->width + RADIUS,
                                map->costs[i], map->costs[i]);
    return padded;
}

/* Prints a map's times, and returns how many times as fast we are as libtcod's best. */
static double race_algorithms(struct trial *trial, const char *map_name)
{
    struct peer peers[ALGORITHMS];
    struct contender sides[ALGORITHMS + 2] = {[ALGORITHMS] = {cast_ours, trial, 0},
                                              {cast_old, trial, 0}};
    size_t best = 0;

    for (size_t i = 0; i < ALGORITHMS; i++) {
        peers[i] = (struct peer){trial, algorithms[i].id};
        sides[i] = (struct contender){cast_theirs, &peers[i], 0};
    }
    bench_race(sides, GR_COUNT_OF(sides));
    for (size_t i = 1; i < ALGORITHMS; i++)
        if (sides[i].seconds < sides[best].seconds)
            best = i;

    const double ours = sides[ALGORITHMS].seconds / CASTS, theirs = sides[best].seconds / CASTS;
    printf("  %-24s %10.0f %12.0f %-12s %6.1f %8.1f\n", map_name, ours * 1e9, theirs * 1e9,
           algorithms[best].name, theirs / ours, sides[ALGORITHMS + 1].seconds / CASTS / ours);
    return theirs / ours;
}

static double race_on(const struct map *map)
{
    gr_grid *grid = map_grid(map, GR_MOVES_8);
    gr_grid *old_grid = gr_check_alloc(BASELINE(gr_grid_new)(map->width, map->height, GR_MOVES_8));
    gr_sight *back = gr_check_alloc(gr_sight_new(grid));
    gr_rng rng = gr_rng_seed(1, 0);
    struct trial trial = {
        .sight = gr_check_alloc(gr_sight_new(grid)),
        .old_sight = gr_check_alloc(BASELINE(gr_sight_new)(old_grid)),
        .padded = padded_map(map),
        .window = gr_check_alloc(TCOD_map_new(WINDOW_SIDE, WINDOW_SIDE)),
    };

    BASELINE(gr_grid_load)(old_grid, map->costs, NULL);
    for (int i = 0; i < CASTS; i++)
        trial.origins[i] = map_random_floor(map, &rng);
    for (int i = 0; i < CHECKED_CASTS; i++) {
        check_view(grid, trial.sight, back, trial.origins[i]);
        check_window(&trial, trial.origins[i]);
        check_against_old(&trial, trial.origins[i]);
    }
    const double ratio = race_algorithms(&trial, map->name);

    TCOD_map_delete(trial.window);
    TCOD_map_delete(trial.padded);
    gr_sight_free(trial.sight);
    gr_sight_free(back);
    BASELINE(gr_sight_free)(trial.old_sight);
    BASELINE(gr_grid_free)(old_grid);
    gr_grid_free(grid);
    return ratio;
}

BENCH(sight)
{
    map_list all = maps_gather(maps);

    for (enum map_class class = 0; class < MAP_CLASSES; class ++) {
        double logs = 0, count = 0;
        printf("%-26s %10s %12s %-12s %6s %8s\n", map_class_names[class], "ours, ns", "libtcod, ns",
               "its best", "ratio", "to 1.0.0");
        GR_LIST_EACH (map, all)
            if (map->class == class) {
                logs += log(race_on(map));
                count++;
            }
        printf("  %-61s %6.1f%s\n", "geometric mean (8, and 5 with the list)", exp(logs / count),
               exp(logs / count) < 8 ? "  MISSED" : "");
    }
    maps_free(&all);
}
