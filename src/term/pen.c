/* Fits styles to a terminal's colours, and writes the sequences that select them. */
#include "term/pen.h"

/* The eight colours of ECMA-48, in which red, green and blue are each a bit. Bright ones follow. */
enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT };

/* After those sixteen, xterm's palette has a cube of 6 levels a side, and then a ramp of greys. */
enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6, FIRST_GREY = 232, GREYS = 24 };

/* What a plain character becomes on a background. Both are in that palette. */
#define DARK_TEXT GR_RGB(0, 0, 0)
#define LIGHT_TEXT GR_RGB(238, 238, 238)

static bool is_plain(gr_colour colour)
{
    return colour == GR_COLOUR_PLAIN ||
           (colour >= GR_COLOUR_COUNT &&
            (colour < GR_RGB(0, 0, 0) || colour > GR_RGB(255, 255, 255)));
}

/* ---- 256 colours and more -------------------------------------------------------------------- */

static int32_t cube_level(int32_t step)
{
    return step == 0 ? 0 : 55 + 40 * step;
}

static int32_t cube_step(int32_t channel)
{
    return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
}

/* The channels are weighted roughly as the eye weighs them. */
static int32_t difference(gr_rgb rgb, int32_t r, int32_t g, int32_t b)
{
    return 3 * (rgb.r - r) * (rgb.r - r) + 4 * (rgb.g - g) * (rgb.g - g) +
           2 * (rgb.b - b) * (rgb.b - b);
}

/* A palette's number is shorter to send than an RGB, so it serves wherever it is exact. */
static int32_t rich_ink(gr_colour colour, int32_t colours)
{
    const gr_rgb rgb = gr_colour_rgb(colour);
    const int32_t r = cube_step(rgb.r), g = cube_step(rgb.g), b = cube_step(rgb.b);
    const int32_t mean = (3 * rgb.r + 4 * rgb.g + 2 * rgb.b) / 9;
    const int32_t grey = GR_CLAMP((mean - 3) / 10, 0, GREYS - 1), level = 8 + 10 * grey;
    const int32_t off_cube = difference(rgb, cube_level(r), cube_level(g), cube_level(b));
    const int32_t off_grey = difference(rgb, level, level, level);

    if (colours == GR_TRUECOLOUR && off_cube > 0 && off_grey > 0)
        return (int32_t)GR_RGB(rgb.r, rgb.g, rgb.b);
    return off_grey < off_cube ? FIRST_GREY + grey
                               : FIRST_OF_CUBE + (r * CUBE_SIDE + g) * CUBE_SIDE + b;
}

gr_colour gr_colour_indexed(gr_colour colour)
{
    const int32_t ink = rich_ink(colour, 256), step = ink - FIRST_OF_CUBE;
    const int32_t grey = 8 + 10 * (ink - FIRST_GREY);

    if (ink >= FIRST_GREY)
        return GR_RGB(grey, grey, grey);
    return GR_RGB(cube_level(step / CUBE_SIDE / CUBE_SIDE),
                  cube_level(step / CUBE_SIDE % CUBE_SIDE), cube_level(step % CUBE_SIDE));
}

static struct pen rich_pen(gr_style style, int32_t colours)
{
    struct pen pen = {OWN_INK, OWN_INK, style.emphasis};

    if (!is_plain(style.background)) {
        pen.background = rich_ink(style.background, colours);
        if (is_plain(style.colour))
            style.colour = gr_colour_is_light(style.background) ? DARK_TEXT : LIGHT_TEXT;
    }
    if (!is_plain(style.colour))
        pen.foreground = rich_ink(style.colour, colours);
    return pen;
}

/* ---- 16 colours and fewer -------------------------------------------------------------------- */

/* Terminals differ on these. The values are xterm's, and serve to judge contrast. */
static const gr_colour basic_colours[2 * BRIGHT] = {
    GR_RGB(0, 0, 0),       GR_RGB(205, 0, 0),   GR_RGB(0, 205, 0),   GR_RGB(205, 205, 0),
    GR_RGB(0, 0, 238),     GR_RGB(205, 0, 205), GR_RGB(0, 205, 205), GR_RGB(229, 229, 229),
    GR_RGB(127, 127, 127), GR_RGB(255, 0, 0),   GR_RGB(0, 255, 0),   GR_RGB(255, 255, 0),
    GR_RGB(92, 92, 255),   GR_RGB(255, 0, 255), GR_RGB(0, 255, 255), GR_RGB(255, 255, 255),
};

