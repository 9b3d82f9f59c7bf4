/*
 * What styles and characters become on each kind of terminal.
 *
 * The background stays the user's own, so each colour is a middle tone that reads on black and on
 * white. A tint hides that background, so on a tint the foreground is never left to the terminal.
 */
#include "term/palette.h"

#include "gridrogue/kit.h"

/* The eight colours of ECMA-48. */
enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* In xterm's palette of 256. */
enum { RICH_BLACK = 16, RICH_WHITE = 255 };

struct shade {
    int16_t rich, basic;
    uint8_t without_colour; /* of gr_emphasis */
};

/* Of the eight, blue is too dark to read on black. */
static const struct shade colour_shades[GR_COLOUR_COUNT] = {
    [GR_COLOUR_PLAIN] = {DEFAULT_INK, DEFAULT_INK, 0},
    [GR_COLOUR_GREY] = {244, DEFAULT_INK, GR_DIM},
    [GR_COLOUR_BROWN] = {137, YELLOW, 0},
    [GR_COLOUR_RED] = {160, RED, 0},
    [GR_COLOUR_ORANGE] = {166, YELLOW, 0},
    [GR_COLOUR_YELLOW] = {178, YELLOW, 0},
    [GR_COLOUR_GREEN] = {70, GREEN, 0},
    [GR_COLOUR_CYAN] = {37, CYAN, 0},
    [GR_COLOUR_BLUE] = {33, CYAN, 0},
    [GR_COLOUR_MAGENTA] = {170, MAGENTA, 0},
};

static const struct shade tint_shades[GR_TINT_COUNT] = {
    [GR_TINT_NONE] = {DEFAULT_INK, DEFAULT_INK, 0},
    [GR_TINT_DANGER] = {52, RED, GR_REVERSE},
    [GR_TINT_ROUTE] = {17, BLUE, GR_UNDERLINE},
    [GR_TINT_SHADE] = {236, DEFAULT_INK, GR_BOLD},
    /* Once round the colour wheel, so that the scale can repeat. */
    [GR_TINT_HEAT] = {174, RED, 0},
    {180, RED, 0},
    {186, YELLOW, 0},
    {150, YELLOW, 0},
    {114, GREEN, 0},
    {115, GREEN, 0},
    {116, CYAN, 0},
    {110, CYAN, 0},
    {104, BLUE, 0},
    {140, BLUE, 0},
    {176, MAGENTA, 0},
    {175, MAGENTA, 0},
};

static struct ink rich_ink(gr_colour colour, gr_tint tint)
{
    struct ink ink = {colour_shades[colour].rich, tint_shades[tint].rich, 0};

    if (tint >= GR_TINT_HEAT)
        ink.foreground = RICH_BLACK;
    else if (tint != GR_TINT_NONE &&
             (colour == GR_COLOUR_PLAIN || (tint == GR_TINT_DANGER && colour == GR_COLOUR_RED)))
        ink.foreground = RICH_WHITE;
    return ink;
}

static struct ink basic_ink(gr_colour colour, gr_tint tint)
{
    const int16_t background = tint_shades[tint].basic;
    const bool dark = background == RED || background == BLUE || background == MAGENTA;

    if (background != DEFAULT_INK)
        return (struct ink){dark ? WHITE : BLACK, background, 0};
    return (struct ink){colour_shades[colour].basic, DEFAULT_INK,
                        colour_shades[colour].without_colour | tint_shades[tint].without_colour};
}

struct ink palette_ink(gr_colour colour, gr_tint tint, int colours)
{
    /* A terminal with many more than 256 takes its numbers as red, green and blue. */
    if (colours == 256)
        return rich_ink(colour, tint);
    if (colours >= 8)
        return basic_ink(colour, tint);
    return (struct ink){DEFAULT_INK, DEFAULT_INK,
                        colour_shades[colour].without_colour | tint_shades[tint].without_colour};
}

char palette_stand_in(uint32_t character)
{
    static const struct {
        uint32_t first, last;
        char ascii;
    } stand_ins[] = {
        {U'·', U'·', '.'}, {U'×', U'×', 'x'}, {U'‐', U'―', '-'}, {U'‘', U'’', '\''},
        {U'“', U'”', '"'}, {U'•', U'•', '*'}, {U'…', U'…', '~'}, {U'←', U'←', '<'},
        {U'↑', U'↑', '^'}, {U'→', U'→', '>'}, {U'↓', U'↓', 'v'}, {U'≈', U'≈', '~'},
        {U'─', U'━', '-'}, {U'│', U'┃', '|'}, {U'┌', U'╋', '+'}, {U'▀', U'▐', '#'},
        {U'═', U'═', '='}, {U'║', U'╬', 'H'}, {U'░', U'░', '-'}, {U'▒', U'■', '#'},
    };

    for (size_t i = 0; i < GR_COUNT_OF(stand_ins); i++)
        if (character >= stand_ins[i].first && character <= stand_ins[i].last)
            return stand_ins[i].ascii;
    return '?';
}
