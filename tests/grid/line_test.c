/* Tests distances and lines on open ground. */
#include <stdlib.h>

#include "support/grids.h"
#include "support/test.h"

enum { SIDE = 25, LONGEST = 2 * SIDE };

static const gr_point middle = {SIDE / 2, SIDE / 2};

struct line {
    gr_point cells[LONGEST];
    size_t count;
};

static struct line line_between(gr_moves moves, gr_point from, gr_point to)
{
    struct line line;
    require(gr_line(moves, from, to, line.cells, LONGEST, &line.count) == GR_OK, "no line");
    return line;
}

TEST_EACH(a_distance_is_that_of_a_search_on_open_ground, MOVE_RULES)
{
    gr_grid *grid = open_grid(SIDE, SIDE, _i);
    int32_t *distances = reference_distances(grid, &(gr_source){middle, 0}, 1);

    for (int32_t i = 0; i < SIDE * SIDE; i++)
        require(gr_distance(_i, middle, (gr_point){i % SIDE, i / SIDE}) == distances[i], "%d", i);
    free(distances);
    gr_grid_free(grid);
}

TEST_EACH(a_line_is_a_shortest_way_of_legal_steps_and_the_same_from_either_end, MOVE_RULES)
{
    gr_grid *grid = open_grid(SIDE, SIDE, _i);

    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const gr_point end = {i % SIDE, i / SIDE};
        const struct line out = line_between(_i, middle, end), back = line_between(_i, end, middle);
        require(out.count == (size_t)gr_distance(_i, middle, end) + 1 && back.count == out.count &&
                    gr_point_equal(out.cells[0], middle) && gr_point_equal(back.cells[0], end),
                "the ends of line %d", i);
        for (size_t n = 0; n < out.count; n++) {
            gr_direction direction;
            require(gr_point_equal(out.cells[n], back.cells[out.count - 1 - n]), "line %d", i);
            require(n == 0 || (gr_direction_between(out.cells[n - 1], out.cells[n], &direction) &&
                               reference_can_step(grid, out.cells[n - 1], direction)),
                    "step %zu of line %d", n, i);
        }
    }
    gr_grid_free(grid);
}

TEST_EACH(each_cell_of_a_line_is_within_half_a_cell_of_where_an_even_walk_would_be, MOVE_RULES)
{
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const gr_point end = {i % SIDE - middle.x, i / SIDE - middle.y};
        const struct line line = line_between(_i, (gr_point){0, 0}, end);
        const int32_t steps = (int32_t)line.count - 1;
        for (int32_t n = 0; n <= steps; n++)
            require(2 * abs(line.cells[n].x * steps - end.x * n) <= steps &&
                        2 * abs(line.cells[n].y * steps - end.y * n) <= steps,
                    "cell %d of line %d", n, i);
    }
}

TEST(a_long_line_is_cut_to_the_space_given)
{
    const gr_point from = {INT32_MIN, INT32_MAX}, to = {-2, 1};
    gr_point cells[3];
    size_t count;

    ck_assert_int_eq(gr_line(GR_MOVES_HEX, from, to, cells, ROWS(cells), &count), GR_OK);
    ck_assert_uint_eq(count, 3);
    assert_point(cells[2], INT32_MIN + 2, INT32_MAX - 2);
    ck_assert_int_eq(gr_line(GR_MOVES_HEX, from, to, NULL, 0, &count), GR_OK);
    ck_assert_uint_eq(count, 0);
}

TEST(an_unknown_rule_or_too_great_a_distance_is_refused)
{
    const gr_point least = {INT32_MIN, INT32_MIN}, most = {INT32_MAX, INT32_MAX};
    gr_point cell;
    size_t count = 1;

    ck_assert_int_eq(gr_distance(GR_MOVES_4, least, most), GR_UNREACHED);
    ck_assert_int_eq(gr_distance((gr_moves)MOVE_RULES, middle, middle), GR_UNREACHED);
    ck_assert_int_eq(gr_line(GR_MOVES_8, least, most, &cell, 1, &count), GR_OVERFLOW);
    ck_assert_int_eq(gr_line((gr_moves)MOVE_RULES, middle, middle, &cell, 1, &count), GR_INVALID);
    ck_assert_uint_eq(count, 0);
}
