/* gridrogue generate. */
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

static const char *const layouts[] = {"rooms", "caves", "maze"};
static const char *const sizes[] = {"21x11", "22x12", "56x19", "21x200", "300x11", "150x150"};

TEST_EACH(generated_levels_pass_check_and_their_solutions_win, ROWS(layouts) * ROWS(sizes))
{
    const struct outcome made =
        gridrogue("", "generate", layouts[_i % 3], "--size", sizes[_i / 3], "--seed", "5");
    ck_assert_int_eq(made.status, 0);
    assert_contains(made.out, "\n[room ");
    write_file("made.ini", made.out);
    assert_contains(shell("($GRIDROGUE check --strict --solution made.ini && echo status) | "
                          "$GRIDROGUE play --text made.ini | tail -n 1")
                        .out,
                    "hp=20 state=won");
}

TEST(the_same_seed_generates_the_same_level)
{
    const char *first = gridrogue("", "generate", "caves", "--seed", "7").out;
    ck_assert_str_eq(first, gridrogue("", "generate", "caves", "--seed", "7").out);
    ck_assert_str_ne(strstr(first, "[map]"),
                     strstr(gridrogue("", "generate", "caves", "--seed", "8").out, "[map]"));
}

TEST(a_size_out_of_range_is_refused)
{
    ck_assert_int_eq(gridrogue("", "generate", "maze", "--size", "20x11").status, 2);
    ck_assert_int_eq(gridrogue("", "generate", "maze", "--size", "21x4097").status, 2);
}
