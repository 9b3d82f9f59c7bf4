/* A cast of radius 8 or less gives what shadowcasting does, with wide instructions or without. */
#include <string.h>

#include "grid/sight/near.h"
#include "support/grids.h"
#include "support/test.h"

static const uint32_t wall_percents[] = {0, 2, 5, 10, 15, 22, 30, 50};

static void check_same_line(gr_sight *near, gr_sight *far, gr_point target)
{
    const gr_point *got, *wanted;
    size_t count, wanted_count;

    require(gr_sight_line(near, target, &got, &count) == GR_OK &&
                gr_sight_line(far, target, &wanted, &wanted_count) == GR_OK &&
                count == wanted_count && memcmp(got, wanted, count * sizeof *got) == 0,
            "the lines to %d,%d differ", target.x, target.y);
}

/* A cast beyond NEAR_RADIUS is made by shadowcasting, and holds every smaller one. */
static size_t shadowcast(gr_sight *far, gr_point origin, int32_t radius, gr_point *disc)
{
    size_t count, kept = 0;

    require(gr_sight_cast(far, origin, NEAR_RADIUS + 1) == GR_OK, "the cast failed");
    const gr_point *cells = gr_sight_cells(far, &count);
    for (size_t i = 0; i < count; i++) {
        const int32_t dx = cells[i].x - origin.x, dy = cells[i].y - origin.y;
        if (dx * dx + dy * dy <= radius * radius)
            disc[kept++] = cells[i];
    }
    return kept;
}

static void check_cast(const gr_grid *grid, gr_sight *near, gr_sight *far, gr_point origin,
                       int32_t radius)
{
    near_caster *const casters[] = {gr_near_cast, gr_near_fastest_caster()};
    gr_point wanted[NEAR_CELLS], got[NEAR_CELLS];
    struct near_view views[ROWS(casters)];
    const size_t count = shadowcast(far, origin, radius, wanted);

    for (size_t i = 0; i < ROWS(casters); i++)
        require(casters[i](grid, origin, radius, &views[i], got) == count &&
                    memcmp(got, wanted, count * sizeof *got) == 0,
                "caster %zu is wrong from %d,%d at radius %d", i, origin.x, origin.y, radius);
    require(memcmp(&views[0], &views[1], sizeof *views) == 0, "the views differ");

    require(gr_sight_cast(near, origin, radius) == GR_OK, "the cast failed");
    for (size_t i = 0; i < count; i++)
        check_same_line(near, far, wanted[i]);
}

TEST_EACH(each_near_caster_gives_the_cells_order_and_lines_of_shadowcasting, ROWS(wall_percents))
{
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);

    for (int round = 0; round < 40; round++) {
        const int32_t width = gr_rng_between(&rng, 1, 70), height = gr_rng_between(&rng, 1, 70);
        gr_grid *grid = random_grid(&rng, width, height, GR_MOVES_8, wall_percents[_i], 0);
        gr_sight *near = gr_sight_new(grid), *far = gr_sight_new(grid);

        for (int32_t i = 1; i <= 60; i++)
            check_cast(grid, near, far, random_cell(&rng, grid), min_i32(i, NEAR_RADIUS));
        gr_sight_free(near);
        gr_sight_free(far);
        gr_grid_free(grid);
    }
}
