/* Contrast, whatever the colours and the terminal. */
#include "ui/legibility.h"

#include "support/test.h"
#include "term/pen.h"

static const gr_colour papers[] = {GR_RGB(0, 0, 0), GR_RGB(255, 255, 255), GR_RGB(0, 43, 54),
                                   GR_RGB(253, 246, 227), GR_RGB(119, 119, 119)};

static gr_colour any_colour(gr_rng *rng)
{
    return gr_rng_below(rng, 4) == 0 ? (gr_colour)gr_rng_below(rng, GR_COLOUR_COUNT)
                                     : GR_RGB(0, 0, 0) + (gr_colour)gr_rng_below(rng, 1 << 24);
}

static gr_style any_style(gr_rng *rng)
{
    gr_style style = {.colour = any_colour(rng)};

    style.background = gr_rng_below(rng, 3) == 0 ? GR_COLOUR_PLAIN : any_colour(rng);
    style.emphasis = (uint8_t[]){0, GR_BOLD, AS_SIGN}[gr_rng_below(rng, 3)];
    return style;
}

static gr_canvas_cell legible_cell(uint32_t character, gr_style style, struct display display)
{
    gr_canvas_cell cell = {character, .style = style};

    make_legible(&(gr_canvas){1, 1, .cells = &cell}, display);
    return cell;
}

static gr_style legible_style(gr_style style, struct display display)
{
    return legible_cell('x', style, display).style;
}

static gr_colour as_shown(gr_colour colour, struct display display)
{
    return display.colours == 256 ? gr_colour_indexed(colour) : colour;
}

TEST_EACH(text_has_a_contrast_of_four_and_a_half_and_signs_of_three, 2 * ROWS(papers))
{
    const struct display display = {_i % 2 ? 256 : GR_TRUECOLOUR, .paper = papers[_i / 2]};
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);

    for (int i = 0; i < 5000; i++) {
        const gr_style drawn = any_style(&rng), style = legible_style(drawn, display);
        const bool on_paper = style.background == GR_COLOUR_PLAIN;
        const double contrast =
            gr_colour_contrast(as_shown(style.colour, display),
                               on_paper ? display.paper : as_shown(style.background, display));

        require((on_paper && style.colour == GR_COLOUR_PLAIN) ||
                    contrast >= (drawn.emphasis == AS_SIGN ? 3 : 4.5),
                "%s on %s has %.2f", gr_colour_format(drawn.colour).text,
                gr_colour_format(drawn.background).text, contrast);
    }
}

/* By xterm's values, these are the basic inks that fall short of 4.5 on black, and on white. */
TEST_EACH(sixteen_colours_use_no_ink_that_is_weak_on_the_paper, 2)
{
    enum { RED = 1, GREEN = 2, YELLOW = 3, BLUE = 4, MAGENTA = 5, CYAN = 6, WHITE = 7 };
    const unsigned weak = _i ? 1 << GREEN | 1 << YELLOW | 1 << CYAN | 1 << WHITE | 0xfe00
                             : 1 | 1 << RED | 1 << BLUE | 1 << MAGENTA | 1 << (BLUE + 8);
    gr_rng rng = gr_rng_seed(1, 0);

    for (int i = 0; i < 5000; i++) {
        const gr_style style =
            legible_style(any_style(&rng), (struct display){16, .paper = papers[_i]});
        const struct pen pen = gr_pen_for(style, (struct gamut){16, _i == 1});

        require(pen.background != OWN_INK || pen.foreground == OWN_INK ||
                    !(weak >> pen.foreground & 1),
                "ink %d", pen.foreground);
    }
}

TEST(a_colour_that_is_legible_already_is_left_alone)
{
    const gr_style style = {GR_RGB(250, 200, 10), .background = GR_RGB(20, 30, 70)};

    ck_assert(gr_style_equal(
        legible_style(style, (struct display){GR_TRUECOLOUR, .paper = papers[0]}), style));
}
