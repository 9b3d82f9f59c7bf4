/* Tests the room, cave and maze generators. */

#include <stdlib.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

enum kind { ROOMS, CAVES, MAZE, KINDS };
enum { MAX_ROOMS = 512 };

struct map {
    gr_grid *grid;
    gr_rect rooms[MAX_ROOMS];
    size_t room_count;
};

static const gr_point sizes[] = {{7, 7},   {8, 7},   {7, 8},   {7, 90},  {90, 7},
                                 {12, 9},  {21, 11}, {22, 12}, {21, 40}, {70, 11},
                                 {56, 19}, {80, 24}, {97, 61}};

static void keep_room(void *context, gr_rect room)
{
    struct map *map = context;
    map->rooms[map->room_count++ % MAX_ROOMS] = room;
}

static gr_status fill(struct map *map, enum kind kind, uint64_t seed)
{
    gr_rng rng = gr_rng_seed(seed, 0);

    if (kind == ROOMS)
        return gr_generate_rooms(map->grid, &rng, keep_room, map);
    return kind == CAVES ? gr_generate_caves(map->grid, &rng) : gr_generate_maze(map->grid, &rng);
}

static struct map generate(enum kind kind, gr_point size, uint64_t seed)
{
    struct map map = {.grid = gr_grid_new(size.x, size.y, GR_MOVES_4)};
    require(fill(&map, kind, seed) == GR_OK, "no map of %dx%d", size.x, size.y);
    return map;
}

static bool is_open(const gr_grid *grid, int32_t x, int32_t y)
{
    return gr_grid_cost(grid, (gr_point){x, y}) != 0;
}

struct map_stats {
    int floor;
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
            stats.loops += here ? east + south - 1 - (east && south && across) : 0;
            stats.diagonal_gaps += here == across && east == south && here != east;
            stats.hash = (stats.hash ^ here) * UINT64_C(0x100000001b3) + 1;
        }
    return stats;
}

static void require_plain_cells_and_solid_rim(const gr_grid *grid)
{
    const gr_rect bounds = gr_grid_bounds(grid);
    const gr_rect inside = {1, 1, bounds.w - 2, bounds.h - 2};

    for (gr_point cell = {0, 0}; cell.y < bounds.h; cell.y++)
        for (cell.x = 0; cell.x < bounds.w; cell.x++) {
            const uint8_t cost = gr_grid_cost(grid, cell);
            require(cost <= gr_rect_contains(inside, cell), "cost at %d,%d", cell.x, cell.y);
            require(gr_grid_transparent(grid, cell) == cost, "sight at %d,%d", cell.x, cell.y);
        }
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

TEST_EACH(a_map_is_connected_walled_and_looped_unless_a_maze, ROWS(sizes) * KINDS)
{
    const enum kind kind = _i % KINDS;
    const gr_point size = sizes[_i / KINDS];

    for (int seed = 0; seed < 40; seed++) {
        const struct map map = generate(kind, size, seed);
        const struct map_stats stats = measure_map(map.grid);
        require_plain_cells_and_solid_rim(map.grid);
        require(count_reachable(map.grid) == stats.floor, "seed %d is not connected", seed);
        require(stats.diagonal_gaps == 0, "seed %d has a diagonal gap", seed);
        if (kind == MAZE)
            require(stats.loops == 0, "seed %d has a loop", seed);
        else if (size.x >= 21 && size.y >= 11)
            require(stats.loops > 0, "seed %d has no loop", seed);
        gr_grid_free(map.grid);
    }
}

TEST_EACH(a_screen_sized_map_is_well_filled_and_has_several_loops, 2)
{
    for (int seed = 0; seed < 200; seed++) {
        const struct map map = generate(_i, (gr_point){80, 24}, seed);
        const struct map_stats stats = measure_map(map.grid);
        const int percent = stats.floor * 100 / (80 * 24);
        require(percent >= 30 && percent <= 70, "seed %d is %d%% floor", seed, percent);
        require(stats.loops >= 3, "seed %d has %d loops", seed, stats.loops);
        gr_grid_free(map.grid);
    }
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

TEST_EACH(rooms_are_open_and_entered_only_by_doorways, ROWS(sizes))
{
    for (int seed = 0; seed < 100; seed++) {
        const struct map map = generate(ROOMS, sizes[_i], seed);
        require(map.room_count > 0 && map.room_count <= MAX_ROOMS, "%zu rooms", map.room_count);
        for (size_t i = 0; i < map.room_count; i++)
            require_open_and_walled(map.grid, map.rooms[i]);
        gr_grid_free(map.grid);
    }
}

TEST(the_largest_level_has_no_more_rooms_than_a_level_may)
{
    const struct map map = generate(ROOMS, (gr_point){4096, 4096}, 1);
    ck_assert_uint_le(map.room_count, 100000);
    ck_assert_uint_ge(map.room_count, 30000);
    gr_grid_free(map.grid);
}

TEST(a_maze_of_even_size_still_reaches_the_rim)
{
    const struct map map = generate(MAZE, (gr_point){20, 12}, 1);
    ck_assert(is_open(map.grid, 1, 1) && is_open(map.grid, 18, 10));
    gr_grid_free(map.grid);
}

TEST_EACH(a_seed_gives_the_same_map_on_every_platform, KINDS)
{
    static const uint64_t hashes[KINDS][2] = {
        [ROOMS] = {UINT64_C(0xd85aaa0d7d048c81), UINT64_C(0xc9b0c269343bde99)},
        [CAVES] = {UINT64_C(0xd680a7e19c8f2e4c), UINT64_C(0x604f44864ee49769)},
        [MAZE] = {UINT64_C(0x2be9326c579d0a39), UINT64_C(0x953800222b3e0659)},
    };
    const struct map small = generate(_i, (gr_point){80, 24}, 1);
    const struct map large = generate(_i, (gr_point){201, 150}, UINT64_MAX);

    ck_assert_uint_eq(measure_map(small.grid).hash, hashes[_i][0]);
    ck_assert_uint_eq(measure_map(large.grid).hash, hashes[_i][1]);
    gr_grid_free(small.grid);
    gr_grid_free(large.grid);
}

TEST_EACH(a_grid_under_7_by_7_is_refused, KINDS)
{
    struct map narrow = {.grid = gr_grid_new(6, 30, GR_MOVES_4)};
    struct map low = {.grid = gr_grid_new(30, 6, GR_MOVES_4)};

    ck_assert_int_eq(fill(&narrow, _i, 1), GR_INVALID);
    ck_assert_int_eq(fill(&low, _i, 1), GR_INVALID);
    gr_grid_free(narrow.grid);
    gr_grid_free(low.grid);
}

TEST_EACH(a_failed_allocation_leaves_the_grid_as_it_was, KINDS)
{
    struct map map = generate(CAVES, (gr_point){40, 20}, 1);
    const struct map wanted = generate(_i, (gr_point){40, 20}, 2);
    const uint64_t before = measure_map(map.grid).hash;

    for (long successes = 0;; successes++) {
        fail_allocation_after(successes);
        const gr_status status = fill(&map, _i, 2);
        if (!allocation_failed())
            break;
        ck_assert_int_eq(status, GR_NO_MEMORY);
        ck_assert_uint_eq(measure_map(map.grid).hash, before);
        ck_assert_uint_eq(map.room_count, 0);
    }
    ck_assert_uint_eq(measure_map(map.grid).hash, measure_map(wanted.grid).hash);
    gr_grid_free(map.grid);
    gr_grid_free(wanted.grid);
}
