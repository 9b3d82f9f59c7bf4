/* The names of the colours. */
#include "gridrogue/kit.h"

const char *const gr_colour_names[GR_COLOUR_COUNT + 1] = {
    "plain", "grey", "brown", "red", "orange", "yellow", "green", "cyan", "blue", "magenta"};
