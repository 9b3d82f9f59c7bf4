/* Scrolling a map in an area of the screen. */
#include "term/viewport.h"

#include "support/test.h"

TEST(a_map_that_fits_is_centred)
{
    struct viewport view = {0};
    gr_point screen;

    viewport_follow(&view, (gr_rect){20, 1, 60, 20}, (gr_rect){0, 0, 10, 4}, (gr_point){9, 3}, 5);
    ck_assert(viewport_to_screen(&view, (gr_point){0, 0}, &screen));
    assert_point(screen, 45, 9);
}

TEST(a_long_walk_scrolls_in_a_few_jumps)
{
    struct viewport view = {0};
    int jumps = 0;

    for (gr_point walker = {0, 0}; walker.x < 200; walker.x++) {
        const int32_t before = view.origin.x;

        viewport_follow(&view, (gr_rect){0, 0, 60, 20}, (gr_rect){0, 0, 200, 5}, walker, 8);
        jumps += view.origin.x != before;
    }
    ck_assert_int_eq(jumps, 7);
    ck_assert_int_eq(view.origin.x, 140);
}

TEST(the_focus_is_in_view_at_every_size_and_the_view_then_rests)
{
    const gr_rect map = {0, 0, 30, 17};
    gr_rng rng = gr_rng_seed(1, 0);
    struct viewport view = {0};

    for (int i = 0; i < 5000; i++) {
        const gr_rect area = {3, 2, gr_rng_between(&rng, 1, 40), gr_rng_between(&rng, 1, 20)};
        const gr_point focus = {gr_rng_between(&rng, 0, 29), gr_rng_between(&rng, 0, 16)};
        gr_point screen, cell;

        viewport_follow(&view, area, map, focus, i % 12);
        require(viewport_to_screen(&view, focus, &screen), "the focus is out of view");
        require(viewport_to_cell(&view, screen, &cell) && gr_point_equal(cell, focus),
                "the screen does not map back to the cell");

        const gr_point origin = view.origin;
        viewport_follow(&view, area, map, focus, i % 12);
        require(gr_point_equal(origin, view.origin), "the view moved for nothing");
    }
}
