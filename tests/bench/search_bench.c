/*
 * Times distance fields and routes against libtcod's, on each class of map. libtcod runs in each
 * of its set-ups that suit the query, and the fastest on that map counts.
 */
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <string.h>

#include "bench/bench.h"
#include "bench/maps.h"

/* A batch of queries covers about this many cells of map, within the bounds on its size. */
enum { FIELD_CELLS = 600000, ROUTE_CELLS = 3000000, MIN_FIELDS = 2, MIN_ROUTES = 12 };
enum { MAX_QUERIES = 600, COSTLY_PERCENTAGE = 15 };

/* A target of 0 is none. */
static const struct query_kind {
    const char *name;
    bool routes, costs;
    gr_moves moves;
    double targets[MAP_CLASSES];
} query_kinds[] = {
    {"field4", false, false, GR_MOVES_4, {12, 16, 8}},
    {"field8", false, false, GR_MOVES_8_CUT, {0}},
    {"route4", true, false, GR_MOVES_4, {20, 35, 2}},
    {"route8", true, false, GR_MOVES_8_CUT, {15, 20, 2}},
    {"field4$", false, true, GR_MOVES_4, {8, 15, 10}},
    {"field8$", false, true, GR_MOVES_8_CUT, {0}},
    {"route4$", true, true, GR_MOVES_4, {3, 4, 1.2}},
    {"route8$", true, true, GR_MOVES_8_CUT, {3, 4, 1.2}},
};

/* After the kinds of query comes the time of a GR_MOVES_8 field over a GR_MOVES_8_CUT one. */
enum { QUERY_KINDS = GR_COUNT_OF(query_kinds), CORNERS = QUERY_KINDS, COLUMNS };
static const double max_for_corners = 1.5;

/*
 * A diagonal cost of 1 is our problem exactly, but makes whole fronts tie, which slows libtcod's
 * queue. So it also runs at its default of 1.41. A cost of 0 means 4-way moves.
 */
static const struct setup {
    float diagonal;
    bool by_callback; /* rather than by a TCOD_Map, which cannot hold costs */
} setups[] = {{0, true}, {0, false}, {1, true}, {1, false}, {1.41F, true}, {1.41F, false}};

/* libtcod in one set-up. */
struct peer {
    const struct trial *trial;
    TCOD_dijkstra_t field;
    TCOD_path_t path;
};

/* One map under one move rule, made ready for both libraries. */
struct trial {
    struct map map; /* with costs of its own */
    gr_grid *grid;
    gr_wave *wave;
    gr_path *path;
    TCOD_Map *peer_map;
    struct peer peers[GR_COUNT_OF(setups)]; /* the first has the same distances as we do */
    size_t peer_count;
    gr_point cells[MAX_QUERIES + 1]; /* a field starts at each, and a route ends at the next */
    int32_t count;
};

static float peer_cost(int from_x, int from_y, int x, int y, void *context)
{
    const struct map *map = context;
    (void)from_x, (void)from_y;
    return map->costs[y * map->width + x];
}

static struct peer open_peer(struct trial *trial, struct setup setup)
{
    struct map *map = &trial->map;

    if (setup.by_callback)
        return (struct peer){
            trial,
            TCOD_dijkstra_new_using_function(map->width, map->height, peer_cost, map,
                                             setup.diagonal),
            TCOD_path_new_using_function(map->width, map->height, peer_cost, map, setup.diagonal)};
    return (struct peer){trial, TCOD_dijkstra_new(trial->peer_map, setup.diagonal),
                         TCOD_path_new_using_map(trial->peer_map, setup.diagonal)};
}

static void open_peers(struct trial *trial, const struct query_kind *kind)
{
    const struct map *map = &trial->map;

    trial->peer_map = gr_check_alloc(TCOD_map_new(map->width, map->height));
    for (int32_t i = 0; i < map->width * map->height; i++)
        TCOD_map_set_properties(trial->peer_map, i % map->width, i / map->width, true,
                                map->costs[i]);
    trial->peer_count = 0;
    for (size_t i = 0; i < GR_COUNT_OF(setups); i++)
        if ((setups[i].diagonal == 0) == (kind->moves == GR_MOVES_4) &&
            (setups[i].by_callback || !kind->costs))
            trial->peers[trial->peer_count++] = open_peer(trial, setups[i]);
}

