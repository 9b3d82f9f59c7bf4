/* The colours that levels name and screens draw. */
#ifndef BASE_COLOUR_H
#define BASE_COLOUR_H

enum colour {
    COLOUR_PLAIN,
    COLOUR_GREY,
    COLOUR_BROWN,
    COLOUR_RED,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_CYAN,
    COLOUR_BLUE,
    COLOUR_MAGENTA,
    COLOUR_COUNT
};

/* In that order, and then NULL. */
extern const char *const colour_names[COLOUR_COUNT + 1];

#endif
