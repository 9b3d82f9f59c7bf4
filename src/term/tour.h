/* Finds a cheap order in which to visit some stops: the asymmetric travelling salesman problem. */
#ifndef TERM_TOUR_H
#define TERM_TOUR_H

#include <stddef.h>
#include <stdint.h>

enum { MOST_STOPS = 256 };

/*
 * `costs[from * count + to]` is the cost of going from one stop straight to another. It fills
 * `order` with each stop once, as a round trip that starts at stop 0. The trip is good, but not
 * always the best.
 */
void gr_tour_find(const uint8_t *costs, size_t count, uint8_t *order);

#endif
