/* What each talent changes. Every case is played with the upgrade and without it. */
#include "gridrogue/kit.h"
#include "support/test.h"
#include "support/test_game.h"

#define KINDS                                                                                      \
    "[monster post]\nglyph = p\nhp = 50\nspeed = 0\n"                                              \
    "[monster biter]\nglyph = m\nhp = 50\ndamage = 2\n"                                            \
    "[monster dozer]\nglyph = z\nhp = 50\nstate = asleep\n"                                        \
    "[monster sniffer]\nglyph = s\nsenses = scent\nspeed = 1\n"                                    \
    "[terrain gravel]\nglyph = ,\nnoise = 6\n"                                                     \
    "[item dart]\nglyph = /\neffect = dart\npower = 4\n"

static const struct {
    const char *talent, *rows, *commands, *with, *without;
} cases[] = {
    {"health\npower = 6", "@>\n", "status", "hp=26 state=playing max_hp=26", "hp=20 "},
    {"damage\npower = 2", "@p>\n", "e", "for 5.", "for 3."},
    {"armour", "@m>\n", "wait", "hits you for 1.", "hits you for 2."},
    {"armour\npower = 9", "@m>\n", "wait", "hits you for 1.", "hits you for 2."},
    {"ambush", "@z>\n", "e", "for 12.", "for 9."},
    {"quiet\npower = 4", "@,..z>\n", "e look 4,0", "A dozer is asleep", "The dozer wakes"},
    {"quiet\npower = 4", "z..@p>\n", "e look 0,0", "A dozer is asleep", "The dozer wakes"},
    {"wading", "@~>\n", "e status", "turn=1 ", "turn=2 "},

    {"light_feet", "@^>\n", "e status", "hp=20 ", "hp=16 "},
    {"light_feet", "@^>\n", "travel exit", "You arrive", "blocked by the trap"},
    {"throwing\npower = 2", "@/.p>\n", "e use dart nearest", "for 6.", "for 4."},
    {"healing\npower = 3", "@^>\n", "e e descend status", "depth=2 x=0 y=0 hp=19 ", "hp=16 "},
};

static void begin_with_offer(const char *talent, const char *rows)
{
    char *sections = gr_format_text("[level]\noffers = 3\nbestiary = no\nnext = below.ini\n" KINDS
                                    "[upgrade gift]\ntalent = %s\n",
                                    talent);

    write_level("below.ini", "", "@>\n");
    begin(sections, rows);
    free(sections);
}

TEST_EACH(an_upgrade_does_what_its_talent_says, ROWS(cases))
{
    begin_with_offer(cases[_i].talent, cases[_i].rows);
    assert_contains(say(cases[_i].commands), cases[_i].without);

    begin_with_offer(cases[_i].talent, cases[_i].rows);
    assert_contains(say("upgrades"), "choose 1: gift.");
    say("choose 1");
    assert_contains(say(cases[_i].commands), cases[_i].with);
    assert_contains(say("choose 1"), "No such upgrade");
}

/* The sniffer is too slow to move. It feels the player pass, and then has only the scent. */
TEST_EACH(the_scentless_leave_no_trail_to_follow, 2)
{
    const bool scentless = _i;

    begin_with_offer("scentless", "@....>\n##s###\n");
    say(scentless ? "choose 1 e e e e" : "e e e e");
    ck_assert_int_eq(monster(0)->state, scentless ? STATE_SEARCHING : STATE_HUNTING);
}

TEST(no_upgrade_is_offered_twice_nor_two_of_one_talent_together)
{
    static const char upgrades[] =
        "[level]\nbestiary = no\noffers = 5\n%s[upgrade a]\ntalent = health\n"
        "[upgrade b]\ntalent = health\n[upgrade c]\ntalent = quiet\n";
    char *last = gr_format_text(upgrades, ""),
         *first = gr_format_text(upgrades, "next = below.ini\n");

    write_level("below.ini", last, "@>\n");
    const struct game *game = begin(first, "@>\n");
    ck_assert_uint_eq(game->offers.count, 2);
    say(game->offers.at[0]->talent == TALENT_QUIET ? "choose 1 e descend" : "choose 2 e descend");
    ck_assert_uint_eq(game->offers.count, 1);
    ck_assert_int_eq(game->offers.at[0]->talent, TALENT_HEALTH);
    free(first);
    free(last);
}

TEST(an_upgrade_is_not_offered_again_and_haste_ends_on_the_stairs)
{
    static const char gift[] =
        "[level]\nbestiary = no\noffers = 1\n[upgrade gift]\ntalent = damage\n";
    write_level("below.ini", gift, "@>\n");
    const struct game *game = begin(
        "[level]\nbestiary = no\noffers = 1\nnext = below.ini\n[upgrade gift]\ntalent = damage\n"
        "[item tonic]\neffect = haste\n[player]\nitems = tonic\n",
        "@>\n");

    say("choose 1 use tonic e descend");
    ck_assert_uint_eq(game->offers.count, 0);
    ck_assert_int_eq(game->player.haste, 0);
}

TEST_EACH(a_relic_that_is_taken_during_an_offer_waits_its_turn, 2)
{
    const struct game *game =
        begin("[level]\nbestiary = no\n[item relic]\nglyph = R\neffect = upgrade\npower = 1\n"
              "[event gift]\nwhen = wait\ngive = relic 2\n"
              "[upgrade a]\ntalent = health\n[upgrade b]\ntalent = quiet\n",
              "@RR>\n");

    say(_i == 0 ? "e e" : "wait");
    assert_contains(say("choose 1"), "You may choose an upgrade.");
    say("choose 1");
    ck_assert(game->player.upgrades.count == 2 && game->player.inventory.count == 0);
}
