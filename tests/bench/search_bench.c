/* Times distance fields and routes against libtcod's, on each class of map. */
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <string.h>

#include "bench/bench.h"
#include "bench/maps.h"

/* A batch of queries covers about this many cells of map, within the bounds on its size. */
enum { FIELD_CELLS = 600000, ROUTE_CELLS = 3000000, FEWEST_FIELDS = 2, FEWEST_ROUTES = 12 };
enum { MOST_QUERIES = 600, COSTLY_PERCENTAGE = 15 };

static const struct event {
    const char *name;
    bool routes, costs;
    gr_moves moves;
    double targets[MAP_CLASSES];
} events[] = {
    {"field4", false, false, GR_MOVES_4, {12, 16, 8}},
    {"field8", false, false, GR_MOVES_8_CUT, {16, 22, 8}},
    {"route4", true, false, GR_MOVES_4, {20, 35, 2}},
    {"route8", true, false, GR_MOVES_8_CUT, {15, 20, 2}},
    {"field4$", false, true, GR_MOVES_4, {8, 15, 10}},
    {"field8$", false, true, GR_MOVES_8_CUT, {8, 15, 10}},
    {"route4$", true, true, GR_MOVES_4, {3, 4, 1.2}},
    {"route8$", true, true, GR_MOVES_8_CUT, {3, 4, 1.2}},
};

/* After the events comes the time of a GR_MOVES_8 field, over that of a GR_MOVES_8_CUT one. */
enum { EVENTS = COUNT_OF(events), CORNERS = EVENTS, COLUMNS };
static const double most_for_corners = 1.5;

/* One map under one move rule, made ready for both libraries. */
struct course {
    struct map map; /* with costs of its own */
    gr_grid *grid;
    gr_wave *wave;
    gr_path *path;
    TCOD_Map *peer_map;
    TCOD_dijkstra_t peer_field;
    TCOD_path_t peer_path;
    gr_point cells[MOST_QUERIES + 1]; /* a field starts at each, and a route ends at the next */
    int32_t count;
};

static float peer_cost(int from_x, int from_y, int x, int y, void *context)
{
    const struct map *map = context;
    (void)from_x, (void)from_y;
    return map->costs[y * map->width + x];
}

static void open_peer(struct course *course, const struct event *event)
{
    struct map *map = &course->map;
    const float diagonal = event->moves == GR_MOVES_4 ? 0 : 1;

    course->peer_map = check_alloc(TCOD_map_new(map->width, map->height));
    for (int32_t i = 0; i < map->width * map->height; i++)
        TCOD_map_set_properties(course->peer_map, i % map->width, i / map->width, true,
                                map->costs[i]);
    if (event->costs) {
        course->peer_field =
            TCOD_dijkstra_new_using_function(map->width, map->height, peer_cost, map, diagonal);
        course->peer_path =
            TCOD_path_new_using_function(map->width, map->height, peer_cost, map, diagonal);
    } else {
        course->peer_field = TCOD_dijkstra_new(course->peer_map, diagonal);
        course->peer_path = TCOD_path_new_using_map(course->peer_map, diagonal);
    }
}

/* All are in one region, and a large one: that of most of the cells drawn first. */
static void choose_cells(struct course *course, gr_rng *rng)
{
    gr_grid *grid = map_grid(&course->map, GR_MOVES_4);
    gr_regions *regions = check_alloc(gr_regions_new(grid));
    check_memory(gr_regions_label(regions));
    uint32_t *votes = allocate(gr_regions_count(regions) + 1, sizeof *votes), largest = 0;

    for (int i = 0; i < MOST_QUERIES; i++) {
        const uint32_t region = gr_regions_at(regions, map_random_floor(&course->map, rng));
        if (++votes[region] > votes[largest])
            largest = region;
    }
    for (int32_t i = 0; i <= course->count;
         i += gr_regions_at(regions, course->cells[i]) == largest)
        course->cells[i] = map_random_floor(&course->map, rng);
    free(votes);
    gr_regions_free(regions);
    gr_grid_free(grid);
}

static void open_course(struct course *course, const struct map *map, const struct event *event)
{
    const int32_t area = map->width * map->height;
    const int32_t count =
        event->routes ? FEWEST_ROUTES + ROUTE_CELLS / area : FEWEST_FIELDS + FIELD_CELLS / area;
    gr_rng rng = gr_rng_seed(2, 0);

    course->map = *map;
    course->map.costs = memcpy(allocate(area, 1), map->costs, area);
    for (int32_t i = 0; event->costs && i < area; i++)
        if (map->costs[i] && gr_rng_below(&rng, 100) < COSTLY_PERCENTAGE)
            course->map.costs[i] = (uint8_t)gr_rng_between(&rng, 2, 5);

    course->grid = map_grid(&course->map, event->moves);
    course->wave = check_alloc(gr_wave_new(course->grid));
    course->path = check_alloc(gr_path_new(course->grid));
    course->count = count < MOST_QUERIES ? count : MOST_QUERIES;
    choose_cells(course, &rng);
    open_peer(course, event);
}

static void close_course(struct course *course)
{
    TCOD_path_delete(course->peer_path);
    TCOD_dijkstra_delete(course->peer_field);
    TCOD_map_delete(course->peer_map);
    gr_path_free(course->path);
    gr_wave_free(course->wave);
    gr_grid_free(course->grid);
    free(course->map.costs);
}