/* Of the eight, blue is too dark to read on black. */
static const int8_t named_inks[GR_COLOUR_COUNT] = {
    [GR_COLOUR_GREY] = BLACK,    [GR_COLOUR_BROWN] = YELLOW,  [GR_COLOUR_RED] = RED,
    [GR_COLOUR_ORANGE] = YELLOW, [GR_COLOUR_YELLOW] = YELLOW, [GR_COLOUR_GREEN] = GREEN,
    [GR_COLOUR_CYAN] = CYAN,     [GR_COLOUR_BLUE] = CYAN,     [GR_COLOUR_MAGENTA] = MAGENTA,
};

/*
 * The nearest of so few colours would mostly be a grey, so this keeps the hue instead: a channel is
 * on if it is nearer to the strongest than to the weakest. What has little hue is black or white.
 */
static int32_t basic_ink(gr_colour colour, int32_t colours)
{
    enum { LEAST_CHROMA = 48, LEAST_FOR_HUE = 64, LEAST_WHITE = 160, LEAST_BRIGHT = 230 };
    const gr_rgb rgb = gr_colour_rgb(colour);
    const int32_t most = GR_MAX(rgb.r, GR_MAX(rgb.g, rgb.b));
    const int32_t least = GR_MIN(rgb.r, GR_MIN(rgb.g, rgb.b)), middle = (most + least) / 2;
    const int32_t bright = colours > BRIGHT && most >= LEAST_BRIGHT ? BRIGHT : 0;

    if (colour < GR_COLOUR_COUNT)
        return named_inks[colour];
    if (most - least < LEAST_CHROMA || most < LEAST_FOR_HUE)
        return most >= LEAST_WHITE ? WHITE + bright : BLACK;
    return (rgb.r > middle) * RED + (rgb.g > middle) * GREEN + (rgb.b > middle) * BLUE + bright;
}

/*
 * The few colours are loud, and dim torchlight would become a glare of red and yellow. So a dark
 * background keeps its hue only if it is pure, and not far darker than its ink. Otherwise it is
 * black.
 */
static int32_t basic_background(gr_colour colour, int32_t colours)
{
    enum { MOST_STRAY_PERCENT = 40, LEAST_STRENGTH = 80, MOST_GLARE = 3 };
    const int32_t ink = basic_ink(colour, colours);
    const gr_rgb rgb = gr_colour_rgb(colour);
    const int32_t stray =
        GR_MAX(ink & RED ? 0 : rgb.r, GR_MAX(ink & GREEN ? 0 : rgb.g, ink & BLUE ? 0 : rgb.b));
    const int32_t strength = GR_MAX(rgb.r, GR_MAX(rgb.g, rgb.b));

    if (colour < GR_COLOUR_COUNT || gr_colour_is_light(colour))
        return ink;
    if (stray > strength * MOST_STRAY_PERCENT / 100 || strength < LEAST_STRENGTH ||
        gr_colour_contrast(colour, basic_colours[ink]) > MOST_GLARE)
        return BLACK;
    return ink;
}

static bool is_grey(int32_t ink)
{
    return ink % BRIGHT == BLACK || ink % BRIGHT == WHITE;
}

/* Whether an ink is the grey that is most like the terminal's own background. */
static bool is_like_paper(int32_t ink, struct gamut gamut)
{
    return ink % BRIGHT == (gamut.light ? WHITE : BLACK);
}

/* On the terminal's own background, greys take its own foreground, so that none can vanish. */
static struct pen pen_on_paper(gr_style style, struct gamut gamut)
{
    struct pen pen = {OWN_INK, OWN_INK, style.emphasis};
    const int32_t ink = basic_ink(style.colour, gamut.colours);

    if (!is_plain(style.background))
        pen.emphasis |= style.fallback;
    if (is_plain(style.colour))
        return pen;
    if (style.colour == GR_COLOUR_GREY || is_like_paper(ink, gamut))
        pen.emphasis |= GR_DIM;
    else if (gamut.colours > 0 && ink == BLUE && !gamut.light)
        pen.foreground = gamut.colours > BRIGHT ? BLUE + BRIGHT : CYAN;
    else if (gamut.colours > 0 && !is_grey(ink))
        pen.foreground = ink;
    return pen;
}

static struct pen basic_pen(gr_style style, struct gamut gamut)
{
    enum { LEAST_CONTRAST = 3 };
    struct pen pen = {basic_ink(style.colour, gamut.colours),
                      basic_background(style.background, gamut.colours), style.emphasis};

    if (gamut.colours == 0 || is_plain(style.background) || is_like_paper(pen.background, gamut))
        return pen_on_paper(style, gamut);

