/* gridrogue rooms and gridrogue show, through the real program. */
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

static const char house[] = "[level]\nname = House\n"
                            "[map]\nrows =\n"
                            "  |@..#.......>|\n"
                            "  |.(.+..m..~..|\n"
                            "[monster mouse]\nglyph = m\n"
                            "[room hall]\nname = Great Hall\nrect = 3, 0, 8, 2\n"
                            "[room west]\nrect = 4, 0, 2, 2\n"
                            "[room east]\nrect = 5, 0, 2, 2\n";

TEST(the_rooms_at_a_cell_come_smallest_first_and_then_in_the_order_of_the_file)
{
    const struct outcome outcome = gridrogue(house, "rooms", "-", "--at", "5,1");

    ck_assert_str_eq(outcome.out, "west\neast\nhall\n");
    ck_assert_int_eq(outcome.status, 0);
}

TEST(no_room_is_the_answer_no)
{
    const struct outcome outcome = gridrogue(house, "rooms", "-", "--at", "0,0");

    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_int_eq(gridrogue("..", "rooms", "-", "--at", "0,0").status, 1);
}

TEST(each_query_gets_the_smallest_room_or_none)
{
    write_file("list", "5,1\n6,0\n10,1\n11,1\n-1,70000\n");
    ck_assert_str_eq(gridrogue(house, "rooms", "-", "--queries", "list").out,
                     "west\neast\nhall\nnone\nnone\n");
}

TEST(show_draws_rulers_a_legend_and_the_rooms)
{
    const char *expected = "House: 12x2, moves 8, start 0,0, exit 11,0\n"
                           "\n"
                           "  0         10\n"
                           "  012345678901\n"
                           "0 @..#.......>\n"
                           "1 .(.+..m..~..\n"
                           "\n"
                           "Legend:\n"
                           "  @  start (1)\n"
                           "  #  wall (1)\n"
                           "  .  floor (17)\n"
                           "  >  exit (1)\n"
                           "  +  door (1)\n"
                           "  ~  water (1)\n"
                           "  (  key (1)\n"
                           "  m  mouse (1)\n"
                           "\n"
                           "  0         10\n"
                           "  012345678901\n"
                           "0 ...#bbcaaaa>\n"
                           "1 ...abbcaaaa.\n"
                           "\n"
                           "Rooms:\n"
                           "  a  hall  8x2 at 3,0  Great Hall\n"
                           "  b  west  2x2 at 4,0  west\n"
                           "  c  east  2x2 at 5,0  east\n";

    ck_assert_str_eq(gridrogue(house, "show", "-").out, expected);
}

TEST(show_needs_no_start_and_adds_none)
{
    const struct outcome outcome = gridrogue("..#", "show", "-");

    assert_contains(outcome.out, "\n0 ..#\n");
    assert_lacks(outcome.out, "Rooms");
    ck_assert_int_eq(outcome.status, 0);
}
