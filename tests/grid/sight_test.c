/* Sight agrees with rays traced one at a time, is symmetric, and agrees with its line of fire. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

enum { MAX_CELLS = 1024 };

static const struct {
    int32_t width, height;
    uint32_t wall_percent;
} layouts[] = {
    {17, 13, 0}, {17, 13, 4}, {17, 13, 12}, {13, 17, 25}, {16, 16, 45},
    {1, 20, 5},  {20, 1, 5},  {1, 1, 0},    {140, 3, 2},  {3, 140, 2},
};

/* Sight is the same under all three square move rules. */
static const gr_moves tilings[] = {GR_MOVES_8, GR_MOVES_HEX};
enum { TILINGS = ROWS(tilings), LAYOUTS = ROWS(layouts) };

static gr_grid *scatter(gr_moves moves, int32_t width, int32_t height, uint32_t wall_percent,
                        uint64_t seed)
{
    gr_grid *grid = gr_grid_new(width, height, moves);
    gr_rng rng = gr_rng_seed(seed, 0);

    for (gr_point at = {0, 0}; at.y < height; at.y++)
        for (at.x = 0; at.x < width; at.x++)
            gr_grid_set(grid, at, (uint8_t)gr_rng_below(&rng, 2),
                        gr_rng_below(&rng, 100) >= wall_percent);
    return grid;
}

/* Consecutive seeds give each layout in squares, and then each in hexagons. */
static gr_grid *layout_grid(int seed)
{
    const int row = seed % LAYOUTS;
    return scatter(tilings[seed / LAYOUTS % TILINGS], layouts[row].width, layouts[row].height,
                   layouts[row].wall_percent, (uint64_t)seed);
}

static gr_point nth_cell(const gr_grid *grid, int32_t nth)
{
    return (gr_point){nth % gr_grid_bounds(grid).w, nth / gr_grid_bounds(grid).w};
}

static int32_t cells_in(const gr_grid *grid)
{
    return gr_grid_bounds(grid).w * gr_grid_bounds(grid).h;
}

/* ---- The reference for squares: a cell is seen if some ray gets to it ------------------------ */

static const double EPSILON = 1e-9;

struct target {
    const gr_grid *grid;
    gr_point origin, ahead, aside; /* the target is `depth` steps ahead and `column` aside */
    int32_t depth, column;
};

static int32_t nearest(double value)
{
    return (int32_t)(value + 1000.5) - 1000;
}

static bool ray_arrives(const struct target *target, double slope)
{
    if (slope < -1 || slope > 1 || nearest(slope * target->depth) != target->column)
        return false;
    for (int32_t depth = 1; depth < target->depth; depth++) {
        const int32_t column = nearest(slope * depth);
        const gr_point cell = {
            target->origin.x + depth * target->ahead.x + column * target->aside.x,
            target->origin.y + depth * target->ahead.y + column * target->aside.y};
        if (!gr_grid_transparent(target->grid, cell))
            return false;
    }
    return true;
}

/* Any lit part of a wall starts at the diagonal, or just past the edge of some cell. */
static bool any_ray_arrives(const struct target *target)
{
    for (int32_t depth = 1; depth <= target->depth; depth++) {
        const int32_t column = nearest((double)target->column * depth / target->depth);
        if (ray_arrives(target, (column - 0.5) / depth + EPSILON) ||
            ray_arrives(target, (column + 0.5) / depth + EPSILON))
            return true;
    }
    return ray_arrives(target, -1);
}

static bool square_ray_sees(const gr_grid *grid, gr_point origin, int32_t radius, gr_point cell)
{
    const int32_t dx = cell.x - origin.x, dy = cell.y - origin.y;
    if (radius > 0 && dx * dx + dy * dy > (int64_t)radius * radius)
        return false;
    if (dx == 0 && dy == 0)
        return true;

    const struct target target =
        abs(dx) >= abs(dy)
            ? (struct target){grid, origin, {dx > 0 ? 1 : -1, 0}, {0, 1}, abs(dx), dy}
            : (struct target){grid, origin, {0, dy > 0 ? 1 : -1}, {1, 0}, abs(dy), dx};
    const double centre = (double)target.column / target.depth;
    if (!gr_grid_transparent(grid, cell))
        return any_ray_arrives(&target);
    return ray_arrives(&target, centre - EPSILON) || ray_arrives(&target, centre + EPSILON);
}