static void open_trial(struct trial *trial, const struct map *map, const struct query_kind *kind)
{
    const int32_t area = map->width * map->height;
    const int32_t count =
        kind->routes ? MIN_ROUTES + ROUTE_CELLS / area : MIN_FIELDS + FIELD_CELLS / area;
    gr_rng rng = gr_rng_seed(2, 0);

    trial->map = *map;
    trial->map.costs = memcpy(gr_allocate(area, 1), map->costs, area);
    for (int32_t i = 0; kind->costs && i < area; i++)
        if (map->costs[i] && gr_rng_below(&rng, 100) < COSTLY_PERCENTAGE)
            trial->map.costs[i] = (uint8_t)gr_rng_between(&rng, 2, 5);

    trial->grid = map_grid(&trial->map, kind->moves);
    trial->wave = gr_check_alloc(gr_wave_new(trial->grid));
    trial->path = gr_check_alloc(gr_path_new(trial->grid));
    trial->count = count < MAX_QUERIES ? count : MAX_QUERIES;
    map_choose_cells(map, &rng, trial->cells, trial->count + 1);
    open_peers(trial, kind);
}

static void close_trial(struct trial *trial)
{
    for (size_t i = 0; i < trial->peer_count; i++) {
        TCOD_path_delete(trial->peers[i].path);
        TCOD_dijkstra_delete(trial->peers[i].field);
    }
    TCOD_map_delete(trial->peer_map);
    gr_path_free(trial->path);
    gr_wave_free(trial->wave);
    gr_grid_free(trial->grid);
    free(trial->map.costs);
}

/* libtcod's field is exact, unlike its routes, so it can check our field. */
static void check_field(const struct trial *trial)
{
    const struct map *map = &trial->map;
    const gr_point source = trial->cells[trial->count]; /* not one that is timed */

    gr_check_memory(gr_wave_flood(trial->wave, &source, 1, 0));
    TCOD_dijkstra_compute(trial->peers[0].field, source.x, source.y);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        const gr_point cell = {i % map->width, i / map->width};
        const float peer = TCOD_dijkstra_get_distance(trial->peers[0].field, cell.x, cell.y);
        if (gr_wave_distance(trial->wave, cell) != (peer < 0 ? GR_UNREACHED : lroundf(peer)))
            bench_fail("%s: the fields differ at %d,%d", map->name, cell.x, cell.y);
    }
}

/* Our field in turn checks each route that is timed. */
static void check_routes(const struct trial *trial)
{
    for (const gr_point *from = trial->cells; from < trial->cells + trial->count; from++)
        if (gr_path_find(trial->path, from[0], from[1]) != GR_OK ||
            gr_wave_reach(trial->wave, from[0], from[1], 0) != GR_OK ||
            gr_path_cost(trial->path) != gr_wave_distance(trial->wave, from[1]))
            bench_fail("%s: the route from %d,%d is wrong", trial->map.name, from->x, from->y);
}

/* Each source differs from the last, so each flood is a new one. */
static void our_fields(void *context)
{
    const struct trial *trial = context;
    for (int32_t i = 0; i < trial->count; i++)
        gr_wave_flood(trial->wave, &trial->cells[i], 1, 0);
}

static void peer_fields(void *context)
{
    const struct peer *peer = context;
    const struct trial *trial = peer->trial;
    for (int32_t i = 0; i < trial->count; i++)
        TCOD_dijkstra_compute(peer->field, trial->cells[i].x, trial->cells[i].y);
}

static void our_routes(void *context)
{
    const struct trial *trial = context;
    for (const gr_point *from = trial->cells; from < trial->cells + trial->count; from++)
        gr_path_find(trial->path, from[0], from[1]);
}

static void peer_routes(void *context)
{
    const struct peer *peer = context;
    const struct trial *trial = peer->trial;
    for (const gr_point *from = trial->cells; from < trial->cells + trial->count; from++)
        TCOD_path_compute(peer->path, from[0].x, from[0].y, from[1].x, from[1].y);
}

