/* The lead and the nemesis, and the ways of stalling that they and the lunge put an end to. */
#include "rules/command_text.h"
#include "rules/nemesis.h"
#include "support/test.h"
#include "support/test_game.h"

enum { LONG_ENOUGH = 200 };

#define MASTER                                                                                     \
    "[monster master]\nglyph = M\nhp = 6\ndamage = 5\nsenses = sight, trail\nrecovers = 8\nlunge " \
    "= 2\n"
#define HUNT(lead) "[level]\nsight = 2\nnemesis = master\nlead = " #lead "\n"
#define CORRIDOR "@......................>\n"

TEST(the_nemesis_comes_in_where_the_player_did_when_the_head_start_is_over)
{
    const struct game *game = begin(HUNT(6) MASTER, CORRIDOR);

    repeat("e", 5);
    ck_assert(game->player.head_start == 1 && game->player.lead == 5 && !nemesis_of(game));
    say("e");
    assert_point(nemesis_of(game)->at, 0, 0);
    ck_assert_int_eq(game->player.lead, 6);
}

TEST(it_follows_the_trail_and_not_the_shortest_way)
{
    const struct game *game = begin(HUNT(14) MASTER, "@.....>\n.#####.\n.......\n");

    say("s s e e e e e e n n");
    repeat("wait", 8);
    ck_assert_int_eq(nemesis_of(game)->at.y, 2);
}

static int32_t turns_until_struck(const char *rows)
{
    const struct game *game =
        begin("[terrain pool]\nglyph = w\ntraits = liquid\n" HUNT(25) MASTER, rows);

    repeat("e", 22);
    while (game->player.hp == 20 && game->turn < 200)
        say("wait");
    return game->turn;
}

TEST(water_delays_it_but_does_not_throw_it_off)
{
    const int32_t dry = turns_until_struck(CORRIDOR),
                  wet = turns_until_struck("@.....wwwww............>\n");

    ck_assert_int_ge(wet, dry + 4);
    ck_assert_int_lt(wet, dry + 20);
}

TEST(it_can_be_felled_but_not_killed)
{
    const struct game *game = begin(HUNT(3) MASTER "[player]\nhp = 99\n", "@.>\n");

    say("e wait wait w w");
    ck_assert_int_eq(nemesis_of(game)->state, STATE_ASLEEP);
    ck_assert_int_ge(game->player.lead, 8);

    const int32_t hp = game->player.hp;
    repeat("wait", 8);
    ck_assert_int_eq(game->player.hp, hp);
    repeat("wait", 2);
    ck_assert(game->player.hp < hp && nemesis_of(game)->hp == 6 && game->kills == 0);
}

TEST(the_player_can_step_over_it_while_it_is_down)
{
    const struct game *game = begin(HUNT(3) MASTER, "@.>\n");

    say("e wait wait w w w");
    assert_point(game->player.at, 0, 0);
    ck_assert(is_felled(nemesis_of(game)));
}

TEST(one_that_recovers_can_be_struck_while_it_merely_sleeps)
{
    const struct game *game =
        begin(MASTER "[cloud poppy]\nshown = :\nsleep = 9\n[room bed]\nrect = 1,0,1,1\n"
                     "[event puff]\nwhen = arrive\nspawn = poppy in bed\n",
              "@M>\n");

    say("wait");
    ck_assert(monster(0)->state == STATE_ASLEEP && !is_felled(monster(0)));
    assert_contains(say("e"), "in its sleep");
    ck_assert(is_felled(monster(0)) && game->player.at.x == 0);
}

TEST(no_other_monster_holds_it_up_for_long)
{
    const struct game *game =
        begin(HUNT(9) MASTER "[monster post]\nglyph = p\nspeed = 0\n[event block]\nwhen = turn 8\n"
                             "spawn = post in gap\n[room gap]\nrect = 3,0,1,1\n",
              CORRIDOR);

    repeat("e", 8);
    repeat("wait", 12);
    ck_assert_int_lt(game->player.hp, 20);
}

TEST(it_goes_round_a_hole_that_the_trail_leads_through)
{
    const struct game *game = begin(HUNT(9) MASTER "[terrain hole]\nglyph = o\ntraits = narrow\n",
                                    "@..o....>\n##.#.####\n##...####\n");

    repeat("e", 8);
    repeat("wait", 30);
    ck_assert_int_lt(game->player.hp, 20);
}

TEST(the_lead_carries_over_with_the_walk_and_what_the_exit_and_the_next_level_add)
{
    write_level("below.ini", HUNT(30) MASTER, "@>\n");
    const struct game *game = begin(HUNT(20) "next = below.ini\n" MASTER
                                             "[terrain pit]\nglyph = P\nlike = exit\nlead = 7\n",
                                    "@.P\n");

    say("e e descend");
    ck_assert_int_eq(game->player.lead, 20 - 2 + 1 + 7 + 30);
}

TEST(a_level_may_limit_the_lead_that_is_brought_to_it)
{
    write_level("below.ini", HUNT(30) "most_lead = 35\n" MASTER, "@>\n");
    const struct game *game = begin(HUNT(20) "next = below.ini\n" MASTER, "@>\n");

    say("e descend");
    ck_assert_int_eq(game->player.lead, 35);
}

