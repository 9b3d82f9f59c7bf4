/* gridrogue path, through the real program. */
#include <stdio.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

static const char bend[] = "@.#>\n"
                           "#.#.\n"
                           "#...\n";

TEST(the_route_is_counted_and_drawn)
{
    const struct outcome outcome = gridrogue(bend, "path", "-");

    ck_assert_str_eq(outcome.out, "7 steps\n"
                                  "@*#>\n"
                                  "#*#*\n"
                                  "#***\n");
    ck_assert_int_eq(outcome.status, 0);
}

static const struct {
    const char *moves, *length;
} rules[] = {{"4", "9 steps\n"}, {"8", "6 steps\n"}, {"8cut", "5 steps\n"}, {"HEX", "7 steps\n"}};

TEST_EACH(each_move_rule_has_its_own_length, ROWS(rules))
{
    const char *map = "@..#.>\n"
                      "...#..\n"
                      "......\n";

    assert_contains(gridrogue(map, "path", "-", "--moves", rules[_i].moves).out, rules[_i].length);
}

TEST(of_several_exits_the_nearest_is_the_goal)
{
    assert_contains(gridrogue(">.#.@.>", "path", "-").out, "2 steps\n");
    assert_contains(gridrogue(">...@.>", "path", "-").out, "2 steps\n");
    assert_contains(gridrogue(">...@.>", "path", "-", "--from", "1,0").out, "1 steps\n");
}

TEST(the_cost_is_given_where_it_differs)
{
    ck_assert_str_eq(gridrogue("@~+\"^>", "path", "-").out, "5 steps, cost 6\n@****>\n");
}

TEST(a_locked_door_leaves_no_path)
{
    const struct outcome outcome = gridrogue("@(=>", "path", "-");

    ck_assert_str_eq(outcome.out, "no path\n@(=>\n");
    ck_assert_int_eq(outcome.status, 1);
}

TEST(given_ends_replace_those_of_the_map)
{
    ck_assert_str_eq(gridrogue("@....", "path", "-", "--from", "4,0", "--to", "2,0").out,
                     "2 steps\n..>*@\n");
    ck_assert_str_eq(gridrogue("@.", "path", "-", "--to", "0,0").out, "0 steps\n@.\n");
}

TEST(a_missing_end_is_asked_for)
{
    const struct outcome outcome = gridrogue("...", "path", "-");

    assert_contains(outcome.err, "no start; give --from X,Y");
    assert_contains(outcome.err, "no exit; give --to X,Y");
    ck_assert_int_eq(outcome.status, 2);
}

TEST(the_field_gives_each_distance_in_columns)
{
    ck_assert_str_eq(gridrogue(bend, "path", "-", "--field").out, "7 steps\n"
                                                                  " 0 1 # 7\n"
                                                                  " # 2 # 6\n"
                                                                  " # 3 4 5\n");
    ck_assert_str_eq(gridrogue("@~~~~~#.", "path", "-", "--field").out,
                     "  0  2  4  6  8 10  #  .\n");
}

TEST(each_query_gets_its_least_cost_or_none)
{
    const struct outcome outcome =
        gridrogue("0,0 2,0\n2,0 0,0\n1,0 1,0\n0,0 4,0\n0,0 3,0\n0,0 9,9\n", "path",
                  write_file("a.txt", ".~.#."), "--queries", "-");

    ck_assert_str_eq(outcome.out, "3\n3\n0\nnone\nnone\nnone\n");
    ck_assert_int_eq(outcome.status, 0);
}

TEST(a_list_is_read_as_people_save_it)
{
    write_file("list", "\xEF\xBB\xBF 0, 0\t3,0 \r\n\r\n1,0  1,2");
    ck_assert_str_eq(gridrogue(bend, "path", "-", "--queries", "list").out, "7\n2\n");
}

TEST(a_bad_query_is_located_and_nothing_is_answered)
{
    write_file("list", "0,0 1,0\n0,0\n1,0 1,1 x\n#N/A\n");

    const struct outcome outcome = gridrogue(bend, "path", "-", "--queries", "list");
    assert_contains(outcome.err, "list:2:4: error: each line must be X,Y X,Y");
    assert_contains(outcome.err, "list:3:9: error:");
    assert_contains(outcome.err, "list:4:1: error:");
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 2);
}
