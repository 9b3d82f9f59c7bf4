/* The colours of the tints. Each is in xterm's palette of 256. */
#include "ui/tints.h"

static const struct {
    gr_colour background;
    uint8_t fallback;
} tints[TINT_COUNT] = {
    [TINT_DANGER] = {GR_RGB(95, 0, 0), GR_REVERSE},
    [TINT_ROUTE] = {GR_RGB(0, 0, 95), GR_UNDERLINE},
    [TINT_SHADE] = {GR_RGB(48, 48, 48), GR_BOLD},
    /* Once round the colour wheel, so that the scale can repeat. */
    [TINT_HEAT] = {GR_RGB(215, 135, 135), 0},
    {GR_RGB(215, 175, 135), 0},
    {GR_RGB(215, 215, 135), 0},
    {GR_RGB(175, 215, 135), 0},
    {GR_RGB(135, 215, 135), 0},
    {GR_RGB(135, 215, 175), 0},
    {GR_RGB(135, 215, 215), 0},
    {GR_RGB(135, 175, 215), 0},
    {GR_RGB(135, 135, 215), 0},
    {GR_RGB(175, 135, 215), 0},
    {GR_RGB(215, 135, 215), 0},
    {GR_RGB(215, 135, 175), 0},
};

gr_style tinted(gr_style style, enum tint tint)
{
    style.background = tints[tint].background;
    style.fallback = tints[tint].fallback;
    if (tint == TINT_DANGER && style.colour == GR_COLOUR_RED)
        style.colour = GR_COLOUR_PLAIN;
    return style;
}
