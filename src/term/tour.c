/*
 * Goes always to the nearest stop, and then swaps neighbouring stretches of the trip while that
 * makes it cheaper:
 *
 *     a [a+1 ... b] [b+1 ... c] c+1    becomes    a [b+1 ... c] [a+1 ... b] c+1
 *
 * Of the ways to replace three legs, only this one turns no stretch round, and a stretch may cost
 * far more backwards.
 */
#include "term/tour.h"

#include <stdbool.h>
#include <string.h>

struct tour {
    const uint8_t *costs;
    size_t count;
    uint8_t stops[2 * MOST_STOPS]; /* the trip twice over, so that it can be read from any stop */
};

static void go_to_nearest(struct tour *tour)
{
    uint8_t *stops = tour->stops;

    for (size_t i = 0; i < tour->count; i++)
        stops[i] = (uint8_t)i;
    for (size_t next = 1; next < tour->count; next++) {
        const uint8_t *costs = &tour->costs[stops[next - 1] * tour->count];
        size_t best = next;

        for (size_t i = next + 1; i < tour->count; i++)
            best = costs[stops[i]] < costs[stops[best]] ? i : best;

        const uint8_t nearest = stops[best];
        memmove(&stops[next + 1], &stops[next], best - next);
        stops[next] = nearest;
    }
    memcpy(&stops[tour->count], stops, tour->count);
}

/* `b` and `c` count from `a`, which keeps its place in the list. */
static void swap_stretches(struct tour *tour, size_t a, size_t b, size_t c)
{
    uint8_t swapped[MOST_STOPS];

    memcpy(swapped, &tour->stops[a + b + 1], c - b);
    memcpy(&swapped[c - b], &tour->stops[a + 1], b);
    for (size_t i = 0; i < c; i++) {
        const size_t place = (a + 1 + i) % tour->count;
        tour->stops[place] = tour->stops[place + tour->count] = swapped[i];
    }
}

/* Every swap that gains has a first leg that gains, so only those are followed up. */
static bool improve_from(struct tour *tour, size_t a)
{
    const size_t count = tour->count;
    const uint8_t *costs = tour->costs, *stops = &tour->stops[a];

    for (size_t b = 1; b + 1 < count; b++) {
        const uint8_t *from_a = &costs[stops[0] * count], *from_b = &costs[stops[b] * count];
        const int first_gain = from_a[stops[1]] - from_a[stops[b + 1]];

        for (size_t c = b + 1; first_gain > 0 && c < count; c++) {
            const int gain = first_gain + from_b[stops[b + 1]] - from_b[stops[c + 1]];
            const uint8_t *from_c = &costs[stops[c] * count];

            if (gain > 0 && gain + from_c[stops[c + 1]] - from_c[stops[1]] > 0) {
                swap_stretches(tour, a, b, c);
                return true;
            }
        }
    }
    return false;
}

void gr_tour_find(const uint8_t *costs, size_t count, uint8_t *order)
{
    enum { PASSES = 2 }; /* more would gain under 1% */
    struct tour tour = {costs, .count = count};

    go_to_nearest(&tour);
    for (int pass = 0; pass < PASSES; pass++)
        for (size_t a = 0; a < count; a++)
            while (improve_from(&tour, a))
                continue;
    memcpy(order, memchr(tour.stops, 0, count), count);
}
