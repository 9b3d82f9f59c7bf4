/* Times short chases on small and huge maps, and routes against a plain flat-array wave. */
#include <string.h>
#include <unistd.h>

#include "bench/bench.h"
#include "bench/maps.h"
#include "gridrogue/kit.h"

enum { TILE = 64, HUGE_SIDE = 4096, CHASES = 4000, CHASE_REACH = 12 };

/* A map that repeats one tile of scattered walls. Every chase is on the tile at `corner`. */
struct arena {
    gr_grid *grid;
    gr_wave *wave;
    gr_path *path;
    int32_t corner;
    void (*query)(const struct arena *arena, gr_point hunter, gr_point quarry);
};

static struct arena open_arena(int32_t side)
{
    struct map map = {.width = side, .height = side, .costs = gr_allocate((size_t)side * side, 1)};
    gr_rng rng = gr_rng_seed(3, 0);

    for (int32_t y = 0; y < side; y++)
        for (int32_t x = 0; x < side; x++)
            map.costs[y * side + x] = x < TILE && y < TILE ? gr_rng_below(&rng, 10) > 0
                                                           : map.costs[y % TILE * side + x % TILE];
    gr_grid *grid = map_grid(&map, GR_MOVES_8);
    free(map.costs);
    return (struct arena){grid, gr_check_alloc(gr_wave_new(grid)),
                          gr_check_alloc(gr_path_new(grid)), side / 2 / TILE * TILE, NULL};
}

static void close_arena(struct arena arena)
{
    gr_path_free(arena.path);
    gr_wave_free(arena.wave);
    gr_grid_free(arena.grid);
}

static void chase(const struct arena *arena, gr_point hunter, gr_point quarry)
{
    if (gr_wave_reach(arena->wave, quarry, hunter, 2 * CHASE_REACH) == GR_OK)
        gr_wave_step(arena->wave, hunter, 0, &hunter);
}

static void flood(const struct arena *arena, gr_point hunter, gr_point quarry)
{
    (void)hunter;
    gr_wave_flood(arena->wave, &quarry, 1, CHASE_REACH);
}

static void route(const struct arena *arena, gr_point hunter, gr_point quarry)
{
    gr_path_find(arena->path, hunter, quarry);
}

static void straight_route(const struct arena *arena, gr_point hunter, gr_point quarry)
{
    gr_path_find_straight(arena->path, hunter, quarry);
}

static gr_point floor_near_middle(const struct arena *arena, gr_rng *rng)
{
    for (const int32_t middle = arena->corner + TILE / 2;;) {
        const int32_t x = middle + gr_rng_between(rng, -CHASE_REACH / 2, CHASE_REACH / 2);
        const gr_point cell = {x, middle + gr_rng_between(rng, -CHASE_REACH / 2, CHASE_REACH / 2)};
        if (gr_grid_cost(arena->grid, cell))
            return cell;
    }
}

/* A door opens or shuts before each query. */
static void edit_and_query(void *context)
{
    const struct arena *arena = context;
    const gr_point door = {arena->corner + TILE / 2, arena->corner + TILE / 2};
    gr_rng rng = gr_rng_seed(4, 0);

    for (int i = 0; i < CHASES; i++) {
        gr_grid_set(arena->grid, door, i % 2, i % 2);
        const gr_point hunter = floor_near_middle(arena, &rng);
        arena->query(arena, hunter, floor_near_middle(arena, &rng));
    }
}

static void time_short_queries(void)
{
    static const struct {
        const char *name;
        void (*query)(const struct arena *arena, gr_point hunter, gr_point quarry);
    } kinds[] = {{"chase", chase},
                 {"limited flood", flood},
                 {"route", route},
                 {"straight route", straight_route}};
    struct arena small = open_arena(TILE), huge = open_arena(HUGE_SIDE);

    printf("After a one-cell edit  %4dx%-4d %4dx%d\n", TILE, TILE, HUGE_SIDE, HUGE_SIDE);
    for (size_t i = 0; i < GR_COUNT_OF(kinds); i++) {
        struct contender race[] = {{edit_and_query, &small, 0}, {edit_and_query, &huge, 0}};
        small.query = huge.query = kinds[i].query;
        bench_race(race, GR_COUNT_OF(race));
        printf("%-22s %6.2f us %6.2f us\n", kinds[i].name, race[0].seconds / CHASES * 1e6,
               race[1].seconds / CHASES * 1e6);
    }
    close_arena(small);
    close_arena(huge);
}

