/* What a style becomes on a terminal with so many colours, and the sequence that selects it. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "gridrogue/kit.h"

/* An ink is the terminal's own colour, a number in its palette, or a GR_RGB. */
enum { OWN_INK = -1 };

struct pen {
    int32_t foreground, background; /* inks */
    uint32_t emphasis;              /* of gr_emphasis, never both bold and dim */
};

#define PLAIN_PEN ((struct pen){OWN_INK, OWN_INK, 0})

/* The colours that a terminal has. */
struct gamut {
    int32_t colours; /* as for gr_terminal_colours */
    bool light;      /* whether the terminal's own background is */
};

struct pen gr_pen_for(gr_style style, struct gamut gamut);

static inline bool pen_equal(struct pen a, struct pen b)
{
    return a.foreground == b.foreground && a.background == b.background && a.emphasis == b.emphasis;
}

/* An SGR sequence of ECMA-48. */
struct pen_change {
    char bytes[sizeof "\033[0;22;1;27;24;38;2;255;255;255;48;2;255;255;255m"];
    size_t length;
};

/* A short sequence that changes one pen for another. It is empty if they are the same. */
struct pen_change gr_pen_change(struct pen from, struct pen to);

/* Writes a number in decimal, and returns its end. It is several times as fast as sprintf. */
static inline char *put_decimal(char *text, uint32_t number)
{
    char *end = text + 1;

    for (uint32_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > text; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

#endif
