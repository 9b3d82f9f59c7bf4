/* The names of the colours. */
#include "base/colour.h"

const char *const colour_names[COLOUR_COUNT + 1] = {"plain",  "grey",  "brown", "red",  "orange",
                                                    "yellow", "green", "cyan",  "blue", "magenta"};
