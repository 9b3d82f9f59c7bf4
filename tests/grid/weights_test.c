/* Tests draws by weight. */
#include <stdlib.h>

#include "support/allocation.h"
#include "support/test.h"

TEST_EACH(each_id_is_drawn_by_its_weight_however_great_the_total, 2)
{
    static const int32_t shares[] = {0, 5, 0, 1, 4, 0};
    const int32_t scale = _i ? INT32_MAX / 5 : 1;
    gr_weights *weights = gr_weights_new();
    gr_rng rng = gr_rng_seed(1, 0);
    int counts[ROWS(shares)] = {0};

    for (uint32_t i = 0; i < ROWS(shares); i++)
        ck_assert_int_eq(gr_weights_add(weights, 100 + i, shares[i] * scale), GR_OK);
    for (int i = 0; i < 50000; i++) {
        uint32_t id;
        require(gr_weights_draw(weights, &rng, &id) == GR_OK, "no draw");
        counts[id - 100]++;
    }
    for (size_t i = 0; i < ROWS(shares); i++)
        ck_assert_int_le(abs(counts[i] - 5000 * shares[i]), shares[i] ? 400 : 0);
    gr_weights_free(weights);
}

TEST(a_table_gives_nothing_until_a_weight_is_accepted)
{
    gr_weights *weights = gr_weights_new();
    gr_rng rng = {0};
    uint32_t id;

    ck_assert_int_eq(gr_weights_add(weights, 1, -1), GR_INVALID);
    fail_allocation_after(0);
    const gr_status status = gr_weights_add(weights, 2, 1);
    ck_assert(allocation_failed() && status == GR_NO_MEMORY);
    ck_assert_int_eq(gr_weights_add(weights, 3, 0), GR_OK);
    ck_assert_int_eq(gr_weights_draw(weights, &rng, &id), GR_NOT_FOUND);

    ck_assert_int_eq(gr_weights_add(weights, 4, 1), GR_OK);
    ck_assert_int_eq(gr_weights_draw(weights, &rng, &id), GR_OK);
    ck_assert_uint_eq(id, 4);
    gr_weights_free(weights);
    gr_weights_free(NULL);
}