TEST(what_an_exit_adds_is_beyond_that_limit)
{
    write_level("below.ini", HUNT(30) "most_lead = 35\n" MASTER, "@>\n");
    const struct game *game = begin(HUNT(20) "next = below.ini\n" MASTER
                                             "[terrain pit]\nglyph = P\nlike = exit\nlead = 7\n",
                                    "@P\n");

    say("e descend");
    ck_assert_int_eq(game->player.lead, 35 + 7);
}

static int32_t lead_below_after_waiting(int turns)
{
    write_level("below.ini", HUNT(0) MASTER, "@>\n");
    const struct game *game = begin(HUNT(26) "next = below.ini\n" MASTER, CORRIDOR);

    repeat("e", 23);
    repeat("wait", turns);
    say("descend");
    return game->player.lead;
}

TEST_EACH(nothing_is_gained_by_waiting_on_the_exit_for_it_to_come_in, 6)
{
    ck_assert_int_le(lead_below_after_waiting(_i + 1), lead_below_after_waiting(_i));
}

TEST(an_event_adds_to_the_lead_or_holds_the_nemesis_up)
{
    const struct game *game = begin(
        HUNT(5) MASTER "[event bar]\nwhen = turn 1, turn 12\nrepeat = yes\nlead = 5\n", CORRIDOR);

    repeat("e", 9);
    ck_assert(!nemesis_of(game));
    repeat("e", 7);
    assert_point(nemesis_of(game)->at, 0, 0);
}

#define SANDGLASS                                                                                  \
    "[player]\nhp = 99\ndamage = 6\nitems = glass 2\n[item glass]\nglyph = 8\neffect = none\n"     \
    "[event turned]\nwhen = use glass\nrepeat = yes\nlead = 25\n"

/* Before it comes in, once it has, and when it is felled before or after. */
static const char *const gains[] = {
    "e use glass use glass",
    "e e e e use glass use glass",
    "e wait wait wait w use glass use glass",
    "e wait wait wait use glass use glass w",
};

TEST_EACH(gains_of_lead_add_up_and_run_down_a_turn_at_a_time, ROWS(gains))
{
    const struct game *game = begin(HUNT(3) MASTER SANDGLASS, CORRIDOR);

    assert_contains(say(gains[_i]), "You gain 25 turns");
    ck_assert_int_ge(game->player.lead, 45);
    for (int32_t lead = game->player.lead; lead > 2; lead = game->player.lead) {
        say("wait");
        ck_assert_int_ge(game->player.lead, lead - 2);
    }
}

TEST(a_loss_of_lead_is_told_as_no_more_than_there_was)
{
    begin(HUNT(20) MASTER "[event alarm]\nwhen = wait\nlead = -9999\n", CORRIDOR);
    assert_contains(say("wait"), "gains 20 turns on you");
}

TEST(a_foe_at_the_players_heels_follows_through_the_exit)
{
    write_level("below.ini", "", "@..>\n");
    const struct game *game =
        begin("[level]\nnext = below.ini\n[monster dog]\nglyph = d\nfollows = yes\n", "d@>...d\n");

    say("e descend");
    ck_assert(game->monsters.count == 1 && monster(0)->state == STATE_HUNTING);
    say("wait");
    ck_assert_int_eq(game->player.hp, 20);
}

/* Takes a step if the way is clear, and otherwise strikes what is in it. */
static void step_to(const struct game *game, gr_point cell)
{
    gr_direction direction = GR_EAST;

    gr_direction_between(game->player.at, cell, &direction);
    say(direction_word(direction));
}

TEST(circling_a_pillar_fails)
{
    static const gr_point round[] = {{1, 0}, {2, 0}, {2, 1}, {2, 2},
                                     {1, 2}, {0, 2}, {0, 1}, {0, 0}};
    const struct game *game = begin(HUNT(10) MASTER "gains = 6\n", "@..>\n.#.#\n...#\n");

    for (size_t next = 0; game->turn < LONG_ENOUGH && game->fate == FATE_PLAYING;) {
        step_to(game, round[next]);
        next = (next + gr_point_equal(game->player.at, round[next])) % GR_COUNT_OF(round);
    }
    ck_assert_int_eq(game->fate, FATE_DEAD);
}

TEST(camping_in_a_doorway_fails)
{
    const struct game *game = begin(HUNT(10) MASTER, "....#..>\n@...'...\n....#...\n");

    repeat("e", 4);
    while (game->turn < LONG_ENOUGH && game->fate == FATE_PLAYING)
        say(game_monster_at(game, (gr_point){3, 1}) ? "w" : "wait");
    ck_assert_int_eq(game->fate, FATE_DEAD);
}

TEST(waiting_in_grass_fails)
{
    const struct game *game = begin(HUNT(10) MASTER, "@.......>\n...\"\"\"...\n...\"\"\"...\n");

    say("s s e e e e");
    repeat("wait", LONG_ENOUGH);
    ck_assert_int_eq(game->fate, FATE_DEAD);
}

TEST(a_thief_that_follows_brings_its_loot)
{
    write_level("below.ini", "", "@..>\n");
    begin("[level]\nnext = below.ini\n[player]\nitems = potion\n"
          "[monster filcher]\nglyph = F\nbehaviour = steal\nfollows = yes\n",
          "@>F\n");

    say("e descend");
    ck_assert_int_eq(monster(0)->loot.count, 1);
}

TEST(a_foe_that_follows_is_not_told_of_as_company)
{
    write_level("below.ini", "", "@.>\n");
    begin("[level]\nnext = below.ini\n[monster dog]\nglyph = d\nfollows = yes\n", "d@>\n");
    assert_contains(say("e descend"), "The dog comes after you!");
}
