/* Tests the reading and rolling of dice. */
#include <stdlib.h>

#include "support/test.h"

static const struct {
    const char *text;
    gr_dice dice;
} readable[] = {
    {"2d6+1", {2, 6, 1}},
    {"d20", {1, 20, 0}},
    {" 3D8 - 2\t", {3, 8, -2}},
    {"5", {0, 0, 5}},
    {"-5", {0, 0, -5}},
    {"0d6", {0, 6, 0}},
    {"1000d1", {GR_MAX_DICE, 1, 0}},
    {"d2147483647", {1, INT32_MAX, 0}},
    {"d1-2147483648", {1, 1, INT32_MIN}},
};

TEST_EACH(dice_are_read_as_people_write_them, ROWS(readable))
{
    gr_dice dice;
    ck_assert_int_eq(gr_dice_parse(readable[_i].text, &dice), GR_OK);
    ck_assert_mem_eq(&dice, &readable[_i].dice, sizeof dice);
}

static void assert_refused(const char *text, gr_status status)
{
    gr_dice dice = {7, 8, 9};
    ck_assert_msg(gr_dice_parse(text, &dice) == status, "\"%s\"", text);
    ck_assert(dice.count == 7 && dice.sides == 8 && dice.bonus == 9);
}

TEST(other_text_is_refused_and_changes_nothing)
{
    static const char *const invalid[] = {"",     " ",     "d",     "2d",    "2d0",    "2d6+",
                                          "-2d6", "2d-6",  "2d6 1", "2d6x",  "1001d6", "1+2d6",
                                          "2 d6", "1.5d6", "+",     "2d6+-1"};
    static const char *const too_great[] = {"2147483648",    "-2147483649",
                                            "2d1073741824",  "d6+2147483642",
                                            "d2147483648-9", "d99999999999999999999999"};

    for (size_t i = 0; i < ROWS(invalid); i++)
        assert_refused(invalid[i], GR_INVALID);
    for (size_t i = 0; i < ROWS(too_great); i++)
        assert_refused(too_great[i], GR_OVERFLOW);
    ck_assert_int_eq(gr_dice_parse(NULL, &(gr_dice){0}), GR_INVALID);
}

TEST(two_dice_and_a_bonus_give_each_total_its_share)
{
    gr_rng rng = gr_rng_seed(1, 0);
    int counts[14] = {0};

    for (int i = 0; i < 72000; i++) {
        int32_t total;
        require(gr_dice_roll((gr_dice){2, 6, 1}, &rng, &total) == GR_OK, "no roll");
        require(total >= 3 && total <= 13, "rolled %d", total);
        counts[total]++;
    }
    for (int total = 3; total <= 13; total++)
        ck_assert_int_lt(abs(counts[total] - 2000 * (6 - abs(total - 8))), 300);
}

TEST(bad_dice_are_not_rolled)
{
    gr_rng rng = {0};
    int32_t total = 9;

    ck_assert_int_eq(gr_dice_roll((gr_dice){-1, 6, 0}, &rng, &total), GR_INVALID);
    ck_assert_int_eq(gr_dice_roll((gr_dice){1, 0, 0}, &rng, &total), GR_INVALID);
    ck_assert_int_eq(gr_dice_roll((gr_dice){2, INT32_MAX, 0}, &rng, &total), GR_OVERFLOW);
    ck_assert(rng.state == 0 && total == 9);
}
