/* The backgrounds that mean something on a map. */
#ifndef UI_TINTS_H
#define UI_TINTS_H

#include "gridrogue/kit.h"

enum { HEAT_STEPS = 12 };

/* Without colour, danger is reversed, a route underlined, and shade bold. */
enum tint {
    TINT_NONE,
    TINT_DANGER,
    TINT_ROUTE,
    TINT_SHADE,
    TINT_HEAT, /* the first of HEAT_STEPS, from near to far */
    TINT_COUNT = TINT_HEAT + HEAT_STEPS
};

/* The style on that background, in place of its own. */
gr_style tinted(gr_style style, enum tint tint);

#endif
