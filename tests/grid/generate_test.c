/* Tests the map generators. */

#include <stdlib.h>
#include <string.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

enum { KINDS = GR_MAP_CAVERN + 1, FEATURES = GR_FEATURE_BRIDGE + 1 };

/* What was reported on a cell: nothing, or a feature. */
enum { UNREPORTED = -1 };

struct map {
    gr_grid *grid;
    gr_rect *rooms;
    int8_t *features; /* row by row */
    size_t counts[FEATURES];
};

static const gr_point sizes[] = {{7, 7},   {8, 7},   {7, 8},   {7, 90},  {90, 7},
                                 {12, 9},  {21, 11}, {22, 12}, {21, 40}, {70, 11},
                                 {56, 19}, {80, 24}, {97, 61}};

static struct map new_map(gr_point size)
{
    const size_t area = (size_t)size.x * (size_t)size.y;
    const struct map map = {.grid = gr_grid_new(size.x, size.y, GR_MOVES_4),
                            .rooms = calloc(area / 4, sizeof *map.rooms),
                            .features = malloc(area)};
    memset(map.features, UNREPORTED, area);
    return map;
}

static void free_map(struct map map)
{
    gr_grid_free(map.grid);
    free(map.rooms);
    free(map.features);
}

static int8_t *feature_at(const struct map *map, int32_t x, int32_t y)
{
    return &map->features[y * gr_grid_bounds(map->grid).w + x];
}

static void keep_feature(void *context, gr_feature feature, gr_rect area)
{
    struct map *map = context;

    require(area.w > 0 && area.h > 0, "a feature is empty");
    if (feature == GR_FEATURE_ROOM)
        map->rooms[map->counts[feature]] = area;
    map->counts[feature]++;
    for (int32_t y = area.y; y < area.y + area.h; y++)
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            require(*feature_at(map, x, y) == UNREPORTED, "%d,%d is reported twice", x, y);
            *feature_at(map, x, y) = (int8_t)feature;
        }
}

static struct map generate_with(gr_map_options options, gr_point size, uint64_t seed)
{
    struct map map = new_map(size);
    gr_rng rng = gr_rng_seed(seed, 0);

    require(gr_generate(map.grid, &rng, options, keep_feature, &map) == GR_OK, "no map of %dx%d",
            size.x, size.y);
    return map;
}

static struct map generate(gr_map_kind kind, gr_point size, uint64_t seed)
{
    return generate_with(gr_map_defaults(kind), size, seed);
}

static bool is_open(const gr_grid *grid, int32_t x, int32_t y)
{
    return gr_grid_cost(grid, (gr_point){x, y}) != 0;
}

struct map_stats {
    int floor, water;
    int loops; /* round rock, if the floor is connected */
    int diagonal_gaps;
    uint64_t hash;
};

/* By Euler's formula, loops = 1 - open cells + open pairs - open blocks of four. */
static struct map_stats measure_map(const gr_grid *grid)
{
    const gr_rect bounds = gr_grid_bounds(grid);
    struct map_stats stats = {.loops = 1};

    for (int32_t y = 0; y < bounds.h; y++)
        for (int32_t x = 0; x < bounds.w; x++) {
            const bool here = is_open(grid, x, y), east = is_open(grid, x + 1, y);
            const bool south = is_open(grid, x, y + 1), across = is_open(grid, x + 1, y + 1);
            stats.floor += here;
            stats.water += !here && gr_grid_transparent(grid, (gr_point){x, y});
            stats.loops += here ? east + south - 1 - (east && south && across) : 0;
            stats.diagonal_gaps += here == across && east == south && here != east;
            stats.hash = (stats.hash ^ here) * UINT64_C(0x100000001b3) + 1;
        }
    return stats;
}

/* Returns whether the cell has `open` cells to its east and west, and others to north and south. */
static bool runs_east(const gr_grid *grid, int32_t x, int32_t y, bool open)
{
    return is_open(grid, x - 1, y) == open && is_open(grid, x + 1, y) == open &&
           is_open(grid, x, y - 1) != open && is_open(grid, x, y + 1) != open;
}

static void require_cell_to_match_its_report(const struct map *map, int32_t x, int32_t y)
{
    const gr_rect bounds = gr_grid_bounds(map->grid);
    const gr_point cell = {x, y};
    const int8_t feature = *feature_at(map, x, y);
    const uint8_t cost = gr_grid_cost(map->grid, cell);
    const bool transparent = gr_grid_transparent(map->grid, cell);

    require(cost <= 1 && transparent == (cost || feature == GR_FEATURE_WATER), "cell %d,%d", x, y);
    require(!transparent || gr_rect_contains((gr_rect){1, 1, bounds.w - 2, bounds.h - 2}, cell),
            "the rim is open at %d,%d", x, y);
    if (feature != UNREPORTED && feature != GR_FEATURE_ROOM)
        require(cost == (feature != GR_FEATURE_WATER), "the cost at %d,%d", x, y);
    if (feature == GR_FEATURE_DOOR)
        require(runs_east(map->grid, x, y, true) || runs_east(map->grid, x, y, false),
                "%d,%d is no doorway", x, y);
}

