/* The rules of steps, doors, keys, blows and exits. */
#include "gridrogue/kit.h"
#include "support/test.h"
#include "support/test_game.h"
#include "ui/words/narration.h"

#define POST "[monster post]\nglyph = p\nhp = 7\nspeed = 0\n"
#define BITER "[monster biter]\nglyph = m\nhp = 7\ndamage = 2\nsenses = always\n"

TEST(a_step_and_a_wait_take_a_turn_and_water_takes_two)
{
    const struct game *game = begin("", "@.~.>\n");
    say("e wait");
    ck_assert_int_eq(game->turn, 2);
    say("e");
    ck_assert_int_eq(game->turn, 4);
    say("e");
    ck_assert_int_eq(game->turn, 5);
}

TEST(a_refused_command_changes_nothing)
{
    const struct game *game = begin("[monster rover]\nglyph = m\n", "@=.m>\n"
                                                                    "#....\n");
    const gr_rng rng = game->rng;
    const char *said = say("n w s e se descend close choose 1");
    ck_assert_int_eq(game->turn, 0);
    ck_assert(game->rng.state == rng.state);
    assert_point(game->player.at, 0, 0);
    assert_contains(said, "You cannot pass the wall.");
    assert_contains(said, "The door is locked. It needs a key.");
    assert_contains(said, "You cannot cut that corner.");
    assert_contains(said, "There is no exit here.");
}

TEST(a_level_of_four_moves_has_no_diagonal_step_or_blow)
{
    const struct game *game = begin("[level]\nmoves = 4\n" BITER, "@..\n"
                                                                  ".m>\n");
    assert_contains(say("se"), "no diagonal");
    say("wait");
    ck_assert_int_eq(game->player.hp, 20);
    say("wait");
    ck_assert_int_eq(game->player.hp, 18);
}

TEST(no_blow_reaches_round_a_corner)
{
    const struct game *game = begin(BITER, "@#>\n"
                                           ".m.\n");
    assert_contains(say("se"), "corner");
    say("wait");
    ck_assert_int_eq(game->player.hp, 20);
    assert_point(monster(0)->at, 0, 1);
}

TEST(the_player_strikes_first_and_always_hits)
{
    const struct game *game = begin(BITER, "@m>\n");
    say("e e e");
    ck_assert_int_eq(monster(0)->hp, 0);
    ck_assert_int_eq(game->player.hp, 16);
    ck_assert_int_eq(game->kills, 1);
    assert_point(game->player.at, 0, 0);
}

TEST(a_door_opens_to_a_step_and_hides_what_is_behind_it_when_closed)
{
    const struct game *game = begin(POST, "@+..p>\n");
    ck_assert_uint_eq(game->visible.count, 0);
    say("e");
    ck_assert_uint_eq(game->visible.count, 1);
    assert_contains(say("close"), "no door");
    say("w close");
    ck_assert_uint_eq(game->visible.count, 0);
    ck_assert_int_eq(game->turn, 3);
}

TEST(a_lock_uses_up_one_key)
{
    const struct game *game = begin("", "@(=.=>\n");
    assert_contains(say("e status"), "keys=1");
    assert_contains(say("e e e status"), "keys=0");
    assert_point(game->player.at, 3, 0);
}

TEST(a_named_key_fits_only_its_own_lock)
{
    const struct game *game = begin("[item gold]\nglyph = k\neffect = key\n"
                                    "[terrain gate]\nglyph = G\nlike = locked_door\nkey = gold\n",
                                    "=k@(G>\n");
    assert_contains(say("e e"), "It needs a gold.");
    say("w w e e e");
    assert_point(game->player.at, 4, 0);
    assert_contains(say("inventory"), "A key.");
}

TEST(the_exit_is_floor_until_the_player_descends)
{
    const struct game *game = begin("", "@>.\n");
    say("e e w");
    ck_assert_int_eq(game->fate, FATE_PLAYING);
    say("descend");
    ck_assert_int_eq(game->fate, FATE_WON);
    assert_contains(say("e status"), "The game is over.\nturn=4 depth=1 x=1 y=0 hp=20 state=won");
}

TEST(health_and_items_go_down_the_stairs)
{
    write_level("below.ini", "[player]\nhp = 99\n", ".=@>\n");
    const struct game *game = begin("[level]\nnext = below.ini\n", "@^(>\n");
    say("e e e descend w");
    ck_assert_int_eq(game->depth, 2);
    ck_assert_int_eq(game->player.hp, 16);
    assert_point(game->player.at, 1, 0);
}

