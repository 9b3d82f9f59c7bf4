/* Fits a screen's colours to the terminal, and sees to their contrast. */
#include "ui/legibility.h"

#include "ui/rgb.h"

/* The lightest that remembered ground or mist is drawn. A wall must stand out from it. */
#define DIM_GROUND GR_RGB(38, 38, 38)

/* ---- 256 colours and more -------------------------------------------------------------------- */

/*
 * A colour becomes about as light as it was dark, and keeps its hue. What is lit stops a little
 * short, or it would be lost in the paper.
 */
static gr_colour inverted(gr_colour colour)
{
    const gr_rgb rgb = gr_colour_rgb(colour);
    const int32_t rise = GR_MAX(UINT8_MAX - strongest_channel(rgb) - weakest_channel(rgb) -
                                    strongest_channel(rgb) / 4,
                                -weakest_channel(rgb) * 3 / 4);

    return GR_RGB(rgb.r + rise, rgb.g + rise, rgb.b + rise);
}

static gr_colour as_shown(gr_colour colour, int32_t colours)
{
    return colours == GR_TRUECOLOUR ? colour : gr_colour_indexed(colour);
}

/* The 256 have few muted colours, so a gradient through them would flicker between loud hues. */
static gr_colour muted_to_grey(gr_colour colour)
{
    enum { LEAST_CHROMA = 56, LEAST_SATURATION = 68 };
    const gr_rgb rgb = gr_colour_rgb(colour);
    const int32_t grey = (3 * rgb.r + 6 * rgb.g + rgb.b) / 10;
    const int32_t chroma = strongest_channel(rgb) - weakest_channel(rgb);
    const bool muted =
        chroma < LEAST_CHROMA || chroma * 100 < LEAST_SATURATION * strongest_channel(rgb);

    return muted ? GR_RGB(grey, grey, grey) : colour;
}

/* Moves a colour towards black or white until it has a contrast, on a display with so many. */
static gr_colour contrasted(gr_colour colour, gr_colour behind, double contrast, int32_t colours)
{
    enum { STEP_PERCENT = 4 };
    const gr_colour pole = gr_colour_is_light(behind) ? BLACK : WHITE;

    for (int32_t percent = 0; percent < 100; percent += STEP_PERCENT) {
        const gr_colour tried = as_shown(gr_colour_mix(colour, pole, percent), colours);
        if (gr_colour_contrast(tried, behind) >= contrast)
            return tried;
    }
    return pole; /* which has a contrast of over 4.5 with any colour */
}

/* A sign's ink is one of the 256, so that many cells share it and it is short to send. */
static gr_colour rich_ink(gr_style style, gr_colour behind, struct display display)
{
    return style.emphasis & AS_SIGN
               ? contrasted(style.colour, behind, SIGN_CONTRAST, 256)
               : contrasted(style.colour, behind, TEXT_CONTRAST, display.colours);
}

/* On light paper a block turns dark, to stand out, but any other light background stays light. */
static gr_colour rich_background(gr_style style, struct display display)
{
    const bool is_block = style.emphasis & AS_BLOCK, on_light = gr_colour_is_light(display.paper);
    gr_colour colour = style.background;

    if (as_shown(colour, display.colours) != colour && (!is_block || style.fallback & GR_DIM))
        colour = muted_to_grey(colour);
    if (on_light && (is_block || !gr_colour_is_light(colour)))
        colour = inverted(colour);
    if (!is_block)
        return as_shown(colour, display.colours);
    return contrasted(colour, on_light ? inverted(DIM_GROUND) : DIM_GROUND, SIGN_CONTRAST,
                      display.colours);
}

static gr_style rich_style(gr_style style, struct display display)
{
    if (style.background == GR_COLOUR_PLAIN) {
        if (style.colour != GR_COLOUR_PLAIN)
            style.colour = rich_ink(style, display.paper, display);
        return style;
    }
    style.background = rich_background(style, display);
    if (style.emphasis & AS_BLOCK) {
        if (style.colour != GR_COLOUR_PLAIN && gr_colour_is_light(display.paper))
            style.colour = gr_colour_mix(style.background, BLACK, 28);
        else if (style.colour != GR_COLOUR_PLAIN && display.colours != GR_TRUECOLOUR)
            style.colour = muted_to_grey(style.colour);
        return style;
    }
    if (style.colour == GR_COLOUR_PLAIN)
        style.colour = gr_colour_is_light(style.background) ? BLACK : WHITE;
    style.colour = rich_ink(style, style.background, display);
    return style;
}

/* ---- 16 colours and fewer -------------------------------------------------------------------- */

/* The named colour of the same hue. A channel counts if it is nearer the strongest. */
static gr_colour hue_of(gr_colour colour)
{
    enum { LEAST_CHROMA = 48, LEAST_FOR_PLAIN = 140 };
    static const gr_colour hues[2][2][2] = {
        {{GR_COLOUR_GREY, GR_COLOUR_BLUE}, {GR_COLOUR_GREEN, GR_COLOUR_CYAN}},
        {{GR_COLOUR_RED, GR_COLOUR_MAGENTA}, {GR_COLOUR_YELLOW, GR_COLOUR_PLAIN}}};
    const gr_rgb rgb = gr_colour_rgb(colour);
    const int32_t middle = (strongest_channel(rgb) + weakest_channel(rgb)) / 2;

    if (colour < GR_COLOUR_COUNT)
        return colour;
    if (strongest_channel(rgb) - weakest_channel(rgb) < LEAST_CHROMA)
        return middle >= LEAST_FOR_PLAIN ? GR_COLOUR_PLAIN : GR_COLOUR_GREY;
    return hues[rgb.r > middle][rgb.g > middle][rgb.b > middle];
}

