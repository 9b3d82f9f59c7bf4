/* Friends and neutral monsters, and monsters that drop things or become others. */
#include "rules/inventory.h"
#include "support/test.h"
#include "support/test_game.h"

#define SQUIRE "[monster squire]\nglyph = S\nside = friend\nfollows = yes\nhp = 9\ndamage = 2\n"
#define HERMIT "[monster hermit]\nglyph = H\nside = neutral\nspeed = 0\n"

TEST(a_bump_is_a_greeting_and_no_blow)
{
    const struct game *game = begin(HERMIT "says = Go away.\n", "H@>\n");

    assert_contains(say("w"), "Go away.");
    ck_assert_int_eq(monster(0)->hp, monster(0)->max_hp);
    assert_point(game->player.at, 1, 0);
}

TEST(one_that_neither_speaks_nor_moves_is_in_the_way)
{
    const struct game *game = begin(HERMIT, "H@>\n");

    say("w");
    ck_assert_int_eq(game->turn, 0);
}

TEST(a_follower_keeps_up_and_travel_passes_through_it)
{
    const struct game *game = begin("[level]\nmapped = yes\n" SQUIRE, "@S.......>\n");

    assert_contains(say("travel exit"), "You arrive.");
    assert_point(game->player.at, 9, 0);
    assert_point(monster(0)->at, 8, 0);
}

TEST(text_mode_does_not_tell_of_a_follower_after_each_step)
{
    begin("[monster pup]\nglyph = p\nside = friend\nfollows = yes\n", "p@...>\n");

    ck_assert_ptr_null(strstr(say("e e"), "pup"));
    assert_contains(say("around"), "pup");
}

TEST(a_friend_and_a_foe_fight_each_other)
{
    const struct game *game = begin(SQUIRE "[monster wolf]\nglyph = w\nhp = 5\n", ">@S...w\n");

    repeat("wait", 6);
    ck_assert_int_eq(monster(1)->hp, 0);
    ck_assert_int_lt(monster(0)->hp, 9);
    ck_assert_int_eq(game->player.hp, 20);
}

TEST(a_foe_leaves_what_is_neutral_alone)
{
    begin(HERMIT, ">@Hr\n");
    repeat("wait", 4);
    ck_assert_int_eq(monster(0)->hp, monster(0)->max_hp);
}

TEST(an_exit_can_wait_for_whoever_is_escorted)
{
    begin(SQUIRE "speed = 25\n[terrain way]\nglyph = W\nlike = exit\nif = with squire\n",
          "S@.....W\n");
    assert_contains(say("travel exit descend status"), "state=playing");
    repeat("wait", 12);
    assert_contains(say("descend status"), "state=won");
}

TEST(a_follower_at_hand_comes_to_the_next_level_with_its_wounds)
{
    write_level("below.ini", "", "@..>\n");
    begin_file(write_level("above.ini", "[level]\nnext = below.ini\n" SQUIRE, "S@>\n"), 0);
    monster(0)->hp = 4;

    assert_contains(say("e descend"), "The squire comes with you.");
    assert_point(monster(0)->at, 1, 0);
    ck_assert_int_eq(monster(0)->hp, 4);
}

TEST(a_boss_has_two_phases_and_drops_its_key)
{
    const struct game *game = begin("[monster egg]\nglyph = e\nhp = 1\nspeed = 0\nbecomes = chick\n"
                                    "[monster chick]\nhp = 2\ndrops = key 2\n",
                                    ">@e\n");

    assert_contains(say("e"), "The egg becomes a chick!");
    ck_assert_int_eq(game->player.hp, 20);
    say("e e");
    ck_assert_int_eq(game->kills, 1);
    ck_assert_int_eq(inventory_find(&game->player, "key")->count, 2);
}

TEST(an_event_can_change_or_remove_a_monster)
{
    const struct game *game =
        begin(HERMIT SQUIRE
              "[event hire]\nwhen = bump hermit\nchange = hermit to squire here, rat to none\n",
              "H@H>#r\n");

    say("w");
    ck_assert_int_eq(monster(0)->side, SIDE_FRIEND);
    ck_assert_int_eq(monster(1)->side, SIDE_NEUTRAL);
    ck_assert_ptr_null(game_monster_at(game, (gr_point){5, 0}));
    ck_assert_int_eq(game->kills, 0);
}