TEST(a_trap_springs_once_and_can_kill)
{
    const struct game *game = begin("[player]\nhp = 6\n", "@^^>\n");
    say("e w e");
    ck_assert_int_eq(game->player.hp, 2);
    assert_contains(say("e"), "Killed by a trap on floor 1");
    ck_assert_int_eq(game->fate, FATE_DEAD);
    ck_assert_int_eq(game->player.hp, 0);
}

TEST(waiting_heals_nothing)
{
    const struct game *game = begin("", "@^>\n");
    say("e");
    repeat("rest", 10);
    ck_assert_int_eq(game->turn, 201);
    ck_assert_int_eq(game->player.hp, 16);
}

TEST(the_prize_opens_the_exit_and_wakes_everything)
{
    const struct game *game =
        begin("[monster ogre]\nglyph = m\nstate = asleep\n", "$@>+..............+m\n");
    assert_contains(say("e descend"), "stays shut");
    assert_contains(say("w w"), "Everything wakes");
    ck_assert_int_eq(monster(0)->state, STATE_HUNTING);
    say("e e descend");
    ck_assert_int_eq(game->fate, FATE_WON);
    ck_assert_int_lt(monster(0)->at.x, 19);
}

TEST(a_command_that_is_out_of_range_is_refused_before_it_indexes_anything)
{
    struct game *game = begin("[player]\nitems = blink\n", "@.>\n");
    const struct command wild[] = {
        {.type = COMMAND_TYPE_COUNT},
        {.type = (enum command_type) - 1},
        {COMMAND_STEP, .direction = (gr_direction)GR_DIRECTIONS},
        {COMMAND_STEP, .direction = (gr_direction)-1},
        {COMMAND_USE, .slot = SIZE_MAX},
        {COMMAND_USE, .target = {INT32_MIN, INT32_MAX}},
        {COMMAND_CHOOSE, .slot = SIZE_MAX},
    };

    for (size_t i = 0; i < ROWS(wild); i++) {
        const enum refusal refusal = game_apply(game, wild[i]);
        ck_assert_int_ne(refusal, ACCEPTED);
        char *reason = narrate_refusal(game, wild[i], refusal).text;
        ck_assert_str_ne(reason, "");
        free(reason);
    }
    ck_assert_int_eq(game->turn, 0);
}

TEST(a_floor_depends_on_its_seed_and_depth_alone)
{
    struct game *game = begin_file(SOURCE_DIR "/tests/data/campaign-1/campaign.ini", 9);
    game_enter(game, 3, NULL);
    char *first = gr_copy_text(say("map upgrades around"));

    game = begin_file(SOURCE_DIR "/tests/data/campaign-1/campaign.ini", 9);
    repeat("explore wait", 6);
    game_enter(game, 2, NULL);
    repeat("explore wait", 3);
    game_enter(game, 3, NULL);
    ck_assert_str_eq(say("map upgrades around"), first);
    free(first);
}

TEST(an_event_can_head_the_player_off_from_beyond_sight)
{
    begin("[level]\nsight = 2\n[monster post]\nspeed = 0\n"
          "[event pincer]\nwhen = wait\nspawn = post ahead, post behind\n",
          "..........@........>\n");

    say("wait");
    assert_point(monster(0)->at, 15, 0);
    assert_point(monster(1)->at, 2, 0);
}

TEST(a_tracker_comes_in_on_the_trail)
{
    begin("[monster sleuth]\nspeed = 0\nsenses = trail\n"
          "[event slip]\nwhen = wait\nspawn = sleuth behind\n",
          "@.......>\n#######.#\n........#\n");

    say("e e e e e e e wait");
    assert_point(monster(0)->at, 1, 0);
}

TEST(pursuers_come_in_behind_the_player_who_takes_the_prize)
{
    const struct game *game =
        begin("[level]\npursuers = goblin, rat\n", ">..............@$...............\n");
    ck_assert_uint_eq(game->monsters.count, 0);
    say("e");
    assert_point(monster(0)->at, 24, 0);
    assert_point(monster(1)->at, 25, 0);
    say("w");
    assert_point(monster(0)->at, 23, 0);
    ck_assert_int_eq(monster(1)->state, STATE_HUNTING);
}

TEST_EACH(a_floor_is_entered_at_a_given_place_only_if_that_is_free, 7)
{
    static const int32_t entered_at[] = {0, 1, 0, 0, 0, 5, 0};
    struct game *game = begin(POST, "@.#+p>\n");
    game_enter(game, 1, &(gr_point){_i, 0});
    assert_point(game->player.at, entered_at[_i], 0);
}