static int count_reachable(const gr_grid *grid)
{
    const gr_rect bounds = gr_grid_bounds(grid);
    gr_rng rng = gr_rng_seed(0, 0);
    int32_t *distances =
        reference_distances(grid, &(gr_source){random_open_cell(&rng, grid), 0}, 1);
    int count = 0;

    for (int32_t i = 0; i < bounds.w * bounds.h; i++)
        count += distances[i] != GR_UNREACHED;
    free(distances);
    return count;
}

static struct map_stats require_sound(const struct map *map)
{
    const gr_rect bounds = gr_grid_bounds(map->grid);
    const struct map_stats stats = measure_map(map->grid);

    for (int32_t y = 0; y < bounds.h; y++)
        for (int32_t x = 0; x < bounds.w; x++)
            require_cell_to_match_its_report(map, x, y);
    require(count_reachable(map->grid) == stats.floor, "the map is not connected");
    return stats;
}

TEST_EACH(a_map_is_connected_walled_and_looped_unless_a_maze, ROWS(sizes) * KINDS)
{
    const gr_map_kind kind = _i % KINDS;
    const gr_point size = sizes[_i / KINDS];

    for (int seed = 0; seed < 40; seed++) {
        const struct map map = generate(kind, size, seed);
        const struct map_stats stats = require_sound(&map);
        /* A cavern's shores may meet at a corner, across water. */
        require(kind == GR_MAP_CAVERN || !stats.diagonal_gaps, "seed %d has a diagonal gap", seed);
        if (kind == GR_MAP_MAZE)
            require(stats.loops == 0, "seed %d has a loop", seed);
        else if (size.x >= 21 && size.y >= 11)
            require(stats.loops > 0, "seed %d has no loop", seed);
        free_map(map);
    }
}

/* Half of the choices are at an end of the range. */
static int32_t pick_option(gr_rng *rng, int32_t low, int32_t usual, int32_t high)
{
    const uint32_t choice = gr_rng_below(rng, 4);
    return choice == 0 ? low : choice == 1 ? high : gr_rng_between(rng, low, usual);
}

TEST_EACH(a_map_is_connected_and_walled_whatever_its_options, KINDS)
{
    gr_rng rng = gr_rng_seed(_i, 0);

    for (int seed = 0; seed < 300; seed++) {
        gr_map_options options = {.kind = _i};
        options.room_width = pick_option(&rng, 8, 40, GR_MAX_SIDE);
        options.room_height = pick_option(&rng, 6, 20, GR_MAX_SIDE);
        options.loops = pick_option(&rng, 0, 100, 100);
        options.pillars = pick_option(&rng, 0, 100, 100);
        options.water = pick_option(&rng, 0, 100, 100);
        const int32_t width = gr_rng_between(&rng, 7, 70), height = gr_rng_between(&rng, 7, 40);
        const struct map map = generate_with(options, (gr_point){width, height}, seed);
        require_sound(&map);
        free_map(map);
    }
}

static const struct {
    gr_map_kind kind;
    int least_floor, most_floor; /* in percent */
} screens[] = {{GR_MAP_ROOMS, 30, 70},
               {GR_MAP_CAVES, 30, 70},
               {GR_MAP_HALLS, 55, 80},
               {GR_MAP_TOWN, 50, 80},
               {GR_MAP_CAVERN, 20, 60}};

TEST_EACH(a_screen_sized_map_is_well_filled_and_has_several_loops, ROWS(screens))
{
    for (int seed = 0; seed < 200; seed++) {
        const struct map map = generate(screens[_i].kind, (gr_point){80, 24}, seed);
        const struct map_stats stats = measure_map(map.grid);
        const int percent = stats.floor * 100 / (80 * 24);
        require(percent >= screens[_i].least_floor && percent <= screens[_i].most_floor,
                "seed %d is %d%% floor", seed, percent);
        require(stats.loops >= 3, "seed %d has %d loops", seed, stats.loops);
        free_map(map);
    }
}

/* For each kind, the initials of the features that it reports. */
static const char *const reported[KINDS] = {"rdc", "c", "c", "rdc", "rdcwb", "cwb"};

TEST_EACH(each_kind_reports_its_own_features, KINDS)
{
    const struct map map = generate(_i, (gr_point){200, 100}, 1);

    for (int feature = 0; feature < FEATURES; feature++)
        ck_assert_int_eq(map.counts[feature] > 0, strchr(reported[_i], "rdcwb"[feature]) != NULL);
    free_map(map);
}