/* libtcod's field is exact, though its routes are not. So it checks our field. */
static void check_field(const struct course *course)
{
    const struct map *map = &course->map;

    check_memory(gr_wave_flood(course->wave, course->cells, 1, 0));
    TCOD_dijkstra_compute(course->peer_field, course->cells[0].x, course->cells[0].y);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        const gr_point cell = {i % map->width, i / map->width};
        const float peer = TCOD_dijkstra_get_distance(course->peer_field, cell.x, cell.y);
        if (gr_wave_distance(course->wave, cell) != (peer < 0 ? GR_UNREACHED : lroundf(peer)))
            bench_fail("%s: the fields differ at %d,%d", map->name, cell.x, cell.y);
    }
}

/* And our field checks each route that is timed. */
static void check_routes(const struct course *course)
{
    for (const gr_point *from = course->cells; from < course->cells + course->count; from++)
        if (gr_path_find(course->path, from[0], from[1]) != GR_OK ||
            gr_wave_reach(course->wave, from[0], from[1], 0) != GR_OK ||
            gr_path_cost(course->path) != gr_wave_distance(course->wave, from[1]))
            bench_fail("%s: the route from %d,%d is wrong", course->map.name, from->x, from->y);
}

static void our_fields(void *context)
{
    const struct course *course = context;
    for (int32_t i = 0; i < course->count; i++)
        gr_wave_flood(course->wave, &course->cells[i], 1, 0);
}

static void peer_fields(void *context)
{
    const struct course *course = context;
    for (int32_t i = 0; i < course->count; i++)
        TCOD_dijkstra_compute(course->peer_field, course->cells[i].x, course->cells[i].y);
}

static void our_routes(void *context)
{
    const struct course *course = context;
    for (const gr_point *from = course->cells; from < course->cells + course->count; from++)
        gr_path_find(course->path, from[0], from[1]);
}

static void peer_routes(void *context)
{
    const struct course *course = context;
    for (const gr_point *from = course->cells; from < course->cells + course->count; from++)
        TCOD_path_compute(course->peer_path, from[0].x, from[0].y, from[1].x, from[1].y);
}

static double times_as_fast(const struct map *map, const struct event *event)
{
    struct course course;
    struct contender race[] = {{event->routes ? our_routes : our_fields, &course, 0},
                               {event->routes ? peer_routes : peer_fields, &course, 0}};

    open_course(&course, map, event);
    (event->routes ? check_routes : check_field)(&course);
    bench_race(race, COUNT_OF(race));
    close_course(&course);
    return race[1].seconds / race[0].seconds;
}

static double cost_of_corners(const struct map *map)
{
    struct course cut, whole;
    struct contender race[] = {{our_fields, &cut, 0}, {our_fields, &whole, 0}};

    open_course(&cut, map, &(struct event){.moves = GR_MOVES_8_CUT});
    open_course(&whole, map, &(struct event){.moves = GR_MOVES_8});
    bench_race(race, COUNT_OF(race));
    close_course(&cut);
    close_course(&whole);
    return race[1].seconds / race[0].seconds;
}

/* The least ratio of any one map without costs, which is to be at least 1. */
struct worst {
    double ratio;
    const char *map, *event;
};

static void run_map(const struct map *map, double logs[COLUMNS], struct worst *worst)
{
    printf("%-20s", map->name);
    for (size_t i = 0; i < COLUMNS; i++) {
        const double ratio = i == CORNERS ? cost_of_corners(map) : times_as_fast(map, &events[i]);
        printf(" %7.1f ", ratio);
        logs[i] += log(ratio);
        if (i != CORNERS && !events[i].costs && ratio < worst->ratio)
            *worst = (struct worst){ratio, map->name, events[i].name};
    }
    putchar('\n');
}

static void run_class(map_list maps, enum map_class class, struct worst *worst)
{
    double logs[COLUMNS] = {0};
    int count = 0;

    printf("\n%-20s", map_class_names[class]);
    for (size_t i = 0; i < COLUMNS; i++)
        printf(" %7s ", i == CORNERS ? "8/8cut" : events[i].name);
    putchar('\n');
    LIST_EACH (map, maps)
        if (map->class == class) {
            run_map(map, logs, worst);
            count++;
        }

    printf("%-20s", "geometric mean");
    for (size_t i = 0; i < COLUMNS; i++) {
        const double mean = exp(logs[i] / count);
        const bool missed =
            i == CORNERS ? mean > most_for_corners : mean < events[i].targets[class];
        printf(" %7.1f%c", mean, missed ? '!' : ' ');
    }
    printf("\n%-20s", "target");
    for (size_t i = 0; i < EVENTS; i++)
        printf(" %7.1f ", events[i].targets[class]);
    printf("  <= %.1f\n", most_for_corners);
}

BENCH(search)
{
    map_list all = maps_gather(maps);
    struct worst worst = {INFINITY, "", ""};

    puts("Times as fast as libtcod. $ is with terrain costs, and ! is a missed target.");
    for (int class = 0; class < MAP_CLASSES; class ++)
        run_class(all, class, &worst);
    printf("\nWorst single map without costs: %.1f (target 1), %s on %s\n", worst.ratio,
           worst.event, worst.map);
    maps_free(&all);
}