static double times_as_fast(const struct map *map, const struct query_kind *kind)
{
    struct trial trial;
    struct contender race[1 + GR_COUNT_OF(setups)] = {
        {kind->routes ? our_routes : our_fields, &trial, 0}};
    double peer_seconds = INFINITY;

    open_trial(&trial, map, kind);
    (kind->routes ? check_routes : check_field)(&trial);
    for (size_t i = 0; i < trial.peer_count; i++)
        race[1 + i] =
            (struct contender){kind->routes ? peer_routes : peer_fields, &trial.peers[i], 0};
    bench_race(race, 1 + trial.peer_count);
    for (size_t i = 0; i < trial.peer_count; i++)
        peer_seconds = fmin(peer_seconds, race[1 + i].seconds);
    close_trial(&trial);
    return peer_seconds / race[0].seconds;
}

static double cost_of_corners(const struct map *map)
{
    struct trial cut, whole;
    struct contender race[] = {{our_fields, &cut, 0}, {our_fields, &whole, 0}};

    open_trial(&cut, map, &(struct query_kind){.moves = GR_MOVES_8_CUT});
    open_trial(&whole, map, &(struct query_kind){.moves = GR_MOVES_8});
    bench_race(race, GR_COUNT_OF(race));
    close_trial(&cut);
    close_trial(&whole);
    return race[1].seconds / race[0].seconds;
}

/* The least ratio of any one map without costs, which is to be at least 1. */
struct worst {
    double ratio;
    const char *map, *kind;
};

static void run_map(const struct map *map, double logs[COLUMNS], struct worst *worst)
{
    printf("%-20s", map->name);
    for (size_t i = 0; i < COLUMNS; i++) {
        const double ratio =
            i == CORNERS ? cost_of_corners(map) : times_as_fast(map, &query_kinds[i]);
        printf(" %7.1f ", ratio);
        logs[i] += log(ratio);
        if (i != CORNERS && !query_kinds[i].costs && ratio < worst->ratio)
            *worst = (struct worst){ratio, map->name, query_kinds[i].name};
    }
    putchar('\n');
}

static void run_class(map_list maps, enum map_class class, struct worst *worst)
{
    double logs[COLUMNS] = {0};
    int count = 0;

    printf("\n%-20s", map_class_names[class]);
    for (size_t i = 0; i < COLUMNS; i++)
        printf(" %7s ", i == CORNERS ? "8/8cut" : query_kinds[i].name);
    putchar('\n');
    GR_LIST_EACH (map, maps)
        if (map->class == class) {
            run_map(map, logs, worst);
            count++;
        }

    printf("%-20s", "geometric mean");
    for (size_t i = 0; i < COLUMNS; i++) {
        const double mean = exp(logs[i] / count);
        const bool missed =
            i == CORNERS ? mean > max_for_corners : mean < query_kinds[i].targets[class];
        printf(" %7.1f%c", mean, missed ? '!' : ' ');
    }
    printf("\n%-20s", "target");
    for (size_t i = 0; i < QUERY_KINDS; i++)
        if (query_kinds[i].targets[class] > 0)
            printf(" %7.1f ", query_kinds[i].targets[class]);
        else
            printf(" %7s ", "-");
    printf("  <= %.1f\n", max_for_corners);
}

/* The maps of each class above are few. These are many, and none of them is used for tuning. */
BENCH(screen_fields)
{
    enum { SEEDS = 20, FIRST_SEED = 1000 };

    puts("A 4-way field, times as fast as libtcod (12)");
    for (size_t recipe = 0; recipe < SCREEN_RECIPES; recipe++) {
        double logs = 0, worst = INFINITY;
        struct map map;
        for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            map = map_generate(recipe, seed);
            const double ratio = times_as_fast(&map, &query_kinds[0]);
            logs += log(ratio);
            worst = fmin(worst, ratio);
            free(map.costs);
        }
        printf("%-12s %5.1f as the geometric mean of %d maps, and %.1f at worst\n", map.name,
               exp(logs / SEEDS), SEEDS, worst);
    }
}

BENCH(search)
{
    map_list all = maps_gather(maps);
    struct worst worst = {INFINITY, "", ""};

    puts("Times as fast as libtcod. $ is with terrain costs, and ! is a missed target.");
    for (int class = 0; class < MAP_CLASSES; class ++)
        run_class(all, class, &worst);
    printf("\nWorst single map without costs: %.1f (target 1), %s on %s\n", worst.ratio, worst.kind,
           worst.map);
    maps_free(&all);
}