/* ---- The reference for hexagons: rays are sampled, and rounded to the nearest centre --------- */

static int32_t hex_steps(gr_point a, gr_point b)
{
    const int32_t dx = b.x - a.x, dy = b.y - a.y;
    return (abs(dx) + abs(dy) + abs(dx + dy)) / 2;
}

/* The nearest centre is at a corner of the rhombus that holds the point. */
static gr_point nearest_hexagon(double x, double y)
{
    gr_point best = {0, 0};
    double least = 9;

    for (int corner = 0; corner < 4; corner++) {
        const gr_point cell = {nearest(x - 0.5) + corner % 2, nearest(y - 0.5) + corner / 2};
        const double dx = cell.x - x, dy = cell.y - y, squared = dx * dx + dx * dy + dy * dy;
        if (squared < least) {
            least = squared;
            best = cell;
        }
    }
    return best;
}

static bool hex_ray_arrives(const gr_grid *grid, gr_point origin, int32_t steps, double x, double y)
{
    for (int32_t step = 1; step < steps; step++)
        if (!gr_grid_transparent(grid, nearest_hexagon(origin.x + (x - origin.x) * step / steps,
                                                       origin.y + (y - origin.y) * step / steps)))
            return false;
    return true;
}

/*
 * Rays are aimed between the cell's centre and each neighbour that is as far from the origin. For
 * floor they only just miss the centre. For a wall they cover its width, more finely than any gap.
 */
static bool hex_ray_sees(const gr_grid *grid, gr_point origin, int32_t radius, gr_point cell)
{
    const int32_t steps = hex_steps(origin, cell);
    const int32_t rays = gr_grid_transparent(grid, cell) ? 1 : 2 * steps;
    if (radius > 0 && steps > radius)
        return false;

    for (int direction = 0; direction < GR_DIRECTIONS; direction++) {
        const gr_point side = gr_neighbour(cell, direction);
        if (hex_steps(cell, side) != 1 || hex_steps(origin, side) != steps)
            continue;
        for (int32_t ray = 0; ray < rays; ray++) {
            const double shift = 1e-6 + 0.5 * ray / rays;
            if (hex_ray_arrives(grid, origin, steps, cell.x + shift * (side.x - cell.x),
                                cell.y + shift * (side.y - cell.y)))
                return true;
        }
    }
    return steps == 0;
}

/* ---- The tests ------------------------------------------------------------------------------- */

static bool ray_sees(const gr_grid *grid, gr_point origin, int32_t radius, gr_point cell)
{
    return gr_grid_moves(grid) == GR_MOVES_HEX ? hex_ray_sees(grid, origin, radius, cell)
                                               : square_ray_sees(grid, origin, radius, cell);
}

static void check_line(const gr_grid *grid, gr_sight *sight, gr_point origin, gr_point target)
{
    const gr_point *line;
    size_t count;
    const gr_status status = gr_sight_line(sight, target, &line, &count);

    require(status == (gr_sight_sees(sight, target) ? GR_OK : GR_NO_PATH), "status %d", status);
    if (status != GR_OK)
        return;
    require(gr_point_equal(line[0], origin) && gr_point_equal(line[count - 1], target),
            "the line from %d,%d to %d,%d has other ends", origin.x, origin.y, target.x, target.y);
    for (size_t i = 1; i < count; i++) {
        gr_direction step;
        require(gr_direction_between(line[i - 1], line[i], &step), "the line has a gap");
        require(i == count - 1 || gr_grid_transparent(grid, line[i]), "the line crosses a wall");
        require(gr_grid_moves(grid) != GR_MOVES_HEX ||
                    hex_steps(line[i - 1], line[i]) + hex_steps(line[i], target) ==
                        (int32_t)(count - i),
                "the line is not a shortest chain of hexagons");
    }
}

/* What a cast was asked for. `degrees` is 0 unless it is a cone. */
struct view {
    gr_point origin;
    int32_t radius;
    gr_point toward;
    int32_t degrees;
};

