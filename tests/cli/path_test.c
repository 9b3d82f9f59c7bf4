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

static const char *const lists[] = {
    "\xEF\xBB\xBF 0, 0\t3,0 \r\n\r\n1,0  1,2",
    "0,0,3,0\n,,,\n1,0,1,2,\n",
    "0;0;3;0\n1;0;1;2\n",
    "0\t0\t3\t0\n1 0 1 2\n",
    "\"0\",\"0\",\"3\",\"0\"\n\"1,0\",\"1,2\"\n",
    "(0, 0), (3, 0)\n[1, 0] [1, 2]\n",
};

TEST_EACH(a_list_is_read_as_people_and_spreadsheets_save_it, ROWS(lists))
{
    write_file("list", lists[_i]);
    ck_assert_str_eq(gridrogue(bend, "path", "-", "--queries", "list").out, "7\n2\n");
}

static const char *const doubtful_lines[] = {"0,,0,3,0", "0,0,3,0,1", ",0,0,3,0",        "0,0-3,0",
                                             "0.5,0,3",  "x,y,x,y",   "0,0 3,4294967296"};

TEST_EACH(a_line_that_is_not_just_two_cells_is_refused, ROWS(doubtful_lines))
{
    write_file("list", doubtful_lines[_i]);
    assert_contains(gridrogue(bend, "path", "-", "--queries", "list").err,
                    "each line must be X,Y X,Y");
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

/* The way round the north of the wall may cut two corners of the room. */
static const char two_ways[] = "......\n"
                               "......\n"
                               "..##..\n"
                               "@.##.>\n"
                               "..##..\n"
                               "#....#\n";

TEST(an_octile_route_is_the_shortest_on_the_ground)
{
    ck_assert_str_eq(gridrogue("@..\n..>\n", "path", "-", "--moves", "octile").out,
                     "2 steps, cost 2.41421356\n@..\n.*>\n");
    ck_assert_str_eq(gridrogue("@.>", "path", "-", "--moves", "octile").out, "2 steps\n@*>\n");
    assert_contains(gridrogue("@.\n.~\n", "path", "-", "--moves", "octile", "--to", "1,1").out,
                    "1 steps, cost 2.82842712\n");
    assert_contains(gridrogue(two_ways, "path", "-", "--moves", "octile").out,
                    "7 steps, cost 7.82842712\n");
}

TEST(the_nearest_exit_is_the_nearest_by_octile_moves)
{
    const char *map = ">.......\n"
                      "........\n"
                      "........\n"
                      "...@...>\n";

    assert_contains(gridrogue(map, "path", "-", "--moves", "8").out, "3 steps\n");
    assert_contains(gridrogue(map, "path", "-", "--moves", "octile").out, "4 steps\n");
}

TEST(an_octile_field_has_one_decimal)
{
    ck_assert_str_eq(gridrogue("@..\n..#\n", "path", "-", "--moves", "octile", "--field").out,
                     " 0.0 1.0 2.0\n 1.0 1.4   #\n");
}

TEST(only_path_takes_octile_moves)
{
    const struct outcome outcome = gridrogue("@.>", "walk", "-", "--explore", "--moves", "octile");

    assert_contains(outcome.err, "only path can measure octile moves");
    ck_assert_int_eq(outcome.status, 2);
}

static const char moving_ai_map[] = "type octile\nheight 3\nwidth 5\nmap\n"
                                    "...@.\n"
                                    "...@.\n"
                                    "T..@.\n";

static const char *const scenarios[] = {"version 1\n"
                                        "0\tmaps/a.map\t5\t3\t0\t0\t2\t2\t2.82843\n"
                                        "0\tmaps/a.map\t5\t3\t0\t1\t1\t2\t2\n"
                                        "1\tmaps/a.map\t5\t3\t0\t0\t4\t0\t0\n",
                                        "\xEF\xBB\xBFversion 1.0\r\n"
                                        "0 my maps/a 1.map 5 3 0 0 2 2 2.83 \r\n\r\n"
                                        "version 1.0\r\n"
                                        "0 a.map 5 3 0 1 1 2 2.00\r\n"
                                        "1 a.map 5 3 0 0 4 0 0"};

TEST_EACH(a_scenario_gets_octile_lengths_unless_moves_are_given, ROWS(scenarios))
{
    const char *map = write_file("a.map", moving_ai_map);

    ck_assert_str_eq(gridrogue(scenarios[_i], "path", map, "--queries", "-").out,
                     "2.82842712\n2.00000000\nnone\n");
    ck_assert_str_eq(gridrogue(scenarios[_i], "path", map, "--queries", "-", "--moves", "4").out,
                     "4\n2\nnone\n");
}

TEST(a_bad_problem_or_one_for_another_map_is_located_and_nothing_is_answered)
{
    write_file("a.scen", "version 1\n"
                         "0 a.map 5 3 0 0 2 2 2.83\n"
                         "0 a.map 5 3 0\n"
                         "0 a.map 5 3 0 0.5 2 2 2.83\n"
                         "0 a.map 5 3 0 0 4294967296 2 2.83\n"
                         "0 b.map 3 5 0 0 2 2 2.83\n"
                         "0 b.map 3 5 0 0 2 2 2.83\n");

    const struct outcome outcome = gridrogue(moving_ai_map, "path", "-", "--queries", "a.scen");
    assert_contains(outcome.err, "a.scen:3:14: error: each problem must be BUCKET MAP WIDTH");
    assert_contains(outcome.err, "a.scen:4:15: error:");
    assert_contains(outcome.err, "a.scen:5:17: error:");
    assert_contains(outcome.err,
                    "a.scen:6:9: error: this problem is for a map of 3x5, but the map is 5x3");
    assert_lacks(outcome.err, "a.scen:7");
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 2);
}

/* The corridor winds through the whole map, and water doubles its cost to over 2^31 / 2378. */
TEST(an_octile_route_too_long_for_the_finest_step_costs_is_still_measured)
{
    enum { SIDE = 1001 };
    static char map[SIDE * (SIDE + 1) + 1];

    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x <= SIDE; x++) {
            const bool is_open = y % 2 == 0 || x == (y % 4 == 1 ? SIDE - 1 : 0);
            map[y * (SIDE + 1) + x] = (char)(x == SIDE ? '\n' : is_open ? '~' : '#');
        }
    write_file("list", "0,0 1000,1000\n0,0 2,0\n");
    ck_assert_str_eq(gridrogue(map, "path", "-", "--moves", "octile", "--queries", "list").out,
                     "1004000.00000000\n4.00000000\n");
}
