/* The colours that levels name and screens draw. */
#ifndef GRIDROGUE_KIT_COLOUR_H
#define GRIDROGUE_KIT_COLOUR_H

#include "gridrogue.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* One of the named colours below, or a GR_RGB. Any other value is taken as plain. */
typedef uint32_t gr_colour;

/* Plain is the terminal's own colour. The others are middle tones that show on black and white. */
enum {
    GR_COLOUR_PLAIN,
    GR_COLOUR_GREY,
    GR_COLOUR_BROWN,
    GR_COLOUR_RED,
    GR_COLOUR_ORANGE,
    GR_COLOUR_YELLOW,
    GR_COLOUR_GREEN,
    GR_COLOUR_CYAN,
    GR_COLOUR_BLUE,
    GR_COLOUR_MAGENTA,
    GR_COLOUR_COUNT
};

/* In that order, and then NULL. */
extern const char *const gr_colour_names[GR_COLOUR_COUNT + 1];

/* A constant expression, if its channels are. Each is from 0 to 255. */
#define GR_RGB(r, g, b)                                                                            \
    ((gr_colour)(0x1000000 | (uint8_t)(r) << 16 | (uint8_t)(g) << 8 | (uint8_t)(b)))

/* Reads a name or #rrggbb, in either letter case. False if the text is neither. */
bool gr_colour_parse(const char *text, gr_colour *colour);

/* What gr_colour_parse reads: printf("%s", gr_colour_format(colour).text). */
typedef struct gr_colour_text {
    char text[sizeof "#rrggbb"];
} gr_colour_text;
gr_colour_text gr_colour_format(gr_colour colour);

/* The channels of any colour. Plain counts as a light grey. */
gr_rgb gr_colour_rgb(gr_colour colour);

/* The RGB that lies `percent` of the way from one colour to another. */
gr_colour gr_colour_mix(gr_colour from, gr_colour to, int32_t percent);

/* A colour as it looks in a light, such as gr_light_at gives. White light leaves it as it is. */
gr_colour gr_colour_lit(gr_colour colour, gr_rgb light);

/* The RGB that a terminal with 256 colours shows for it. */
gr_colour gr_colour_indexed(gr_colour colour);

/* The contrast ratio of WCAG 2, from 1 to 21. Text needs 4.5, and a sign 3. */
double gr_colour_contrast(gr_colour a, gr_colour b);

/* Whether black shows better on a colour than white does. */
bool gr_colour_is_light(gr_colour colour);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