/* The same 4-way search, by gr_path_find and by a textbook wave over a bordered array. */
struct duel {
    const struct map *map;
    int searches;
    gr_path *path;
    int32_t stride;
    int32_t *blank, *steps, *queue; /* in `blank`, floor is -1 and wall is 0 */
    int32_t answer;
};

static void search_plainly(void *context)
{
    struct duel *duel = context;
    const struct map *map = duel->map;
    const int32_t stride = duel->stride, offsets[] = {1, stride, -1, -stride};
    const int32_t goal = (map->goal.y + 1) * stride + map->goal.x + 1;
    int32_t *steps = duel->steps, *queue = duel->queue;

    for (int search = 0; search < duel->searches; search++) {
        memcpy(steps, duel->blank, sizeof *steps * stride * (map->height + 2));
        queue[0] = (map->start.y + 1) * stride + map->start.x + 1;
        steps[queue[0]] = 0;
        for (int32_t head = 0, tail = 1; head < tail && steps[goal] < 0; head++)
            for (size_t way = 0; way < GR_COUNT_OF(offsets); way++) {
                const int32_t cell = queue[head], next = cell + offsets[way];
                if (steps[next] < 0) {
                    steps[next] = steps[cell] + 1;
                    queue[tail++] = next;
                }
            }
    }
    duel->answer = steps[goal];
}

static void search_by_jumps(void *context)
{
    const struct duel *duel = context;
    for (int search = 0; search < duel->searches; search++)
        gr_path_find(duel->path, duel->map->start, duel->map->goal);
}

/* Frees the map's costs. */
static void time_duel(struct map map, int searches)
{
    const int32_t stride = map.width + 2, size = stride * (map.height + 2);
    gr_grid *grid = map_grid(&map, GR_MOVES_4);
    int32_t *arrays = gr_allocate(size, 3 * sizeof *arrays);
    struct duel duel = {&map,
                        searches,
                        gr_check_alloc(gr_path_new(grid)),
                        stride,
                        arrays,
                        arrays + size,
                        arrays + size + size,
                        0};
    struct contender race[] = {{search_by_jumps, &duel, 0}, {search_plainly, &duel, 0}};

    for (int32_t i = 0; i < size; i++)
        duel.blank[i] = -gr_grid_cost(grid, (gr_point){i % stride - 1, i / stride - 1});
    bench_race(race, GR_COUNT_OF(race));
    if (gr_path_cost(duel.path) != duel.answer)
        bench_fail("%s: %d steps, not %d", map.name, gr_path_cost(duel.path), duel.answer);
    printf("%d x %s, %d steps: %.3f ms, %.1f times as fast as a plain wave (target 3)\n", searches,
           map.name, duel.answer, race[0].seconds * 1e3, race[1].seconds / race[0].seconds);
    gr_path_free(duel.path);
    gr_grid_free(grid);
    free(arrays);
    free(map.costs);
}

BENCH(chase)
{
    enum { ROOM = 320, ROOM_AREA = ROOM * ROOM, DUNGEON_SEARCHES = 256 };
    char *dungeon = maps ? gr_format_text("%s/dungeon.txt", maps) : NULL;

    time_short_queries();
    putchar('\n');
    time_duel((struct map){.name = "empty 320x320 room",
                           .width = ROOM,
                           .height = ROOM,
                           .costs = memset(gr_allocate(ROOM_AREA, 1), 1, ROOM_AREA),
                           .goal = {ROOM - 1, ROOM - 1}},
              1);
    if (dungeon && access(dungeon, F_OK) == 0)
        time_duel(map_read(dungeon), DUNGEON_SEARCHES);
    free(dungeon);
}
