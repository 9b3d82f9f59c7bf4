/* Regions are just the sets of cells that steps connect. */
#include <stdlib.h>

#include "support/allocation.h"
#include "support/grids.h"
#include "support/test.h"

static void assert_region(const gr_regions *regions, const gr_grid *grid, gr_point member)
{
    const gr_rect bounds = gr_grid_bounds(grid);
    int32_t *distances = reference_distances(grid, &(gr_source){member, 0}, 1);
    uint32_t highest = 0;

    for (int32_t i = 0; i < bounds.w * bounds.h; i++) {
        const gr_point cell = {i % bounds.w, i / bounds.w};
        const uint32_t label = gr_regions_at(regions, cell);
        require((label == gr_regions_at(regions, member)) == (distances[i] != GR_UNREACHED) &&
                    (label > 0) == (gr_grid_cost(grid, cell) > 0) && label <= highest + 1,
                "%d,%d is in region %u", cell.x, cell.y, label);
        highest += label > highest;
    }
    require(gr_regions_count(regions) == highest, "there are %u regions", highest);
    free(distances);
}

TEST_EACH(regions_agree_with_the_reference_and_are_numbered_in_order, MOVE_RULES)
{
    gr_rng rng = gr_rng_seed(_i, 0);

    for (int round = 0; round < 40; round++) {
        gr_grid *grid = random_grid(&rng, 30, 12, _i, gr_rng_between(&rng, 20, 70), 10);
        gr_regions *regions = gr_regions_new(grid);
        for (int edit = 0; edit < 3; edit++) {
            require(gr_regions_label(regions) == GR_OK, "not labelled");
            assert_region(regions, grid, random_open_cell(&rng, grid));
            edit_at_random(&rng, grid);
        }
        gr_regions_free(regions);
        gr_grid_free(grid);
    }
}

TEST(regions_survive_each_allocation_failing_in_turn)
{
    gr_grid *grid = drawn_grid(GR_MOVES_4, ".#.......", "#..#.#.#.");
    bool failed = true;

    for (long successes = 0; failed; successes++) {
        fail_allocation_after(successes);
        gr_regions *regions = gr_regions_new(grid);
        const gr_status status = regions ? gr_regions_label(regions) : GR_NO_MEMORY;
        failed = allocation_failed();

        ck_assert_int_eq(status, failed ? GR_NO_MEMORY : GR_OK);
        if (regions) {
            ck_assert_int_eq(gr_regions_count(regions), failed ? 0 : 2);
            ck_assert_int_eq(gr_regions_label(regions), GR_OK);
            assert_region(regions, grid, (gr_point){2, 0});
        }
        gr_regions_free(regions);
    }
    gr_grid_free(grid);
}