static double bearing(const gr_grid *grid, gr_point from, gr_point to)
{
    const double dx = (double)to.x - from.x, dy = (double)to.y - from.y;
    const bool hexagonal = gr_grid_moves(grid) == GR_MOVES_HEX;
    return (hexagonal ? atan2(dy * sqrt(3) / 2, dx + dy / 2) : atan2(dy, dx)) * 180 / M_PI;
}

static bool view_holds(const gr_grid *grid, struct view view, gr_point cell)
{
    const gr_point origin = view.origin;

    if (view.degrees > 0 && !gr_point_equal(cell, origin)) {
        const double turn = bearing(grid, origin, cell) - bearing(grid, origin, view.toward);
        if (fabs(remainder(turn, 360)) > view.degrees / 2.0 + 1e-6)
            return false;
    }
    return ray_sees(grid, origin, view.radius, cell);
}

static gr_status cast_view(gr_sight *sight, struct view view)
{
    if (view.degrees > 0)
        return gr_sight_cast_cone(sight, view.origin, view.radius, view.toward, view.degrees);
    return gr_sight_cast(sight, view.origin, view.radius);
}

/* Casts, and checks the list, and each cell and the line to it. */
static void check_view(const gr_grid *grid, gr_sight *sight, struct view view)
{
    const gr_point origin = view.origin;
    uint8_t *listed = calloc((size_t)cells_in(grid), 1);
    size_t count;

    require(listed && cast_view(sight, view) == GR_OK, "the cast failed");
    const gr_point *cells = gr_sight_cells(sight, &count);
    for (size_t i = 0; i < count; i++) {
        require(gr_rect_contains(gr_grid_bounds(grid), cells[i]), "a cell outside is listed");
        listed[cells[i].y * gr_grid_bounds(grid).w + cells[i].x]++;
    }
    for (int32_t i = 0; i < cells_in(grid); i++) {
        const gr_point cell = nth_cell(grid, i);
        const bool seen = view_holds(grid, view, cell);
        require(gr_sight_sees(sight, cell) == seen && listed[i] == seen,
                "from %d,%d at radius %d, %d,%d is wrong", origin.x, origin.y, view.radius, cell.x,
                cell.y);
        check_line(grid, sight, origin, cell);
    }
    free(listed);
}

static void check_cast(const gr_grid *grid, gr_sight *sight, gr_point origin, int32_t radius)
{
    check_view(grid, sight, (struct view){.origin = origin, .radius = radius});
}

TEST_EACH(sight_agrees_with_rays_and_with_its_lines_of_fire, 3 * TILINGS * LAYOUTS)
{
    static const int32_t radii[] = {0, 1, 2, 5, 0, 8, INT32_MAX};
    gr_grid *grid = layout_grid(_i);
    gr_sight *sight = gr_sight_new(grid);

    for (int32_t i = _i % 3; i < cells_in(grid) + 2; i += 3)
        check_cast(grid, sight, nth_cell(grid, i % cells_in(grid)), radii[(size_t)i % ROWS(radii)]);
    gr_sight_free(sight);
    gr_grid_free(grid);
}

/* Widths that are multiples of 30 degrees often have centres exactly on their edges. */
TEST_EACH(a_cone_of_any_width_holds_the_cells_within_its_angle, TILINGS * 3)
{
    gr_grid *grid = scatter(tilings[_i % TILINGS], 13, 13, 4, (uint64_t)_i);
    gr_sight *sight = gr_sight_new(grid);
    gr_rng rng = gr_rng_seed((uint64_t)_i, 2);
    const int32_t reach = (const int32_t[]){1, 20, INT32_MAX - 13}[_i / TILINGS];

    for (int32_t i = 0; i < 480; i++) {
        const gr_point origin = random_cell(&rng, grid);
        const gr_point toward = {origin.x + gr_rng_between(&rng, -reach, reach),
                                 origin.y + gr_rng_between(&rng, -reach, reach)};
        if (!gr_point_equal(toward, origin))
            check_view(grid, sight,
                       (struct view){origin, i % 10, toward, i < 360 ? i + 1 : (i % 12 + 1) * 30});
    }
    check_view(grid, sight, (struct view){{6, 6}, 0, {INT32_MIN, INT32_MIN}, 90});
    check_cast(grid, sight, (gr_point){6, 6}, 0);
    gr_sight_free(sight);
    gr_grid_free(grid);
}