TEST_EACH(all_the_floor_of_rooms_a_maze_and_halls_is_reported, 3)
{
    static const gr_map_kind kinds[] = {GR_MAP_ROOMS, GR_MAP_MAZE, GR_MAP_HALLS};
    const struct map map = generate(kinds[_i], (gr_point){200, 100}, 1);

    for (int32_t i = 0; i < 200 * 100; i++)
        require(!is_open(map.grid, i % 200, i / 200) || map.features[i] != UNREPORTED, "%d", i);
    free_map(map);
}

struct effects {
    struct map_stats stats;
    size_t rooms;
};

static struct effects effects_of(gr_map_options options)
{
    const struct map map = generate_with(options, (gr_point){200, 100}, 1);
    const struct effects effects = {measure_map(map.grid), map.counts[GR_FEATURE_ROOM]};

    free_map(map);
    return effects;
}

TEST_EACH(each_option_changes_the_kinds_that_heed_it_as_it_says, KINDS)
{
    const gr_map_options bare = {_i, 16, 8, .loops = 0};
    const struct effects plain = effects_of(bare);
    const struct effects large = effects_of((gr_map_options){_i, 40, 20, .loops = 0});
    const struct effects looped = effects_of((gr_map_options){_i, 16, 8, .loops = 100});
    const struct effects pillared = effects_of((gr_map_options){_i, 16, 8, .pillars = 100});
    const struct effects wet = effects_of((gr_map_options){_i, 16, 8, .water = 50});

    ck_assert(plain.rooms == 0 || large.rooms < plain.rooms / 3);
    ck_assert_int_eq(large.stats.hash != plain.stats.hash, _i != GR_MAP_MAZE);
    ck_assert_int_eq(looped.stats.loops > plain.stats.loops + 50,
                     _i != GR_MAP_CAVES && _i != GR_MAP_CAVERN);
    ck_assert_int_eq(pillared.stats.loops > plain.stats.loops + 20, _i != GR_MAP_MAZE);
    ck_assert_int_eq(wet.stats.water > 500, _i == GR_MAP_TOWN || _i == GR_MAP_CAVERN);
    ck_assert_int_eq(plain.stats.water, 0);
}

static gr_rect with_walls(gr_rect room)
{
    return (gr_rect){room.x - 1, room.y - 1, room.w + 2, room.h + 2};
}

static void require_open_and_walled(const gr_grid *grid, gr_rect room)
{
    const gr_rect walls = with_walls(room);

    for (int32_t y = walls.y; y < walls.y + walls.h; y++)
        for (int32_t x = walls.x; x < walls.x + walls.w; x++) {
            const bool in_side = x < room.x || x >= room.x + room.w;
            const bool in_end = y < room.y || y >= room.y + room.h;
            if (!in_side && !in_end)
                require(is_open(grid, x, y), "rock in a room at %d,%d", x, y);
            else if (is_open(grid, x, y))
                require(in_side != in_end && !is_open(grid, x + in_end, y + in_side) &&
                            !is_open(grid, x - in_end, y - in_side),
                        "%d,%d is more than a doorway", x, y);
        }
}

TEST_EACH(rooms_are_open_and_entered_only_by_doorways, ROWS(sizes) * 2)
{
    for (int seed = 0; seed < 100; seed++) {
        const struct map map = generate(_i % 2 ? GR_MAP_TOWN : GR_MAP_ROOMS, sizes[_i / 2], seed);
        require(map.counts[GR_FEATURE_ROOM] > 0, "there is no room");
        for (size_t i = 0; i < map.counts[GR_FEATURE_ROOM]; i++)
            require_open_and_walled(map.grid, map.rooms[i]);
        free_map(map);
    }
}

static void count_room(void *context, gr_rect room)
{
    (void)room;
    ++*(size_t *)context;
}

TEST(the_largest_level_has_no_more_rooms_than_a_level_may)
{
    gr_grid *grid = gr_grid_new(4096, 4096, GR_MOVES_4);
    gr_rng rng = gr_rng_seed(1, 0);
    size_t rooms = 0;

    ck_assert_int_eq(gr_generate_rooms(grid, &rng, count_room, &rooms), GR_OK);
    ck_assert_uint_le(rooms, 100000);
    ck_assert_uint_ge(rooms, 30000);
    gr_grid_free(grid);
}

TEST(a_maze_of_even_size_still_reaches_the_rim)
{
    const struct map map = generate(GR_MAP_MAZE, (gr_point){20, 12}, 1);
    ck_assert(is_open(map.grid, 1, 1) && is_open(map.grid, 18, 10));
    free_map(map);
}

