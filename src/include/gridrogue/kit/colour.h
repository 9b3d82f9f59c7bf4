/* The colours that levels name and screens draw. */
#ifndef GRIDROGUE_KIT_COLOUR_H
#define GRIDROGUE_KIT_COLOUR_H

typedef enum {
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
} gr_colour;

/* In that order, and then NULL. */
extern const char *const gr_colour_names[GR_COLOUR_COUNT + 1];

#endif