TEST_EACH(sight_between_two_cells_agrees_with_a_cast, 2 * TILINGS * LAYOUTS)
{
    gr_grid *grid = layout_grid(_i);
    gr_sight *sight = gr_sight_new(grid);

    for (int32_t a = -1; a <= cells_in(grid); a++) {
        const gr_point from = nth_cell(grid, a);
        gr_sight_cast(sight, from, 0);
        for (int32_t b = -1; b <= cells_in(grid); b++) {
            const gr_point to = nth_cell(grid, b);
            require(gr_grid_sees(grid, from, to) == gr_sight_sees(sight, to),
                    "%d,%d to %d,%d is wrong", from.x, from.y, to.x, to.y);
        }
    }
    gr_sight_free(sight);
    gr_grid_free(grid);
}

static bool column_has_a_body(void *row, gr_point cell)
{
    return ((const char *)row)[cell.x] != '.';
}

TEST_EACH(a_shot_stops_at_the_first_body_after_the_shooter, TILINGS)
{
    gr_grid *grid = open_grid(8, 1, tilings[_i]);
    gr_sight *sight = gr_sight_new(grid);
    char row[] = "@..o.o..";
    const gr_point *shot;
    size_t count;

    ck_assert_int_eq(gr_sight_cast(sight, (gr_point){0, 0}, 6), GR_OK);
    for (int32_t x = 0; x <= 6; x++) {
        const gr_point target = {x, 0};
        ck_assert_int_eq(gr_sight_shot(sight, target, column_has_a_body, row, &shot, &count),
                         GR_OK);
        ck_assert_uint_eq(count, x < 3 ? x + 1 : 4);
        ck_assert_int_eq(shot[count - 1].x, count - 1);
    }
    ck_assert_int_eq(gr_sight_shot(sight, (gr_point){1, 0}, NULL, row, &shot, &count), GR_INVALID);
    ck_assert_uint_eq(count, 0);
    ck_assert_int_eq(gr_sight_shot(sight, (gr_point){7, 0}, column_has_a_body, row, &shot, &count),
                     GR_NO_PATH);
    gr_sight_free(sight);
    gr_grid_free(grid);
}

TEST_EACH(rows_wider_than_a_word_agree_with_rays, 6 * TILINGS)
{
    const int round = _i / TILINGS;
    gr_grid *grid = open_grid(150, 150, tilings[_i % TILINGS]);
    gr_sight *sight = gr_sight_new(grid);
    gr_rng rng = gr_rng_seed((uint64_t)round, 1);

    for (int i = 0; i < 30 * round; i++)
        gr_grid_set(grid, nth_cell(grid, gr_rng_between(&rng, 0, cells_in(grid) - 1)), 0, false);
    check_cast(grid, sight, (gr_point){70 + round, 25 * round}, round % 2 * 90);
    gr_sight_free(sight);
    gr_grid_free(grid);
}

TEST_EACH(sight_is_symmetric_for_every_pair_of_transparent_cells, 2 * TILINGS * LAYOUTS)
{
    gr_grid *grid = layout_grid(_i);
    gr_sight *sights[MAX_CELLS] = {0};

    for (int32_t a = 0; a < cells_in(grid); a++) {
        const gr_point here = nth_cell(grid, a);
        sights[a] = gr_sight_new(grid);
        require(gr_sight_cast(sights[a], here, _i < TILINGS * LAYOUTS ? 0 : 8) == GR_OK, "no cast");
        for (int32_t b = 0; b < a && gr_grid_transparent(grid, here); b++) {
            const gr_point there = nth_cell(grid, b);
            require(!gr_grid_transparent(grid, there) ||
                        gr_sight_sees(sights[a], there) == gr_sight_sees(sights[b], here),
                    "%d,%d and %d,%d disagree", here.x, here.y, there.x, there.y);
        }
    }
    for (int32_t a = 0; a < cells_in(grid); a++)
        gr_sight_free(sights[a]);
    gr_grid_free(grid);
}