/* Of the maps at 80x24 with seed 1, and at 201x150 with the last seed. */
static const uint64_t hashes[KINDS][2] = {
    [GR_MAP_ROOMS] = {UINT64_C(0xd85aaa0d7d048c81), UINT64_C(0xc9b0c269343bde99)},
    [GR_MAP_CAVES] = {UINT64_C(0xd680a7e19c8f2e4c), UINT64_C(0x604f44864ee49769)},
    [GR_MAP_MAZE] = {UINT64_C(0x2be9326c579d0a39), UINT64_C(0x953800222b3e0659)},
    [GR_MAP_HALLS] = {UINT64_C(0x4e74c6bd963ba71d), UINT64_C(0xa89a09b5b690df5c)},
    [GR_MAP_TOWN] = {UINT64_C(0xd578a29cd71fcad8), UINT64_C(0xe45556fd5179d498)},
    [GR_MAP_CAVERN] = {UINT64_C(0x424e5131801e71f0), UINT64_C(0xb536335e025d480c)},
};

TEST_EACH(a_seed_gives_the_same_map_on_every_platform, KINDS)
{
    const struct map small = generate(_i, (gr_point){80, 24}, 1);
    const struct map large = generate(_i, (gr_point){201, 150}, UINT64_MAX);

    ck_assert_uint_eq(measure_map(small.grid).hash, hashes[_i][0]);
    ck_assert_uint_eq(measure_map(large.grid).hash, hashes[_i][1]);
    free_map(small);
    free_map(large);
}

TEST(the_short_calls_give_the_default_maps)
{
    gr_grid *grid = gr_grid_new(80, 24, GR_MOVES_4);
    gr_rng rngs[] = {gr_rng_seed(1, 0), gr_rng_seed(1, 0), gr_rng_seed(1, 0)};

    ck_assert_int_eq(gr_generate_rooms(grid, &rngs[0], NULL, NULL), GR_OK);
    ck_assert_uint_eq(measure_map(grid).hash, hashes[GR_MAP_ROOMS][0]);
    ck_assert_int_eq(gr_generate_caves(grid, &rngs[1]), GR_OK);
    ck_assert_uint_eq(measure_map(grid).hash, hashes[GR_MAP_CAVES][0]);
    ck_assert_int_eq(gr_generate_maze(grid, &rngs[2]), GR_OK);
    ck_assert_uint_eq(measure_map(grid).hash, hashes[GR_MAP_MAZE][0]);
    gr_grid_free(grid);
}

static void assert_refused(gr_map_options options, int32_t width, int32_t height)
{
    gr_grid *grid = gr_grid_new(width, height, GR_MOVES_4);
    gr_rng rng = {0};

    ck_assert_int_eq(gr_generate(grid, &rng, options, NULL, NULL), GR_INVALID);
    ck_assert(rng.state == 0 && measure_map(grid).floor == 0);
    gr_grid_free(grid);
}

TEST_EACH(a_grid_under_7_by_7_or_an_option_out_of_range_is_refused, KINDS)
{
    const gr_map_options bad[] = {{_i, 7, 6, 0, 0, 0},
                                  {_i, 8, 5, 0, 0, 0},
                                  {_i, GR_MAX_SIDE + 1, 6, 0, 0, 0},
                                  {_i, 8, GR_MAX_SIDE + 1, 0, 0, 0},
                                  {_i, 8, 6, -1, 0, 0},
                                  {_i, 8, 6, 0, 101, 0},
                                  {_i, 8, 6, 0, 0, 101},
                                  {(gr_map_kind)KINDS, 8, 6, 0, 0, 0},
                                  gr_map_defaults((gr_map_kind)KINDS)};

    assert_refused(gr_map_defaults(_i), 6, 30);
    assert_refused(gr_map_defaults(_i), 30, 6);
    for (size_t i = 0; i < ROWS(bad); i++)
        assert_refused(bad[i], 30, 30);
}

TEST_EACH(a_failed_allocation_changes_nothing_and_reports_nothing, KINDS)
{
    struct map map = new_map((gr_point){80, 24});
    gr_rng rng = gr_rng_seed(1, 0);

    for (long successes = 0;; successes++) {
        fail_allocation_after(successes);
        const gr_status status =
            gr_generate(map.grid, &rng, gr_map_defaults(_i), keep_feature, &map);
        if (!allocation_failed())
            break;
        ck_assert_int_eq(status, GR_NO_MEMORY);
        ck_assert_int_eq(measure_map(map.grid).floor, 0);
        ck_assert_uint_eq(map.counts[GR_FEATURE_ROOM] + map.counts[GR_FEATURE_CORRIDOR], 0);
    }
    ck_assert_uint_eq(measure_map(map.grid).hash, hashes[_i][0]);
    free_map(map);
}
