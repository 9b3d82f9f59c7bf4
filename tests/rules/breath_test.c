/* The moves that cost breath, and the lunge that they answer. */
#include "rules/breath.h"
#include "support/test.h"
#include "support/test_game.h"

#define BREATH "[player]\nbreath = 2\n"
#define DOG "[monster dog]\nglyph = d\nhp = 9\ndamage = 2\nlunge = 2\n"

static enum refusal move(struct game *game, enum command_type type, gr_direction direction)
{
    return game_apply(game, (struct command){type, .direction = direction});
}

TEST(a_pursuer_signals_and_then_lunges)
{
    const struct game *game = begin(BREATH DOG, "d@........>\n");

    say("e e");
    ck_assert(is_lunging(monster(0)) && game->player.hp == 20);
    say("e");
    ck_assert(!is_lunging(monster(0)) && game->player.hp == 18);
}

TEST(a_foe_that_cannot_act_next_turn_signals_no_lunge)
{
    struct game *game = begin(BREATH "[monster dog]\nglyph = d\nhp = 9\nlunge = 1\n"
                                     "[terrain mire]\nglyph = m\ncost = 3\n",
                              "d.m@......>\n");

    say("wait wait");
    assert_point(monster(0)->at, 2, 0);
    ck_assert(!is_lunging(monster(0)) && game->player.hp == 20);
}

TEST(a_sprint_takes_no_time_and_makes_a_lunge_miss)
{
    struct game *game = begin(BREATH DOG, "d@........>\n");

    say("e e");
    move(game, COMMAND_SPRINT, GR_EAST);
    ck_assert(game->turn == 2 && game->player.breath == 1);
    say("e e");
    ck_assert_int_eq(game->player.hp, 20);
    ck_assert_int_eq(game->player.at.x - monster(0)->at.x, 3);
}

TEST(a_vault_clears_a_monster_or_a_hazard_and_nothing_else)
{
    struct game *game = begin(BREATH DOG, "@d.^..>\n");

    ck_assert_int_eq(move(game, COMMAND_VAULT, GR_EAST), ACCEPTED);
    ck_assert_int_eq(move(game, COMMAND_VAULT, GR_EAST), ACCEPTED);
    ck_assert(game->player.at.x == 4 && game->player.hp == 20);
    ck_assert_int_eq(move(game, COMMAND_SPRINT, GR_EAST), REFUSED_NO_BREATH);
    game->player.breath = 1;
    ck_assert_int_eq(move(game, COMMAND_VAULT, GR_EAST), REFUSED_NOTHING_TO_VAULT);
}

TEST(a_shove_does_not_cut_a_daze_short)
{
    struct game *game = begin(BREATH DOG "[event stun]\nwhen = arrive\ndaze = 9\n", ">@d....\n");

    move(game, COMMAND_SHOVE, GR_EAST);
    repeat("wait", 5);
    assert_point(monster(0)->at, 4, 0);
}

TEST(a_shove_hurls_a_foe_into_what_lies_behind_it)
{
    struct game *game = begin(BREATH DOG, ">@d^..\n");

    move(game, COMMAND_SHOVE, GR_EAST);
    ck_assert(monster(0)->at.x == 4 && monster(0)->hp == 5);
}

TEST(a_shove_against_a_wall_dazes)
{
    struct game *game = begin(BREATH DOG, ">@d#\n");

    move(game, COMMAND_SHOVE, GR_EAST);
    say("wait wait");
    ck_assert_int_eq(game->player.hp, 20);
    say("wait");
    ck_assert_int_eq(game->player.hp, 18);
}

TEST(a_slam_shuts_the_door_on_a_pursuer)
{
    struct game *game = begin(BREATH DOG, "d@+.....>\n");

    ck_assert_int_eq(move(game, COMMAND_SLAM, GR_EAST), REFUSED_NOT_IN_DOORWAY);
    say("e");
    move(game, COMMAND_SLAM, GR_EAST);
    say("e");
    ck_assert_str_eq(floor_terrain(game->floor, (gr_point){2, 0})->info.id, "door");
    assert_point(monster(0)->at, 1, 0);
}

TEST(breath_comes_back_only_while_unseen)
{
    struct game *game = begin(BREATH "[monster eye]\nglyph = E\nspeed = 0\n", "E.@.\">\n");

    move(game, COMMAND_SPRINT, GR_EAST);
    repeat("wait", 2 * TURNS_A_BREATH);
    ck_assert_int_eq(game->player.breath, 1);
    say("e");
    repeat("wait", TURNS_A_BREATH - 1);
    ck_assert_int_eq(game->player.breath, 2);
}

TEST(an_upgrade_can_be_an_event_on_a_move)
{
    struct game *game = begin(
        BREATH
        "[level]\nbestiary = no\n[item shrine]\nglyph = S\neffect = upgrade\n"
        "[upgrade caltrops]\ntalent = none\n[event strew]\nwhen = sprint\nif = knows caltrops\n"
        "repeat = yes\nchange = floor to trap here\n",
        "@.S..>\n");

    move(game, COMMAND_SPRINT, GR_EAST);
    say("e choose 1 e");
    move(game, COMMAND_SPRINT, GR_EAST);
    ck_assert_str_eq(floor_terrain(game->floor, (gr_point){0, 0})->info.id, "floor");
    ck_assert_str_eq(floor_terrain(game->floor, (gr_point){3, 0})->info.id, "trap");
    ck_assert_uint_eq(game->player.inventory.count, 0);
}

TEST(a_sprint_brings_no_deadline_nearer)
{
    const struct game *game = begin(BREATH "[event late]\nwhen = turn 2\nend = lost\n", "@...>\n");

    say("e sprint e");
    ck_assert_int_eq(game->fate, FATE_PLAYING);
    say("e");
    ck_assert_int_eq(game->fate, FATE_DEAD);
}

TEST(neither_a_shove_nor_a_gust_raises_one_that_is_felled)
{
    struct game *game = begin(
        BREATH "items = gust\n[monster troll]\nglyph = T\nhp = 1\nrecovers = 30\n", "@T...>\n");

    say("e use gust");
    ck_assert(is_felled(monster(0)));
    ck_assert_int_eq(move(game, COMMAND_SHOVE, GR_EAST), REFUSED_NOBODY_TO_SHOVE);
}

TEST(on_hexagons_a_slam_dazes_only_neighbours_of_the_door)
{
    struct game *game = begin("[level]\nmoves = hex\n" BREATH DOG, "d...\n.'@>\n");

    game_apply(game, (struct command){COMMAND_SPRINT, .direction = GR_WEST});
    ck_assert_int_eq(move(game, COMMAND_SLAM, GR_EAST), ACCEPTED);
    ck_assert(!is_dazed(monster(0)));
}

TEST(no_event_gives_back_the_breath_of_a_move_that_took_no_time)
{
    const struct game *game =
        begin(BREATH "[event refund]\nwhen = sprint\nrepeat = yes\nbreath = 1\n", "@.~..>\n");

    say("sprint e");
    ck_assert(game->turn == 0 && game->player.breath == 1);
    say("sprint e");
    ck_assert(game->turn == 1 && game->player.breath == 1);
}

TEST(what_a_slam_does_behind_the_door_is_told)
{
    const struct game *game =
        begin(BREATH DOG "[event hinges]\nwhen = slam\nharm = 9\n", "###.###\nd.@'..>\n###.###\n");

    say("e");
    say("wait");
    assert_contains(say("slam e"), "The dog dies.");
    ck_assert_int_eq(game->kills, 1);
}
