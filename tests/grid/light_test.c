/* A lamp lights what it sees and fades with distance, and lamps add up. */
#include <math.h>
#include <stdlib.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

enum { MAX_LAMPS = 12 };

static const gr_lamp torch = {{4, 4}, 8, {255, 160, 1}};

static double distance(const gr_grid *grid, gr_point a, gr_point b)
{
    const int32_t dx = b.x - a.x, dy = b.y - a.y;
    return gr_grid_moves(grid) == GR_MOVES_HEX ? (abs(dx) + abs(dy) + abs(dx + dy)) / 2.0
                                               : hypot(dx, dy);
}

static bool is_dark(gr_rgb colour)
{
    return colour.r == 0 && colour.g == 0 && colour.b == 0;
}

static void check_part(uint8_t got, uint8_t full, double share)
{
    require((got > 0) == (full > 0) && got <= full && fabs(got - full * share) < 2,
            "%d for %g of %d", got, share, full);
}

static gr_lamp any_lamp(gr_rng *rng, const gr_grid *grid)
{
    static const int32_t radii[] = {1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 20, 70000, INT32_MAX};
    static const uint8_t parts[] = {0, 0, 1, 37, 128, 255};
    gr_lamp lamp = {.cell = random_cell(rng, grid)};

    lamp.radius = radii[gr_rng_below(rng, ROWS(radii))];
    lamp.colour.r = parts[gr_rng_below(rng, ROWS(parts))];
    lamp.colour.g = parts[gr_rng_below(rng, ROWS(parts))];
    lamp.colour.b = parts[gr_rng_below(rng, ROWS(parts))];
    return lamp;
}

static void check_lamp(const gr_grid *grid, gr_light *light, gr_sight *sight, gr_lamp lamp)
{
    const gr_rect bounds = gr_grid_bounds(grid);

    require(gr_light_cast(light, &lamp, 1) == GR_OK, "no light");
    require(gr_sight_cast(sight, lamp.cell, lamp.radius) == GR_OK, "no sight");
    for (gr_point at = {0, -1}; at.y <= bounds.h; at.y++)
        for (at.x = -1; at.x <= bounds.w; at.x++) {
            const gr_rgb got = gr_light_at(light, at);
            const gr_rgb full = gr_sight_sees(sight, at) ? lamp.colour : (gr_rgb){0};
            const double out = distance(grid, lamp.cell, at) / (lamp.radius + 1.0);
            check_part(got.r, full.r, pow(1 - out * out, 2));
            check_part(got.g, full.g, pow(1 - out * out, 2));
            check_part(got.b, full.b, pow(1 - out * out, 2));
        }
    const gr_rgb own = gr_light_at(light, lamp.cell);
    require(own.r == lamp.colour.r && own.g == lamp.colour.g && own.b == lamp.colour.b,
            "the lamp's own cell has another colour");
}

TEST_EACH(a_lamp_lights_what_it_sees_and_fades_along_a_bell, 4 * MOVE_RULES)
{
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    gr_grid *grid = any_grid(&rng, (gr_moves)(_i % MOVE_RULES));
    gr_light *light = gr_light_new(grid);
    gr_sight *sight = gr_sight_new(grid);

    for (int round = 0; round < 30; round++) {
        check_lamp(grid, light, sight, any_lamp(&rng, grid));
        edit_at_random(&rng, grid);
    }
    gr_sight_free(sight);
    gr_light_free(light);
    gr_grid_free(grid);
}

static void check_sum(const gr_light *together, gr_light *const *alone, gr_point cell)
{
    const gr_rgb got = gr_light_at(together, cell);
    double r = 0, g = 0, b = 0;

    for (int i = 0; i < MAX_LAMPS; i++) {
        r += gr_light_at(alone[i], cell).r;
        g += gr_light_at(alone[i], cell).g;
        b += gr_light_at(alone[i], cell).b;
    }
    require(got.r == fmin(r, 255) && got.g == fmin(g, 255) && got.b == fmin(b, 255),
            "the sum at %d,%d is wrong", cell.x, cell.y);
}

