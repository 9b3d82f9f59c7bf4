/* The letters and the types of Moving AI maps, through the real program. */
#include <stdio.h>
#include <stdlib.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define HEADER "type octile\nheight 3\nwidth 5\nmap\n"

/* A channel that bends round a tongue of land, and a pond. */
#define CHANNEL HEADER "W.W.w\nWswGo\nwWWtg\n"

static const char queries[] = "0,0 2,0\n1,0 1,1\n1,0 3,0\n1,0 0,0\n0,0 1,0\n0,0 4,0\n4,0 4,0\n";
static const char answers[] = "6\n1\nnone\nnone\nnone\nnone\n0\n";

TEST(letters_may_be_in_either_case)
{
    const char *upper = gridrogue(HEADER ".GSOT\n@@@@@\nWWWWW\n", "show", "-").out;

    assert_contains(upper, "0 ...##\n1 #####\n2 WWWWW\n");
    ck_assert_str_eq(gridrogue(HEADER ".gsot\n@@@@@\nwwwww\n", "show", "-").out, upper);
}

TEST(water_joins_water_and_never_land)
{
    const char *list = write_file("list", queries);

    ck_assert_str_eq(gridrogue(CHANNEL, "path", "-", "--queries", list).out, answers);
}

TEST(a_converted_map_keeps_its_water)
{
    const char *level = gridrogue(CHANNEL, "convert", "-").out;
    const char *list = write_file("list", queries);

    ck_assert_str_eq(gridrogue(level, "path", "-", "--queries", list).out, answers);
    ck_assert_str_eq(gridrogue("", "convert", write_file("a.ini", level)).out, level);
    ck_assert_int_eq(gridrogue(level, "check", "-").status, 0);
}

TEST(a_route_a_field_and_a_walk_all_go_through_water)
{
    const char *map = write_file("a.map", CHANNEL);

    ck_assert_str_eq(gridrogue("", "path", map, "--from=0,0", "--to=2,0").out,
                     "6 steps\n@.>.W\n*.*.#\n***#.\n");
    ck_assert_str_eq(gridrogue("", "path", map, "--from=0,0", "--field").out,
                     " 0 . 6 . W\n 1 . 5 . #\n 2 3 4 # .\n");
    assert_contains(gridrogue("", "walk", map, "--from=0,0", "--to=2,0").out,
                    "1,2 east\n2,2 north\n2,1 north\n");
}

TEST(an_explorer_sees_over_water_and_crosses_it)
{
    const char *river = "type octile\nheight 1\nwidth 24\nmap\nWWWWWWWWWWWWWWWWWWWWWWWW\n";
    const char *steps = gridrogue(river, "walk", "-", "--from=0,0", "--explore").out;

    assert_contains(steps, "\n5,0\n");
    assert_lacks(steps, "\n21,0\n");
}

TEST(water_fits_beside_a_bestiary_with_its_own_doors_and_its_own_w)
{
    const char *list = write_file("list", queries);

    write_file("bestiary.ini", "[terrain gate]\nlike = locked_door\nglyph = W\n");
    setenv("GRIDROGUE_LEVELS", ".", 1);

    const char *level = gridrogue(CHANNEL, "convert", "-").out;
    ck_assert_str_eq(gridrogue(level, "path", "-", "--queries", list).out, answers);
    assert_lacks(level, "gate");
}

TEST_EACH(there_is_no_path_across_the_shore, 4)
{
    const char *command = _i < 2 ? "path" : "walk", *water = "0,0", *land = "1,0";
    const struct outcome outcome = gridrogue(CHANNEL, command, "-", "--from", _i % 2 ? water : land,
                                             "--to", _i % 2 ? land : water);

    assert_contains(_i < 2 ? outcome.out : outcome.err, "no path");
    ck_assert_int_eq(outcome.status, 1);
}

TEST(the_player_keeps_out_of_the_water_in_a_resumed_run)
{
    const char *map = write_file("a.map", "height 1\nwidth 4\nmap\nw..w\n");

    ck_assert_int_eq(gridrogue("wait", "--text", map, "--save", "slot").status, 0);
    assert_contains(gridrogue("w w status", "--text", map, "--save", "slot").out, "deep water");
}

TEST_EACH(an_unknown_type_is_refused_by_name, 4)
{
    const char *type = (const char *[]){"octile-corner", "tile", "octile 2", ""}[_i];
    char map[128], message[64];

    snprintf(map, sizeof map, "type %s\nheight 1\nwidth 1\nmap\n.\n", type);
    snprintf(message, sizeof message, ":1:6: error: unknown type \"%s\"", type);

    const struct outcome outcome = gridrogue(map, "show", "-");
    assert_contains(outcome.err, message);
    ck_assert_int_eq(outcome.status, 2);
}
