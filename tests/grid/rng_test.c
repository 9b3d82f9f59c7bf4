/* Tests the random generator. */
#include "support/test.h"

TEST(the_numbers_are_those_of_splitmix64)
{
    gr_rng rng = {0};
    ck_assert_uint_eq(gr_rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(gr_rng_next(&rng), UINT64_C(0x6e789e6aa1b965f4));
    ck_assert_uint_eq(gr_rng_next(&rng), UINT64_C(0x06c45d188009454f));
}

TEST(nearby_seeds_and_streams_share_no_numbers)
{
    enum { SEEDS = 12, DRAWS = 8 };
    uint64_t drawn[SEEDS * SEEDS * DRAWS];
    size_t count = 0;

    for (uint64_t seed = 0; seed < SEEDS; seed++)
        for (uint64_t stream = 0; stream < SEEDS; stream++) {
            gr_rng rng = gr_rng_seed(seed, stream);
            for (int i = 0; i < DRAWS; i++)
                drawn[count++] = gr_rng_next(&rng);
        }
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            require(drawn[i] != drawn[j], "draws %zu and %zu are the same", i, j);
}

TEST(a_range_is_covered_evenly_with_both_ends)
{
    gr_rng rng = gr_rng_seed(1, 0);
    int counts[7] = {0};

    for (int i = 0; i < 70000; i++) {
        const int32_t number = gr_rng_between(&rng, -3, 3);
        require(number >= -3 && number <= 3, "%d is out of range", number);
        counts[number + 3]++;
    }
    for (size_t i = 0; i < ROWS(counts); i++)
        ck_assert_msg(counts[i] > 9600 && counts[i] < 10400, "%d of 70000", counts[i]);
}

TEST(a_bound_near_32_bits_does_not_favour_low_numbers)
{
    const uint32_t third = UINT32_C(1) << 30;
    gr_rng rng = gr_rng_seed(2, 0);
    int low = 0;

    for (int i = 0; i < 30000; i++)
        low += gr_rng_below(&rng, 3 * third) < third;
    ck_assert_msg(low > 9600 && low < 10400, "%d of 30000", low);
}

TEST(the_widest_range_gives_both_signs)
{
    gr_rng rng = gr_rng_seed(3, 0);
    int negative = 0;

    for (int i = 0; i < 1000; i++)
        negative += gr_rng_between(&rng, INT32_MIN, INT32_MAX) < 0;
    ck_assert_msg(negative > 430 && negative < 570, "%d of 1000", negative);
}

TEST(an_empty_range_gives_its_low_end)
{
    gr_rng rng = gr_rng_seed(4, 0);
    ck_assert_uint_eq(gr_rng_below(&rng, 0), 0);
    ck_assert_int_eq(gr_rng_between(&rng, 5, 5), 5);
    ck_assert_int_eq(gr_rng_between(&rng, 5, -5), 5);
}