TEST_EACH(lamps_add_up_to_at_most_255, 4 * MOVE_RULES)
{
    gr_rng rng = gr_rng_seed((uint64_t)_i, 1);
    gr_grid *grid = random_grid(&rng, 24, 20, (gr_moves)(_i % MOVE_RULES), 8, 0);
    gr_light *together = gr_light_new(grid), *alone[MAX_LAMPS];
    gr_lamp lamps[MAX_LAMPS];

    for (int i = 0; i < MAX_LAMPS; i++) {
        lamps[i] = any_lamp(&rng, grid);
        alone[i] = gr_light_new(grid);
        ck_assert_int_eq(gr_light_cast(alone[i], &lamps[i], 1), GR_OK);
        ck_assert_int_eq(gr_light_cast(together, lamps, (size_t)i + 1), GR_OK);
    }
    for (gr_point at = {0, 0}; at.y < 20; at.y++)
        for (at.x = 0; at.x < 24; at.x++)
            check_sum(together, alone, at);
    for (int i = 0; i < MAX_LAMPS; i++)
        gr_light_free(alone[i]);
    gr_light_free(together);
    gr_grid_free(grid);
}

/* On the larger grid, the lamps light fewer cells in all than there are. */
TEST_EACH(thousands_of_lamps_on_a_cell_do_not_overflow, 2)
{
    static gr_lamp lamps[20000];
    gr_grid *grid = open_grid(_i ? 400 : 5, 400, GR_MOVES_8);
    gr_light *light = gr_light_new(grid);

    for (size_t i = 0; i < ROWS(lamps); i++)
        lamps[i] = (gr_lamp){{2, 2}, 1, {255, i == 0 ? 7 : 0, 255}};
    ck_assert_int_eq(gr_light_cast(light, lamps, ROWS(lamps)), GR_OK);
    const gr_rgb got = gr_light_at(light, (gr_point){2, 2});
    require(got.r == 255 && got.g == 7 && got.b == 255, "it is %d,%d,%d", got.r, got.g, got.b);
    gr_light_free(light);
    gr_grid_free(grid);
}

static void assert_all_dark(const gr_light *light)
{
    for (gr_point at = {0, 0}; at.y < 30; at.y++)
        for (at.x = 0; at.x < 30; at.x++)
            require(is_dark(gr_light_at(light, at)), "%d,%d is lit", at.x, at.y);
}

static const struct {
    gr_lamp lamp;
    gr_status status;
} bad_lamps[] = {
    {{{1, 1}, 0, {9, 9, 9}}, GR_INVALID},
    {{{1, 1}, INT32_MIN, {0, 0, 0}}, GR_INVALID},
    {{{30, 1}, 3, {9, 9, 9}}, GR_OUTSIDE},
    {{{INT32_MIN, INT32_MAX}, 3, {0, 0, 0}}, GR_OUTSIDE},
};

TEST_EACH(all_is_dark_at_first_without_lamps_and_after_a_bad_one, ROWS(bad_lamps))
{
    gr_grid *grid = open_grid(30, 30, GR_MOVES_8);
    gr_light *light = gr_light_new(grid);

    assert_all_dark(light);
    ck_assert_int_eq(gr_light_cast(light, (gr_lamp[]){torch, bad_lamps[_i].lamp, torch}, 3),
                     bad_lamps[_i].status);
    assert_all_dark(light);
    for (size_t count = 0; count < 2; count++) {
        ck_assert_int_eq(gr_light_cast(light, &torch, 1), GR_OK);
        ck_assert_int_eq(gr_light_cast(light, NULL, count), count ? GR_INVALID : GR_OK);
        assert_all_dark(light);
    }
    ck_assert_ptr_null(gr_light_new(NULL));
    gr_light_free(light);
    gr_grid_free(grid);
}

TEST_EACH(a_failed_allocation_leaves_light_dark_and_usable, MOVE_RULES)
{
    gr_grid *grid = open_grid(30, 30, (gr_moves)_i);
    gr_sight *sight = gr_sight_new(grid);
    const gr_lamp lamps[] = {torch, {{20, 20}, 30, {9, 9, 9}}};
    bool failed = true;

    for (long successes = 0; failed; successes++) {
        fail_allocation_after(successes);
        gr_light *light = gr_light_new(grid);
        const gr_status status = light ? gr_light_cast(light, lamps, ROWS(lamps)) : GR_NO_MEMORY;
        failed = allocation_failed();
        ck_assert_int_eq(status, failed ? GR_NO_MEMORY : GR_OK);
        if (light && failed)
            assert_all_dark(light);
        if (light)
            check_lamp(grid, light, sight, torch);
        gr_light_free(light);
    }
    gr_sight_free(sight);
    gr_grid_free(grid);
}
