/* The lie of the land in words, for a player who cannot take it in from a map. */
#ifndef UI_TEXT_DIRECTIONS_H
#define UI_TEXT_DIRECTIONS_H

#include <stdio.h>

#include "assist/navigator.h"

/* "Open ground runs 5 e, 2 s or more, 1 w." */
void report_open_ground(FILE *out, struct navigator *navigator);

/* "Go 3 n, 1 ne, 2 e." It is the shortest known way that does no harm, or else a guess. */
void report_route(FILE *out, struct navigator *navigator, gr_point goal);

#endif
