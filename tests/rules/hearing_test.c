/* What the player can read of the hunt, and what a guard can see of the player. */
#include "rules/hearing.h"
#include "rules/rumours.h"
#include "rules/vision.h"
#include "support/test.h"
#include "support/test_game.h"

#define EARS "[player]\nhearing = 5\n"
#define ROOMS                                                                                      \
    "[room a]\nrect = 1, 0, 1, 1\ndescription = Damp.\n[room b]\nrect = 2, 0, 1, 1\ndescription "  \
    "= Damp.\n"

static bool has_noticed(const struct game *game, enum notice_type type)
{
    GR_LIST_EACH (notice, game->notices)
        if (notice->type == type)
            return true;
    return false;
}

TEST(footsteps_are_heard_round_a_corner_only_with_hearing)
{
    ck_assert_uint_eq(begin(EARS, "@#r\n.#.\n>..\n")->heard.count, 0);
    ck_assert_uint_eq(begin(EARS, "@#r\n>..\n")->heard.count, 1);
    ck_assert_uint_eq(begin("", "@#r\n>..\n")->heard.count, 0);
}

TEST(a_wait_hears_even_a_sleeper_behind_a_door)
{
    const struct game *game = begin(EARS "[monster bear]\nglyph = B\nstate = asleep\n", ">@.+.B\n");

    say("e");
    ck_assert_uint_eq(game->heard.count, 0);
    say("wait");
    ck_assert(game->heard.count == 1 && has_noticed(game, NOTICE_HEARD));
    say("wait");
    ck_assert(!has_noticed(game, NOTICE_HEARD));
}

TEST_EACH(new_footsteps_are_no_news_while_a_hunter_is_in_view, 2)
{
    const struct game *game = begin(EARS "[monster bear]\nglyph = B\nstate = asleep\n"
                                         "[monster slug]\nglyph = s\nspeed = 10\n",
                                    _i ? "s..>@+B\n" : "...>@+B\n");

    say("wait");
    ck_assert_uint_eq(game->heard.count, 1);
    ck_assert_int_eq(has_noticed(game, NOTICE_HEARD), !_i);
}

TEST_EACH(a_hunt_describes_only_the_first_room_of_a_kind, 2)
{
    const struct game *game = begin(_i ? EARS ROOMS : ROOMS, "@...>\n");

    game->floor->rooms.at[1].info.id = game->floor->rooms.at[0].info.id;
    assert_contains(say("e"), "Damp.");
    say("e");
    ck_assert_int_eq(has_noticed(game, NOTICE_ENTERED), !_i);
}

TEST(a_foe_that_was_neither_seen_nor_heard_holds_its_first_blow)
{
    const struct game *game = begin("[player]\nhearing = 1\n[monster lurker]\nglyph = L\n"
                                    "senses = always\ngait = paws\n",
                                    ">@+L\n");

    ck_assert(game->visible.count + game->heard.count == 0);
    say("e");
    ck_assert_int_eq(game->player.hp, 20);
    say("wait");
    ck_assert_int_eq(game->player.hp, 19);
}

TEST(each_side_remembers_where_it_last_saw_the_other)
{
    const struct game *game =
        begin(EARS "[monster slug]\nglyph = s\nspeed = 10\n", "s...@.\n#####.\n#####>\n");
    gr_point presumed;

    assert_lacks(say("e s wait"), "has lost you");
    say("wait");
    ck_assert(has_noticed(game, NOTICE_LOST_TRACK) && has_fresh_mark(game, monster(0)));
    ck_assert(find_presumed_place(game, &presumed));
    assert_point(presumed, 5, 0);
}

TEST(a_player_in_cover_sees_out_and_is_not_seen)
{
    const struct game *game = begin("[terrain reeds]\nglyph = R\nlike = grass\ntraits = cover\n"
                                    "[monster eye]\nglyph = E\nspeed = 0\n",
                                    ">@RRR.E\n");

    ck_assert_uint_eq(game->visible.count, 0);
    say("e");
    ck_assert(game->visible.count == 1 && monster(0)->state == STATE_WANDERING);
}

TEST(a_guard_sees_only_ahead_and_can_be_ambushed_from_behind)
{
    static const char guard[] = "[monster sentry]\nglyph = S\nspeed = 0\nhp = 20\ncone = 90\n";

    begin(guard, "S..@>\n");
    say("wait");
    ck_assert_int_eq(monster(0)->state, STATE_HUNTING);
    begin(guard, ">@.S\n");
    say("e wait");
    ck_assert_int_eq(monster(0)->state, STATE_WANDERING);
    say("e");
    ck_assert_int_eq(monster(0)->hp, 11);
}

TEST(a_noise_carries_twice_as_far_where_it_echoes)
{
    begin("[monster bear]\nglyph = B\nstate = asleep\n[room nave]\nrect = 2,0,1,1\nechoes = yes\n",
          "~@~.......B>\n");
    say("w e");
    ck_assert_int_eq(monster(0)->state, STATE_ASLEEP);
    say("e");
    ck_assert_int_ne(monster(0)->state, STATE_ASLEEP);
}

TEST(a_rumour_is_near_the_truth_until_that_is_seen)
{
    const struct game *game = begin(
        "[level]\nrumours = yes\nsight = 2\n[item gem]\nglyph = g\neffect = none\nrumoured = yes\n",
        "@...g.(.....>\n");

    ck_assert_uint_eq(game->rumours.count, 2);
    ck_assert(game->rumours.at[0].is_exit && abs(game->rumours.at[0].near.x - 12) <= RUMOUR_BLUR);
    ck_assert(rumour_is_open(game, &game->rumours.at[1]));
    say("e e");
    ck_assert(!rumour_is_open(game, &game->rumours.at[1]) &&
              rumour_is_open(game, &game->rumours.at[0]));
}

TEST(what_comes_or_goes_unseen_is_rumoured_at_once_as_it_would_be_after_loading)
{
    const struct game *game =
        begin("[level]\nrumours = yes\nsight = 2\n[item gem]\neffect = none\nrumoured = yes\n"
              "[room far]\nrect = 8,0,1,1\n[event gift]\nwhen = turn 1\nspawn = gem in far\n"
              "[event fall]\nwhen = turn 2\nchange = exit to floor\n",
              "@...........>\n");

    say("wait");
    ck_assert_uint_eq(game->rumours.count, 2);
    say("wait");
    ck_assert(game->rumours.count == 1 && !game->rumours.at[0].is_exit);
}

TEST(an_upgrade_with_a_condition_works_only_while_that_holds)
{
    const struct game *game = begin(
        "[level]\nbestiary = no\noffers = 1\n[upgrade diver]\ntalent = hidden\nif = on water\n",
        "@~.>\n");

    say("choose 1");
    ck_assert(!player_is_hidden(game));
    say("e");
    ck_assert(player_is_hidden(game));
}
