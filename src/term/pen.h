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

/* The bytes that each part of a pen adds to such a sequence. */
struct pen_price {
    struct pen pen;
    int32_t foreground, background, emphasis;
};

struct pen_price gr_pen_price(struct pen pen);

/* The length of gr_pen_change, or very nearly, in a small part of its time. */
static inline int32_t pen_change_length(struct pen from, const struct pen_price *to)
{
    enum { BRACKET = 2, RESET = 1, ENDING = 3 };
    const int32_t foreground = from.foreground != to->pen.foreground ? to->foreground : 0;
    const int32_t background = from.background != to->pen.background ? to->background : 0;
    const int32_t ending = from.emphasis & ~to->pen.emphasis ? ENDING : 0;
    const int32_t beginning = to->pen.emphasis & ~from.emphasis ? to->emphasis : 0;
    const int32_t changed = foreground + background + ending + beginning;
    const int32_t afresh = RESET + (to->pen.foreground == OWN_INK ? 0 : to->foreground) +
                           (to->pen.background == OWN_INK ? 0 : to->background) + to->emphasis;

    return changed == 0 ? 0 : BRACKET + GR_MIN(changed, afresh);
}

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
