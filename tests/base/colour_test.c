/* Naming and mixing colours. */
#include "gridrogue/kit.h"

#include "support/test.h"

TEST(a_colour_reads_back_as_it_is_written)
{
    gr_colour colour;

    for (gr_colour named = 0; named < GR_COLOUR_COUNT; named++)
        ck_assert(gr_colour_parse(gr_colour_format(named).text, &colour) && colour == named);
    ck_assert(gr_colour_parse("Red", &colour) && colour == GR_COLOUR_RED);
    ck_assert(gr_colour_parse("#0A80fF", &colour) && colour == GR_RGB(10, 128, 255));
    ck_assert(strcmp(gr_colour_format(colour).text, "#0a80ff") == 0);
    ck_assert(strcmp(gr_colour_format(GR_RGB(0, 0, 0)).text, "#000000") == 0);
    ck_assert(strcmp(gr_colour_format(UINT32_MAX).text, "plain") == 0);
}

static const char *const not_colours[] = {"",        "#",       "#fff", "#1234567",
                                          "#12345g", "#0x1234", "reds"};

TEST_EACH(other_text_is_no_colour, ROWS(not_colours))
{
    gr_colour colour = GR_COLOUR_BLUE;

    ck_assert(!gr_colour_parse(not_colours[_i], &colour));
    ck_assert_uint_eq(colour, GR_COLOUR_BLUE);
}

TEST(mixing_and_lighting_keep_within_their_ends)
{
    const gr_colour from = GR_RGB(200, 100, 0), to = GR_RGB(0, 100, 255);

    ck_assert_uint_eq(gr_colour_mix(from, to, 25), GR_RGB(150, 100, 64));
    ck_assert_uint_eq(gr_colour_mix(from, to, INT32_MIN), from);
    ck_assert_uint_eq(gr_colour_mix(from, to, INT32_MAX), to);
    ck_assert_uint_eq(gr_colour_lit(from, (gr_rgb){255, 255, 255}), from);
    ck_assert_uint_eq(gr_colour_lit(from, (gr_rgb){51, 0, 255}), GR_RGB(40, 0, 0));
}

/* #767676 is the lightest grey with a contrast of 4.5 on white. */
TEST(contrast_is_that_of_wcag)
{
    const gr_colour white = GR_RGB(255, 255, 255);

    ck_assert_double_eq_tol(gr_colour_contrast(GR_RGB(0, 0, 0), white), 21, 0.001);
    ck_assert_double_eq_tol(gr_colour_contrast(white, GR_RGB(0, 0, 255)), 8.592, 0.001);
    ck_assert_double_gt(gr_colour_contrast(GR_RGB(0x76, 0x76, 0x76), white), 4.5);
    ck_assert_double_lt(gr_colour_contrast(GR_RGB(0x77, 0x77, 0x77), white), 4.5);
    ck_assert(gr_colour_is_light(GR_RGB(253, 246, 227)) && !gr_colour_is_light(GR_RGB(0, 43, 54)));
}
