/* The names of colours, and arithmetic on them. */
#include "gridrogue/kit.h"

#include <string.h>
#include <strings.h>

#define BLACK GR_RGB(0, 0, 0)
#define WHITE GR_RGB(255, 255, 255)

const char *const gr_colour_names[GR_COLOUR_COUNT + 1] = {
    "plain", "grey", "brown", "red", "orange", "yellow", "green", "cyan", "blue", "magenta"};

/* Each is in xterm's palette of 256, so it looks the same with and without truecolour. */
static const gr_rgb named_channels[GR_COLOUR_COUNT] = {
    [GR_COLOUR_PLAIN] = {208, 208, 208}, [GR_COLOUR_GREY] = {128, 128, 128},
    [GR_COLOUR_BROWN] = {175, 135, 95},  [GR_COLOUR_RED] = {215, 0, 0},
    [GR_COLOUR_ORANGE] = {215, 95, 0},   [GR_COLOUR_YELLOW] = {215, 175, 0},
    [GR_COLOUR_GREEN] = {95, 175, 0},    [GR_COLOUR_CYAN] = {0, 175, 175},
    [GR_COLOUR_BLUE] = {0, 135, 255},    [GR_COLOUR_MAGENTA] = {215, 95, 215},
};

/* The light that each value of an sRGB channel gives, out of UINT16_MAX. */
static const uint16_t linear[256] = {
    0,     20,    40,    60,    80,    99,    119,   139,   159,   179,   199,   219,   241,
    264,   288,   313,   340,   367,   396,   427,   458,   491,   526,   562,   599,   637,
    677,   718,   761,   805,   851,   898,   947,   997,   1048,  1101,  1156,  1212,  1270,
    1330,  1391,  1453,  1517,  1583,  1651,  1720,  1790,  1863,  1937,  2013,  2090,  2170,
    2250,  2333,  2418,  2504,  2592,  2681,  2773,  2866,  2961,  3058,  3157,  3258,  3360,
    3464,  3570,  3678,  3788,  3900,  4014,  4129,  4247,  4366,  4488,  4611,  4736,  4864,
    4993,  5124,  5257,  5392,  5530,  5669,  5810,  5953,  6099,  6246,  6395,  6547,  6700,
    6856,  7014,  7174,  7335,  7500,  7666,  7834,  8004,  8177,  8352,  8528,  8708,  8889,
    9072,  9258,  9445,  9635,  9828,  10022, 10219, 10417, 10619, 10822, 11028, 11235, 11446,
    11658, 11873, 12090, 12309, 12530, 12754, 12980, 13209, 13440, 13673, 13909, 14146, 14387,
    14629, 14874, 15122, 15371, 15623, 15878, 16135, 16394, 16656, 16920, 17187, 17456, 17727,
    18001, 18277, 18556, 18837, 19121, 19407, 19696, 19987, 20281, 20577, 20876, 21177, 21481,
    21787, 22096, 22407, 22721, 23038, 23357, 23678, 24002, 24329, 24658, 24990, 25325, 25662,
    26001, 26344, 26688, 27036, 27386, 27739, 28094, 28452, 28813, 29176, 29542, 29911, 30282,
    30656, 31033, 31412, 31794, 32179, 32567, 32957, 33350, 33745, 34143, 34544, 34948, 35355,
    35764, 36176, 36591, 37008, 37429, 37852, 38278, 38706, 39138, 39572, 40009, 40449, 40891,
    41337, 41785, 42236, 42690, 43147, 43606, 44069, 44534, 45002, 45473, 45947, 46423, 46903,
    47385, 47871, 48359, 48850, 49344, 49841, 50341, 50844, 51349, 51858, 52369, 52884, 53401,
    53921, 54445, 54971, 55500, 56032, 56567, 57105, 57646, 58190, 58737, 59287, 59840, 60396,
    60955, 61517, 62082, 62650, 63221, 63795, 64372, 64952, 65535};

static bool is_rgb(gr_colour colour)
{
    return colour >= BLACK && colour <= WHITE;
}

bool gr_colour_parse(const char *text, gr_colour *colour)
{
    enum { DIGITS = 6 };

    if (text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == DIGITS &&
        text[1 + DIGITS] == '\0') {
        *colour = BLACK | (gr_colour)strtoul(text + 1, NULL, 16);
        return true;
    }
    for (gr_colour named = 0; named < GR_COLOUR_COUNT; named++) {
        if (strcasecmp(text, gr_colour_names[named]) == 0) {
            *colour = named;
            return true;
        }
    }
    return false;
}

gr_colour_text gr_colour_format(gr_colour colour)
{
    const gr_rgb rgb = gr_colour_rgb(colour);
    gr_colour_text name;

    if (is_rgb(colour))
        snprintf(name.text, sizeof name.text, "#%02x%02x%02x", rgb.r, rgb.g, rgb.b);
    else
        snprintf(name.text, sizeof name.text, "%s",
                 gr_colour_names[colour < GR_COLOUR_COUNT ? colour : GR_COLOUR_PLAIN]);
    return name;
}

gr_rgb gr_colour_rgb(gr_colour colour)
{
    if (is_rgb(colour))
        return (gr_rgb){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
    return named_channels[colour < GR_COLOUR_COUNT ? colour : GR_COLOUR_PLAIN];
}

static int32_t mix_channel(int32_t from, int32_t to, int32_t percent)
{
    return (from * (100 - percent) + to * percent + 50) / 100;
}

gr_colour gr_colour_mix(gr_colour from, gr_colour to, int32_t percent)
{
    const gr_rgb a = gr_colour_rgb(from), b = gr_colour_rgb(to);

    percent = GR_CLAMP(percent, 0, 100);
    return GR_RGB(mix_channel(a.r, b.r, percent), mix_channel(a.g, b.g, percent),
                  mix_channel(a.b, b.b, percent));
}

gr_colour gr_colour_lit(gr_colour colour, gr_rgb light)
{
    const gr_rgb rgb = gr_colour_rgb(colour);

    return GR_RGB(rgb.r * light.r / 255, rgb.g * light.g / 255, rgb.b * light.b / 255);
}

/* The relative luminance, plus the twentieth that WCAG allows for glare. */
static double brightness(gr_colour colour)
{
    const gr_rgb rgb = gr_colour_rgb(colour);

    return (0.2126 * linear[rgb.r] + 0.7152 * linear[rgb.g] + 0.0722 * linear[rgb.b]) / UINT16_MAX +
           0.05;
}

double gr_colour_contrast(gr_colour a, gr_colour b)
{
    const double ratio = brightness(a) / brightness(b);

    return ratio >= 1 ? ratio : 1 / ratio;
}

bool gr_colour_is_light(gr_colour colour)
{
    return gr_colour_contrast(colour, BLACK) > gr_colour_contrast(colour, WHITE);
}
