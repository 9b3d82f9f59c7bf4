/* Fitting styles to a terminal's colours. */
#include "term/pen.h"

#include "support/test.h"

static gr_rgb xterm_colour(int number)
{
    static const uint8_t levels[] = {0, 95, 135, 175, 215, 255};
    const uint8_t grey = (uint8_t)(8 + 10 * (number - 232));

    if (number >= 232)
        return (gr_rgb){grey, grey, grey};
    return (gr_rgb){levels[(number - 16) / 36], levels[(number - 16) / 6 % 6],
                    levels[(number - 16) % 6]};
}

static int32_t ink_of(gr_rgb rgb, int32_t colours)
{
    return gr_pen_for(GR_STYLE(GR_RGB(rgb.r, rgb.g, rgb.b), 0), (struct gamut){colours, false})
        .foreground;
}

static int32_t squared_distance(gr_rgb a, gr_rgb b)
{
    return 3 * (a.r - b.r) * (a.r - b.r) + 4 * (a.g - b.g) * (a.g - b.g) +
           2 * (a.b - b.b) * (a.b - b.b);
}

TEST(with_256_colours_each_becomes_the_nearest)
{
    gr_rng rng = gr_rng_seed(1, 0);

    for (int i = 0; i < 5000; i++) {
        const gr_rgb rgb = gr_colour_rgb(GR_RGB(0, 0, 0) | gr_rng_below(&rng, 1 << 24));
        const int32_t chosen = squared_distance(rgb, xterm_colour(ink_of(rgb, 256)));

        for (int number = 16; number < 256; number++)
            require(chosen <= squared_distance(rgb, xterm_colour(number)),
                    "%d is nearer to %d,%d,%d", number, rgb.r, rgb.g, rgb.b);
    }
}

TEST(truecolour_is_exact_and_uses_the_palette_where_that_is)
{
    for (int number = 16; number < 256; number++)
        ck_assert_int_eq(ink_of(xterm_colour(number), GR_TRUECOLOUR), number);
    ck_assert_int_eq(ink_of((gr_rgb){95, 0, 1}, GR_TRUECOLOUR), GR_RGB(95, 0, 1));
}

static const struct {
    struct gamut gamut;
    gr_style style;
    struct pen pen;
} fittings[] = {
    {{256, false}, {.colour = GR_COLOUR_ORANGE}, {166, OWN_INK, 0}},
    {{256, false}, {.background = GR_RGB(95, 0, 0), .fallback = GR_REVERSE}, {255, 52, 0}},
    {{256, false}, {.background = GR_RGB(215, 215, 135)}, {16, 186, 0}},
    {{256, false},
     {99, UINT32_MAX, UINT8_MAX, 0},
     {OWN_INK, OWN_INK, GR_BOLD | GR_REVERSE | GR_UNDERLINE}},
    {{16, false}, {.colour = GR_RGB(70, 120, 60)}, {2, OWN_INK, 0}},
    {{16, false}, {.colour = GR_RGB(255, 40, 40)}, {9, OWN_INK, 0}},
    {{16, false}, {.colour = GR_RGB(0, 0, 150)}, {12, OWN_INK, 0}},
    {{16, true}, {.colour = GR_RGB(0, 0, 150)}, {4, OWN_INK, 0}},
    {{8, false}, {.colour = GR_RGB(255, 40, 40)}, {1, OWN_INK, 0}},
    {{8, false}, {.colour = GR_RGB(20, 20, 20)}, {OWN_INK, OWN_INK, GR_DIM}},
    {{8, true}, {.colour = GR_RGB(20, 20, 20)}, {OWN_INK, OWN_INK, 0}},
    {{8, false}, {GR_COLOUR_RED, GR_RGB(20, 20, 30), 0, GR_BOLD}, {1, OWN_INK, GR_BOLD}},
    {{8, false}, {GR_COLOUR_RED, GR_RGB(95, 0, 0), 0, GR_BOLD}, {7, 1, 0}},
    {{8, false}, {.background = GR_RGB(150, 90, 20)}, {OWN_INK, OWN_INK, 0}},
    {{8, false}, {.background = GR_RGB(115, 65, 23)}, {OWN_INK, OWN_INK, 0}},
    {{8, false}, {.background = GR_RGB(20, 30, 120)}, {7, 4, 0}},
    {{8, false}, {.background = GR_RGB(215, 215, 135)}, {0, 3, 0}},
    {{0, false}, {GR_COLOUR_RED, GR_RGB(95, 0, 0), 0, GR_REVERSE}, {OWN_INK, OWN_INK, GR_REVERSE}},
    {{0, false}, {.colour = GR_COLOUR_GREY}, {OWN_INK, OWN_INK, GR_DIM}},
    {{0, false}, {.fallback = GR_REVERSE}, {OWN_INK, OWN_INK, 0}},
};

TEST_EACH(a_style_is_fitted_as_the_manual_says, ROWS(fittings))
{
    const struct pen pen = gr_pen_for(fittings[_i].style, fittings[_i].gamut);

    ck_assert_msg(pen_equal(pen, fittings[_i].pen), "it is %d on %d with %u", pen.foreground,
                  pen.background, pen.emphasis);
}

TEST(a_change_of_pen_says_only_what_differs)
{
    const struct pen lit = {GR_RGB(1, 2, 3), 236, GR_BOLD};

    ck_assert(strcmp(gr_pen_change(PLAIN_PEN, lit).bytes, "\033[1;38;2;1;2;3;48;5;236m") == 0);
    ck_assert(strcmp(gr_pen_change(lit, (struct pen){9, 236, GR_DIM}).bytes, "\033[22;2;91m") == 0);
    ck_assert(strcmp(gr_pen_change(lit, PLAIN_PEN).bytes, "\033[m") == 0);
    ck_assert(
        strcmp(gr_pen_change(lit, (struct pen){OWN_INK, OWN_INK, GR_BOLD}).bytes, "\033[;1m") == 0);
    ck_assert_uint_eq(gr_pen_change(lit, lit).length, 0);
}

TEST(the_price_of_a_change_of_pen_is_its_length)
{
    static const struct pen pens[] = {{OWN_INK, OWN_INK, 0},        {OWN_INK, OWN_INK, GR_DIM},
                                      {OWN_INK, OWN_INK, GR_BOLD},  {244, OWN_INK, 0},
                                      {244, GR_RGB(20, 3, 100), 0}, {9, 236, GR_BOLD}};

    for (size_t to = 0; to < ROWS(pens); to++) {
        const struct pen_price price = gr_pen_price(pens[to]);

        for (size_t from = 0; from < ROWS(pens); from++)
            ck_assert_int_eq(pen_change_length(pens[from], &price),
                             (int32_t)gr_pen_change(pens[from], pens[to]).length);
    }
}