/* In this map, the walls are # if seen and % if not, and the floor is . if seen and - if not. */
TEST(walls_that_bound_the_view_are_seen_and_a_pillar_casts_a_widening_shadow)
{
    static const char *const map[] = {
        "#########%%%", "#......--%-%", "#.@.#----%-%", "#......--%-%", "#########%%%",
    };
    gr_grid *grid = gr_grid_new(12, ROWS(map), GR_MOVES_8);
    gr_sight *sight = gr_sight_new(grid);

    for (gr_point at = {0, 0}; at.y < (int32_t)ROWS(map); at.y++)
        for (at.x = 0; map[at.y][at.x]; at.x++)
            gr_grid_set(grid, at, 1, !strchr("#%", map[at.y][at.x]));
    ck_assert_int_eq(gr_sight_cast(sight, (gr_point){2, 2}, 0), GR_OK);
    for (gr_point at = {0, 0}; at.y < (int32_t)ROWS(map); at.y++)
        for (at.x = 0; map[at.y][at.x]; at.x++)
            require(gr_sight_sees(sight, at) == !strchr("%-", map[at.y][at.x]), "%d,%d is wrong",
                    at.x, at.y);
    gr_sight_free(sight);
    gr_grid_free(grid);
}

static size_t count_seen(const gr_grid *grid, gr_point origin, int32_t radius)
{
    gr_sight *sight = gr_sight_new(grid);
    size_t count;

    ck_assert_int_eq(gr_sight_cast(sight, origin, radius), GR_OK);
    gr_sight_cells(sight, &count);
    gr_sight_free(sight);
    return count;
}

TEST(a_sealed_hexagon_sees_itself_and_its_six_walls)
{
    gr_grid *grid = drawn_grid(GR_MOVES_HEX,
                               ".....", //
                               "..##.", //
                               ".#@#.", //
                               ".##..", //
                               ".....");

    ck_assert_uint_eq(count_seen(grid, (gr_point){2, 2}, 0), 7);
    gr_grid_free(grid);
}

TEST(a_radius_on_hexagons_is_a_number_of_steps)
{
    gr_grid *grid = open_grid(21, 21, GR_MOVES_HEX);

    for (int32_t radius = 1; radius <= 10; radius++)
        ck_assert_uint_eq(count_seen(grid, (gr_point){10, 10}, radius),
                          1 + 3 * radius * (radius + 1));
    gr_grid_free(grid);
}

TEST_EACH(an_edit_changes_the_next_cast_but_not_the_last, TILINGS)
{
    gr_grid *grid = open_grid(9, 3, tilings[_i]);
    gr_sight *sight = gr_sight_new(grid);
    const gr_point origin = {0, 1}, target = {8, 1}, *line;
    size_t count;

    ck_assert_int_eq(gr_sight_cast(sight, origin, 0), GR_OK);
    gr_grid_set(grid, (gr_point){4, 1}, 1, false);
    ck_assert_int_eq(gr_sight_line(sight, target, &line, &count), GR_OK);
    ck_assert_uint_eq(count, 9);
    ck_assert_int_eq(gr_sight_cast(sight, origin, 0), GR_OK);
    ck_assert(!gr_sight_sees(sight, target));
    gr_sight_free(sight);
    gr_grid_free(grid);
}

TEST_EACH(sight_reaches_along_the_longest_grid, 2 * TILINGS)
{
    const gr_moves moves = tilings[_i / 2];
    gr_grid *grid = _i % 2 ? open_grid(GR_MAX_SIDE, 2, moves) : open_grid(2, GR_MAX_SIDE, moves);
    gr_sight *sight = gr_sight_new(grid);
    const gr_point origin = {0, 0}, corner = nth_cell(grid, cells_in(grid) - 1);
    size_t count;

    ck_assert_int_eq(gr_sight_cast(sight, origin, 0), GR_OK);
    gr_sight_cells(sight, &count);
    ck_assert_uint_eq(count, (size_t)cells_in(grid));
    check_line(grid, sight, origin, corner);
    ck_assert(gr_grid_sees(grid, origin, corner));
    gr_sight_free(sight);
    gr_grid_free(grid);
}

