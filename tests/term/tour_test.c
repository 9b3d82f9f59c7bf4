/* Ordering stops into a cheap round trip. */
#include "term/tour.h"

#include "gridrogue/kit.h"
#include "support/test.h"

static const size_t counts[] = {1, 2, 3, 4, 50, MOST_STOPS};

TEST_EACH(a_trip_starts_at_the_first_stop_and_takes_in_each_once, ROWS(counts))
{
    static uint8_t costs[MOST_STOPS * MOST_STOPS];
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    uint8_t order[MOST_STOPS];
    bool visited[MOST_STOPS] = {false};

    for (size_t i = 0; i < sizeof costs; i++)
        costs[i] = (uint8_t)gr_rng_below(&rng, UINT8_MAX + 1);
    gr_tour_find(costs, counts[_i], order);
    ck_assert_uint_eq(order[0], 0);
    for (size_t i = 0; i < counts[_i]; i++) {
        ck_assert(order[i] < counts[_i] && !visited[order[i]]);
        visited[order[i]] = true;
    }
}

TEST(the_nearest_stop_is_put_off_if_it_leads_only_home)
{
    static const uint8_t costs[4][4] = {{0, 1, 2, 9}, {1, 0, 9, 9}, {9, 9, 0, 1}, {9, 1, 9, 0}};
    uint8_t order[4];

    gr_tour_find((const uint8_t *)costs, 4, order);
    ck_assert_mem_eq(order, ((const uint8_t[]){0, 2, 3, 1}), sizeof order);
}