/* Of the basic inks, only red, blue and magenta can be read on white, and red is dull on black. */
static gr_colour basic_ink(gr_colour colour, struct display display)
{
    static const gr_colour on_white[GR_COLOUR_COUNT] = {
        [GR_COLOUR_GREY] = GR_COLOUR_GREY,      [GR_COLOUR_RED] = GR_COLOUR_RED,
        [GR_COLOUR_ORANGE] = GR_COLOUR_RED,     [GR_COLOUR_YELLOW] = GR_COLOUR_MAGENTA,
        [GR_COLOUR_CYAN] = GR_RGB(0, 0, 200),   [GR_COLOUR_BLUE] = GR_RGB(0, 0, 200),
        [GR_COLOUR_MAGENTA] = GR_COLOUR_MAGENTA};
    const gr_colour hue = hue_of(colour);

    if (gr_colour_is_light(display.paper))
        return on_white[hue];
    if (hue == GR_COLOUR_RED)
        return GR_RGB(255, 0, 0);
    return hue == GR_COLOUR_MAGENTA ? GR_RGB(255, 0, 255) : hue;
}

/* A terminal that cannot dim what is remembered stresses what is in view instead. */
static unsigned basic_emphasis(gr_style style, struct display display)
{
    const unsigned emphasis = (style.emphasis & ~(unsigned)AS_SIGN) | style.fallback;

    if (!display.lacks_dim || !(style.emphasis & AS_SIGN) || emphasis & GR_DIM)
        return emphasis;
    return emphasis | (emphasis & GR_BOLD ? GR_UNDERLINE : GR_BOLD);
}

static gr_style basic_style(gr_style style, struct display display)
{
    if (style.background == GR_COLOUR_PLAIN)
        return GR_STYLE(basic_ink(style.colour, display), style.emphasis);
    if (style.emphasis & AS_BLOCK) {
        const bool filled = !style.fallback && (display.colours > 0 || display.lacks_dim);
        return filled ? GR_STYLE(GR_COLOUR_GREY, style.emphasis ^ GR_REVERSE)
                      : GR_STYLE(GR_COLOUR_GREY, (style.emphasis & GR_REVERSE) | style.fallback);
    }
    if (style.fallback == 0 && gr_colour_is_light(style.background)) {
        style.colour = basic_ink(style.colour, display);
        return style;
    }

    const unsigned emphasis = basic_emphasis(style, display);
    if (style.fallback & GR_REVERSE)
        style.colour = style.background;
    /* No ink can be read once it is dimmed, and on white the stand-in for yellow is too loud. */
    if (emphasis == GR_DIM || (emphasis == 0 && hue_of(style.colour) == GR_COLOUR_YELLOW &&
                               gr_colour_is_light(display.paper)))
        style.colour = GR_COLOUR_PLAIN;
    return GR_STYLE(basic_ink(style.colour, display), emphasis);
}

/* ---- Any terminal ---------------------------------------------------------------------------- */

/* The character is 0 unless the style, being a block's, replaces it. */
static gr_canvas_cell fitted(gr_style drawn, struct display display)
{
    const bool rich = display.colours >= 256;
    gr_canvas_cell cell = {.style =
                               rich ? rich_style(drawn, display) : basic_style(drawn, display)};

    if (cell.style.emphasis & AS_BLOCK && rich && drawn.colour != GR_COLOUR_PLAIN)
        cell = (gr_canvas_cell){U'▀', .style = {cell.style.background, cell.style.colour,
                                                .emphasis = cell.style.emphasis}};
    else if (cell.style.emphasis & AS_BLOCK)
        cell.character = ' ';
    else if (drawn.emphasis & AS_BLOCK)
        cell.character = '#';
    cell.style.emphasis &= (uint8_t) ~(AS_SIGN | AS_BLOCK);
    return cell;
}

/* A screen has thousands of cells but few styles, so the answers are kept. */
void make_legible(gr_canvas *canvas, struct display display)
{
    enum { KEPT = 251 };
    struct {
        gr_style drawn;
        gr_canvas_cell fitted;
    } kept[KEPT] = {0};

    GR_RECT_EACH (at, ((gr_rect){0, 0, canvas->width, canvas->height})) {
        gr_canvas_cell *cell = gr_canvas_at(canvas, at);
        const gr_style style = cell->style;
        const size_t slot = (style.colour * 7 + style.background + style.emphasis) % KEPT;

        if (!gr_style_equal(kept[slot].drawn, style)) {
            kept[slot].drawn = style;
            kept[slot].fitted = fitted(style, display);
        }
        cell->style = kept[slot].fitted.style;
        if (kept[slot].fitted.character && !display.as_text)
            cell->character = kept[slot].fitted.character;
    }
}
