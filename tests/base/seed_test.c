/* The seeds of new games. */
#include "gridrogue/kit.h"

#include "support/test.h"

TEST(seeds_drawn_at_once_differ_and_use_every_bit)
{
    uint64_t seeds[64], ones = 0, zeros = 0;

    for (size_t i = 0; i < ROWS(seeds); i++) {
        seeds[i] = gr_random_seed();
        ones |= seeds[i];
        zeros |= ~seeds[i];
        for (size_t j = 0; j < i; j++)
            ck_assert_uint_ne(seeds[i], seeds[j]);
    }
    ck_assert_uint_eq(ones & zeros, UINT64_MAX);
}
