/* gridrogue walk, through the real program. */
#include <stdlib.h>

#include "gridrogue/kit.h"
#include "level/floor.h"
#include "level/load.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

static const char fork_in_the_way[] = "@.\n"
                                      ".#\n"
                                      ">#\n";

TEST(the_route_faces_the_way_each_cell_was_left)
{
    const struct outcome outcome = gridrogue(fork_in_the_way, "walk", "-");

    ck_assert_str_eq(outcome.out, "0,0 south\n0,1 south\n0,2 south\n");
    ck_assert_int_eq(outcome.status, 0);
}

TEST(the_trace_has_every_try_and_every_step_back)
{
    ck_assert_str_eq(gridrogue(fork_in_the_way, "walk", "-", "--trace").out,
                     "0,0 east\n1,0 east\n1,0 south\n1,0 west\n1,0 north\n0,0 west\n0,0 south\n"
                     "0,1 east\n0,1 south\n0,2 south\n");
}

TEST(the_map_shows_the_route_and_with_a_trace_the_dead_ends)
{
    ck_assert_str_eq(gridrogue(fork_in_the_way, "walk", "-", "--map").out, "@.\n*#\n>#\n");
    ck_assert_str_eq(gridrogue(fork_in_the_way, "walk", "-", "--map", "--trace").out,
                     "@:\n*#\n>#\n");
}

TEST(without_a_route_only_the_search_is_printed)
{
    const struct outcome route = gridrogue("@#>", "walk", "-");
    const struct outcome trace = gridrogue("@#>", "walk", "-", "--trace");

    ck_assert_str_eq(route.out, "");
    assert_contains(route.err, "no path from 0,0 to 2,0");
    ck_assert_int_eq(route.status, 1);
    ck_assert_str_eq(trace.out, "0,0 east\n0,0 south\n0,0 west\n0,0 north\n");
    ck_assert_int_eq(trace.status, 1);
}

TEST(exploring_stops_when_all_is_seen_and_needs_no_exit)
{
    ck_assert_str_eq(gridrogue("#####\n#.@.#\n#####\n", "walk", "-", "--explore").out, "2,1\n");
}

TEST(exploring_can_be_drawn_on_the_map)
{
    assert_contains(gridrogue("@.+..", "walk", "-", "--explore", "--map").out, "@**");
}

/* Follows lines of X,Y from the start, and marks what is seen on the way. */
static void follow(const char *steps, const struct floor *floor, const gr_grid *grid, bool *seen)
{
    gr_sight *sight = gr_sight_new(grid);
    gr_point at = floor->start;

    for (char *next = (char *)steps; *next; next++) {
        const bool first = next == steps;
        gr_point to;
        gr_direction direction;
        size_t count;

        to.x = (int32_t)strtol(next, &next, 10);
        to.y = (int32_t)strtol(next + 1, &next, 10);
        require(first ? gr_point_equal(at, to)
                      : gr_direction_between(at, to, &direction) &&
                            gr_grid_can_step(grid, at, direction),
                "no step leads to %d,%d", to.x, to.y);
        at = to;
        gr_sight_cast(sight, at, floor->level->sight);
        for (const gr_point *cell = gr_sight_cells(sight, &count); count > 0; count--)
            seen[floor_index(floor, *cell++)] = true;
    }
    gr_sight_free(sight);
}

TEST_EACH(exploring_takes_legal_steps_and_sees_all_that_can_be_reached, 6)
{
    static const char *const layouts[] = {"rooms", "caves", "maze"};
    char *text = gr_format_text("[level]\ngenerate = %s\nmoves = %d\nsight = %d\n", layouts[_i % 3],
                                _i < 3 ? 4 : 8, 2 + _i);
    struct level *level = level_load(write_file("a.ini", text), NEED_FLOOR, &(gr_diagnostics){0});
    struct floor *floor = floor_build(level, 5, 1);
    gr_grid *grid = floor_grid(floor, level->moves);
    gr_wave *wave = gr_wave_new(grid);
    bool *seen = gr_allocate(floor_area(floor), sizeof *seen);

    follow(gridrogue("", "walk", "a.ini", "--explore", "--seed", "5").out, floor, grid, seen);
    ck_assert_int_eq(gr_wave_flood(wave, &floor->start, 1, 0), GR_OK);
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++)
        for (cell.x = 0; cell.x < floor->width; cell.x++)
            require(seen[floor_index(floor, cell)] || gr_wave_distance(wave, cell) == GR_UNREACHED,
                    "%d,%d was never seen", cell.x, cell.y);
    free(seen);
    gr_wave_free(wave);
    gr_grid_free(grid);
    floor_free(floor);
    level_free(level);
    free(text);
}