    const gr_colour background = basic_colours[pen.background];
    if (is_plain(style.colour) || is_grey(pen.foreground) ||
        gr_colour_contrast(basic_colours[pen.foreground], background) < LEAST_CONTRAST)
        pen.foreground = gr_colour_is_light(background) ? BLACK : WHITE;
    return pen;
}

struct pen gr_pen_for(gr_style style, struct gamut gamut)
{
    struct pen pen =
        gamut.colours >= 256 ? rich_pen(style, gamut.colours) : basic_pen(style, gamut);

    pen.emphasis &= GR_BOLD | GR_REVERSE | GR_UNDERLINE | (pen.emphasis & GR_BOLD ? 0 : GR_DIM);
    return pen;
}

/* ---- Selecting a pen ------------------------------------------------------------------------- */

/* SGR's numbers for the first ink of each layer, and what is added to them for the others. */
enum { FOREGROUND = 30, BACKGROUND = 40, EXTENDED = 8, OWN = 9, FIRST_BRIGHT = 60 };

/* An extended ink goes on with one of these. */
enum { BY_CHANNELS = 2, BY_NUMBER = 5 };

static char *put_parameter(char *text, int32_t number)
{
    text = put_decimal(text, (uint32_t)number);
    *text = ';';
    return text + 1;
}

static char *put_ink(char *text, int32_t layer, int32_t ink)
{
    if (ink == OWN_INK)
        return put_parameter(text, layer + OWN);
    if (ink < FIRST_OF_CUBE)
        return put_parameter(text, layer + (ink < BRIGHT ? ink : FIRST_BRIGHT + ink - BRIGHT));

    text = put_parameter(text, layer + EXTENDED);
    if (ink < FIRST_GREY + GREYS)
        return put_parameter(put_parameter(text, BY_NUMBER), ink);

    const gr_rgb rgb = gr_colour_rgb((gr_colour)ink);
    text = put_parameter(text, BY_CHANNELS);
    return put_parameter(put_parameter(put_parameter(text, rgb.r), rgb.g), rgb.b);
}

/* Terminals without colours, such as the VT100, can end an emphasis only by ending them all. */
static bool starts_afresh(struct pen from, struct pen to)
{
    const bool keeps_an_ink = (to.foreground != OWN_INK && to.foreground == from.foreground) ||
                              (to.background != OWN_INK && to.background == from.background);
    const bool ends_something = from.emphasis & ~to.emphasis ||
                                (to.foreground == OWN_INK && from.foreground != OWN_INK) ||
                                (to.background == OWN_INK && from.background != OWN_INK);

    return ends_something && !keeps_an_ink;
}

struct pen_change gr_pen_change(struct pen from, struct pen to)
{
    static const struct {
        uint32_t emphases;
        int32_t parameter;
    } endings[] = {{GR_BOLD | GR_DIM, 22}, {GR_UNDERLINE, 24}, {GR_REVERSE, 27}},
      beginnings[] = {{GR_BOLD, 1}, {GR_DIM, 2}, {GR_UNDERLINE, 4}, {GR_REVERSE, 7}};
    struct pen_change change = {"\033[", 0};
    char *end = change.bytes + 2;

    if (pen_equal(from, to))
        return change;
    if (starts_afresh(from, to)) {
        end = stpcpy(end, ";"); /* an empty parameter is 0, which resets the pen */
        from = PLAIN_PEN;
    }
    for (size_t i = 0; i < GR_COUNT_OF(endings); i++)
        if (from.emphasis & ~to.emphasis & endings[i].emphases)
            end = put_parameter(end, endings[i].parameter);
    for (size_t i = 0; i < GR_COUNT_OF(beginnings); i++)
        if (to.emphasis & ~from.emphasis & beginnings[i].emphases)
            end = put_parameter(end, beginnings[i].parameter);
    if (to.foreground != from.foreground)
        end = put_ink(end, FOREGROUND, to.foreground);
    if (to.background != from.background)
        end = put_ink(end, BACKGROUND, to.background);
    end[-1] = 'm'; /* in place of the last semicolon */
    change.length = (size_t)(end - change.bytes);
    return change;
}

struct pen_price gr_pen_price(struct pen pen)
{
    struct pen_change room;
    struct pen_price price = {
        pen, (int32_t)(put_ink(room.bytes, FOREGROUND, pen.foreground) - room.bytes),
        (int32_t)(put_ink(room.bytes, BACKGROUND, pen.background) - room.bytes), 0};

    for (uint32_t rest = pen.emphasis; rest; rest &= rest - 1)
        price.emphasis += 2; /* a digit and a semicolon */
    return price;
}
