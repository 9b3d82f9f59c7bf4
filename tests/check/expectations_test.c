/* What a [test] can expect, through the real program. */
#include <string.h>
#include <sys/stat.h>

#include "gridrogue/kit.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

/* The test ends on turn 1, with two gems, and with the alarm rung but not the bell. */
static struct outcome check_expecting(const char *expected)
{
    char *sections =
        gr_format_text("[item gem]\neffect = none\n"
                       "[event alarm]\nwhen = turn 1\ngive = gem 2\nsay = Stop, thief!\n"
                       "[event bell]\nwhen = turn 2\nsay = Dong.\n"
                       "[test t]\nplay = e\nexpect = %s\n",
                       expected);

    write_level("a.ini", sections, "@..>\n");
    free(sections);
    return gridrogue("", "check", "a.ini");
}

static const char *const met[] = {
    "hp>=20 hp<=20 hp>9 turn<20, x!=0 STATE!=Dead not state=won",
    "has gem has GEM 2 not has gem 3 x=1 not has key",
    "happened alarm, not happened bell",
    "said \"Stop, thief!\" said thief not said \"Dong\"",
    "said \"Stop,\n  thief!\"",
};

TEST_EACH(what_is_met_passes, ROWS(met))
{
    const struct outcome outcome = check_expecting(met[_i]);

    assert_lacks(outcome.err, "error");
    ck_assert_int_eq(outcome.status, 0);
}

static const struct {
    const char *expected, *error;
} unmet[] = {
    {"hp>20", "it expects hp>20, but ends with hp=20"},
    {"turn<1", "it expects turn<1, but ends with turn=1"},
    {"state!=playing", "it expects state!=playing, but"},
    {"not x=1", "it expects not x=1, but"},
    {"state<won", "< compares only numbers"},
    {"hp >= 10", "without blanks"},
    {"trun>=1", "did you mean \"turn\""},
    {"has gem 3", "it expects has gem 3, but the player has 2"},
    {"not has gem", "it expects not has gem, but the player has 2"},
    {"has gem 0", "a count is a number from 1 up"},
    {"not has gen", "not an item; did you mean \"gem\""},
    {"has", "needs an item after it"},
    {"happened bell", "bell has happened, but it never did"},
    {"not happened alarm", "but it did on turn 1"},
    {"not happened alram", "not an event; did you mean \"alarm\""},
    {"hapened alarm", "did you mean \"happened\""},
    {"said \"Dong\"", "\"Dong\" was said, but it never was"},
    {"not said thief", "was not said, but it was"},
    {"not said \"Stop", "no closing quote"},
    {"x=1 not", "has no value"},
};

TEST_EACH(what_is_not_met_or_is_badly_written_is_an_error, ROWS(unmet))
{
    const struct outcome outcome = check_expecting(unmet[_i].expected);

    assert_contains(outcome.err, unmet[_i].error);
    ck_assert_int_ne(outcome.status, 0);
}

TEST(a_test_of_a_later_level_starts_there_and_may_leave_it)
{
    mkdir("game", S_IRWXU);
    write_file("game/game.ini", "[game]\nstart = a.ini\n");
    write_level("game/a.ini", "[level]\nnext = b.ini\n[event home]\nwhen = arrive\nsay = Home.\n",
                "@>\n");
    write_level("game/b.ini",
                "[terrain back]\nglyph = B\nlike = exit\nto = a.ini\n"
                "[test stays]\nplay = e\nexpect = level=b depth=2 not happened home\n"
                "[test returns]\nplay = w descend\nexpect = level=a happened home\n"
                "[test wrong]\nplay = e\nexpect = level=a\n",
                "B@.>\n");

    const char *err = gridrogue("", "check", "game").err;
    assert_contains(err, "test wrong failed");
    assert_lacks(err, "test stays");
    assert_lacks(err, "test returns");
}
