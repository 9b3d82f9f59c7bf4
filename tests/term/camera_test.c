/* Laying a map out in an area of the screen, or on a page. */
#include "gridrogue/kit.h"

#include "support/test.h"

static void follow(gr_camera *camera, gr_map_shape shape, gr_rect area, gr_point focus,
                   int32_t margin)
{
    gr_camera_arrange(camera, shape, area);
    gr_camera_follow(camera, focus, margin);
}

TEST(a_map_that_fits_is_centred)
{
    gr_camera camera = {0};
    gr_point screen;

    follow(&camera, (gr_map_shape){10, 4, .pitch = 1}, (gr_rect){20, 1, 60, 20}, (gr_point){9, 3},
           5);
    ck_assert(gr_camera_to_screen(&camera, (gr_point){0, 0}, &screen));
    assert_point(screen, 45, 9);
}

TEST(a_long_walk_scrolls_in_a_few_jumps)
{
    gr_camera camera = {0};
    int jumps = 0;

    for (gr_point walker = {0, 0}; walker.x < 200; walker.x++) {
        const int32_t before = camera.origin.x;

        follow(&camera, (gr_map_shape){200, 5, .pitch = 1}, (gr_rect){0, 0, 60, 20}, walker, 8);
        jumps += camera.origin.x != before;
    }
    ck_assert_int_eq(jumps, 7);
    ck_assert_int_eq(camera.origin.x, 140);
}

static const gr_map_shape shapes[] = {
    {30, 17, .pitch = 1}, {30, 17, .pitch = 2}, {30, 17, .pitch = 2, .staggered = true}};

TEST_EACH(the_focus_is_in_view_at_every_size_and_the_view_then_rests, ROWS(shapes))
{
    gr_rng rng = gr_rng_seed(1, 0);
    gr_camera camera = {0};

    for (int i = 0; i < 5000; i++) {
        const gr_rect area = {3, 2, gr_rng_between(&rng, 1, 40), gr_rng_between(&rng, 1, 20)};
        const gr_point focus = {gr_rng_between(&rng, 0, 29), gr_rng_between(&rng, 0, 16)};
        const gr_point other = {gr_rng_between(&rng, 0, 29), gr_rng_between(&rng, 0, 16)};
        gr_point screen, cell;

        follow(&camera, shapes[_i], area, focus, i % 12);
        require(gr_camera_to_screen(&camera, focus, &screen), "the focus is out of view");
        require(gr_camera_to_cell(&camera, screen, &cell) && gr_point_equal(cell, focus),
                "the screen does not map back to the cell");
        require(!gr_camera_to_screen(&camera, other, &screen) ||
                    gr_rect_contains(gr_camera_cells(&camera), other),
                "a cell in view is not among those listed");

        const gr_point origin = camera.origin;
        follow(&camera, shapes[_i], area, focus, i % 12);
        require(gr_point_equal(origin, camera.origin), "the view moved for nothing");
    }
}

TEST(a_page_shows_the_part_of_a_large_map_round_its_focus)
{
    const gr_camera page =
        gr_camera_page((gr_map_shape){100, 5, .pitch = 1}, (gr_point){20, 24}, (gr_point){50, 0});
    const gr_rect cells = gr_camera_cells(&page);

    assert_point(((gr_point){cells.x, cells.y}), 40, 0);
    assert_point(((gr_point){cells.w, cells.h}), 20, 5);
}