static void assert_sees_nothing(const gr_sight *sight)
{
    size_t count;
    gr_sight_cells(sight, &count);
    ck_assert_uint_eq(count, 0);
    ck_assert(!gr_sight_sees(sight, (gr_point){0, 0}));
    ck_assert(!gr_sight_sees(sight, (gr_point){1, 1}));
}

TEST(nothing_is_seen_outside_the_grid_before_a_cast_or_after_a_refused_one)
{
    gr_grid *grid = open_grid(4, 4, GR_MOVES_8);
    gr_sight *sight = gr_sight_new(grid);

    assert_sees_nothing(sight);
    check_cast(grid, sight, (gr_point){0, 0}, 0);
    ck_assert(!gr_sight_sees(sight, (gr_point){-1, 0}));
    ck_assert(!gr_sight_sees(sight, (gr_point){INT32_MIN, INT32_MAX}));
    ck_assert_int_eq(gr_sight_cast(sight, (gr_point){4, 0}, 0), GR_OUTSIDE);
    assert_sees_nothing(sight);
    ck_assert_int_eq(gr_sight_cast(sight, (gr_point){0, 0}, -1), GR_INVALID);
    assert_sees_nothing(sight);
    gr_sight_free(sight);
    gr_grid_free(grid);
}

static const struct {
    gr_point origin, toward;
    int32_t radius, degrees;
    gr_status status;
} bad_cones[] = {
    {{0, 0}, {1, 1}, 0, 0, GR_INVALID},  {{0, 0}, {1, 1}, 0, 361, GR_INVALID},
    {{0, 0}, {0, 0}, 0, 90, GR_INVALID}, {{0, 0}, {1, 1}, -1, 90, GR_INVALID},
    {{0, 4}, {1, 1}, 0, 90, GR_OUTSIDE},
};

TEST_EACH(nothing_is_seen_after_a_refused_cone, ROWS(bad_cones))
{
    gr_grid *grid = open_grid(4, 4, GR_MOVES_8);
    gr_sight *sight = gr_sight_new(grid);

    check_cast(grid, sight, (gr_point){0, 0}, 0);
    ck_assert_int_eq(gr_sight_cast_cone(sight, bad_cones[_i].origin, bad_cones[_i].radius,
                                        bad_cones[_i].toward, bad_cones[_i].degrees),
                     bad_cones[_i].status);
    assert_sees_nothing(sight);
    gr_sight_free(sight);
    gr_grid_free(grid);
}

TEST_EACH(a_failed_allocation_leaves_sight_usable, TILINGS)
{
    gr_grid *grid = scatter(tilings[_i], 30, 30, 3, 0);
    const gr_point origin = {14, 14}, *line;
    size_t count;
    bool failed = true;

    for (long successes = 0; failed; successes++) {
        fail_allocation_after(successes);
        gr_sight *sight = gr_sight_new(grid);
        const gr_status cast = sight ? gr_sight_cast(sight, origin, 0) : GR_NO_MEMORY;
        const gr_status status = cast == GR_OK ? gr_sight_line(sight, origin, &line, &count) : cast;
        failed = allocation_failed();
        ck_assert_int_eq(status, failed ? GR_NO_MEMORY : GR_OK);
        if (sight && cast != GR_OK)
            assert_sees_nothing(sight);
        if (sight)
            check_cast(grid, sight, origin, 0);
        gr_sight_free(sight);
    }
    gr_grid_free(grid);
}

TEST_EACH(a_second_cast_does_not_allocate, TILINGS)
{
    gr_grid *grid = scatter(tilings[_i], 30, 30, 3, 0);
    gr_sight *sight = gr_sight_new(grid);

    ck_assert_int_eq(gr_sight_cast(sight, (gr_point){14, 14}, 0), GR_OK);
    fail_allocation_after(0);
    const gr_status status = gr_sight_cast(sight, (gr_point){15, 14}, 8);
    ck_assert(!allocation_failed());
    ck_assert_int_eq(status, GR_OK);
    gr_sight_free(sight);
    gr_grid_free(grid);
}
