/* gridrogue generate. */
#include <string.h>
#include <strings.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

static const char *const layouts[] = {"rooms", "caves", "maze", "halls", "town", "cavern"};
static const char *const sizes[] = {"21x11", "22x12", "56x19", "21x200", "300x11", "150x150"};

TEST_EACH(generated_levels_pass_check_and_their_solutions_win, ROWS(layouts) * ROWS(sizes))
{
    const struct outcome made = gridrogue("", "generate", layouts[_i % ROWS(layouts)], "--size",
                                          sizes[_i / ROWS(layouts)], "--seed", "5");
    ck_assert_int_eq(made.status, 0);
    assert_contains(made.out, "\n[room ");
    write_file("made.ini", made.out);
    assert_contains(shell("($GRIDROGUE check --strict --solution made.ini && echo status) | "
                          "$GRIDROGUE play --text made.ini | tail -n 1")
                        .out,
                    "hp=20 state=won");
}

TEST_EACH(each_keyword_makes_its_own_kind_of_level, ROWS(layouts))
{
    const char *name = strstr(gridrogue("", "generate", layouts[_i]).out, "\nname = ");
    ck_assert_int_eq(strncasecmp(name + strlen("\nname = "), layouts[_i], strlen(layouts[_i])), 0);
}

TEST(a_generated_cavern_draws_its_bridges)
{
    const char *made = gridrogue("", "generate", "cavern", "--size", "150x60").out;
    assert_contains(made, "[terrain bridge]");
    assert_contains(made, "~:~");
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
