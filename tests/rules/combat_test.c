/* Who hears a fight, and what wakes a sleeper. */
#include "rules/combat.h"

#include "support/test.h"
#include "support/test_game.h"

#define DOZER "[monster dozer]\nglyph = z\nstate = asleep\nhp = 9\n"
#define POST "[monster post]\nglyph = p\nspeed = 0\nhp = 3\n"

static const struct {
    const char *rows;
    bool wakes;
} fights[] = {
    {"p@.....z>\n", true}, /* a fight is heard six cells off */
    {"p@......z>\n", false},
    {"z@.z>\n", false}, /* killing a sleeper at one blow is silent */
};

TEST_EACH(a_fight_wakes_those_in_earshot, ROWS(fights))
{
    begin(DOZER POST, fights[_i].rows);
    say("w");
    ck_assert_int_eq(monster(0)->hp, 0);
    ck_assert_int_eq(monster(1)->state != STATE_ASLEEP, fights[_i].wakes);
}

TEST(a_sleeper_that_is_hurt_by_an_arrow_wakes)
{
    struct game *game = begin(DOZER, "@.z.a>\n");

    monster_attacks(game, monster(1), monster(0), NOTICE_SHOT, 1);
    ck_assert_int_eq(monster(0)->state, STATE_SEARCHING);
}

TEST(an_ambush_on_one_that_is_awake_is_not_told_as_in_its_sleep)
{
    begin("[level]\ndark = yes\n[player]\nitems = dart\n[monster warden]\nglyph = W\nhp = 50\n"
          "cone = 90\nstate = wandering\nspeed = 0\nlight = 1\n",
          ">@..W\n");
    assert_contains(say("use dart 4,0"), "You catch the warden unawares");
}
