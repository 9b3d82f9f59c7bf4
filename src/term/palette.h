/* What styles and characters become on terminals with 256, 8 or no colours, or only ASCII. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "gridrogue/kit.h"

enum { DEFAULT_INK = -1 };

struct ink {
    int16_t foreground, background; /* the terminal's colour numbers, or DEFAULT_INK */
    uint8_t emphasis;               /* of gr_emphasis, where it stands in for a colour */
};

/* The ink for a terminal with this many colours. */
struct ink palette_ink(gr_colour colour, gr_tint tint, int colours);

/* The ASCII character that stands in for one that the locale cannot show. */
char palette_stand_in(uint32_t character);

#endif
