/* Tests distances and lines on open ground. */
#include <stdlib.h>

#include "support/grids.h"
#include "support/test.h"

enum { SIDE = 25 };

static const gr_point middle = {SIDE / 2, SIDE / 2};

TEST_EACH(a_distance_is_that_of_a_search_on_open_ground, MOVE_RULES)
{
    gr_grid *grid = open_grid(SIDE, SIDE, _i);
    int32_t *distances = reference_distances(grid, &(gr_source){middle, 0}, 1);

    for (int32_t i = 0; i < SIDE * SIDE; i++)
        require(gr_distance(_i, middle, (gr_point){i % SIDE, i / SIDE}) == distances[i], "%d", i);
    free(distances);
    gr_grid_free(grid);
}

TEST_EACH(a_line_passes_through_its_second_cell_and_goes_on_by_single_steps, MOVE_RULES)
{
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const gr_point end = {i % SIDE, i / SIDE};
        const int32_t length = gr_distance(_i, middle, end);
        require(gr_point_equal(gr_line_cell(_i, middle, end, length), end), "line %d", i);
        for (int32_t n = 0; n < 3 * length; n++) {
            const gr_point cell = gr_line_cell(_i, middle, end, n);
            require(gr_distance(_i, middle, cell) == n &&
                        gr_distance(_i, cell, gr_line_cell(_i, middle, end, n + 1)) == 1,
                    "step %d of line %d", n, i);
        }
    }
}

TEST_EACH(each_cell_of_a_line_is_within_half_a_cell_of_where_an_even_walk_would_be, MOVE_RULES)
{
    const gr_point origin = {0, 0};

    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const gr_point end = {i % SIDE - middle.x, i / SIDE - middle.y};
        const int32_t length = gr_distance(_i, origin, end);
        for (int32_t n = 0; n <= 3 * length; n++) {
            const gr_point cell = gr_line_cell(_i, origin, end, n);
            require(2 * abs(cell.x * length - end.x * n) <= length &&
                        2 * abs(cell.y * length - end.y * n) <= length,
                    "cell %d of line %d", n, i);
        }
    }
}

TEST(at_a_tie_a_line_steps_diagonally_or_else_across)
{
    const gr_point origin = {0, 0};

    assert_point(gr_line_cell(GR_MOVES_8, origin, (gr_point){-2, -1}, 1), -1, -1);
    assert_point(gr_line_cell(GR_MOVES_HEX, origin, (gr_point){1, 1}, 1), 1, 0);
}

TEST(a_line_may_span_the_range_of_coordinates)
{
    const gr_point from = {INT32_MIN, INT32_MAX}, to = {-2, 1};

    assert_point(gr_line_cell(GR_MOVES_HEX, from, to, INT32_MAX), -1, 0);
    assert_point(gr_line_cell(GR_MOVES_HEX, to, from, INT32_MAX), INT32_MAX, INT32_MIN);
}

TEST(an_unknown_rule_too_great_a_distance_or_a_step_backwards_is_refused)
{
    const gr_point least = {INT32_MIN, INT32_MIN}, most = {INT32_MAX, INT32_MAX}, origin = {0, 0};

    ck_assert_int_eq(gr_distance(GR_MOVES_4, least, most), GR_UNREACHED);
    ck_assert_int_eq(gr_distance((gr_moves)MOVE_RULES, middle, middle), GR_UNREACHED);
    assert_point(gr_line_cell(GR_MOVES_8, least, most, 1), INT32_MIN, INT32_MIN);
    assert_point(gr_line_cell((gr_moves)MOVE_RULES, origin, middle, 1), 0, 0);
    assert_point(gr_line_cell(GR_MOVES_8, origin, middle, -1), 0, 0);
    assert_point(gr_line_cell(GR_MOVES_8, origin, origin, 1), 0, 0);
}
