/* What each of the bestiary's items does. */
#include "gridrogue/kit.h"
#include "rules/movement.h"
#include "rules/piles.h"
#include "rules/player_map.h"
#include "support/test.h"
#include "support/test_game.h"

#define WITH(items) "[player]\nitems = " items "\n"

TEST(a_potion_heals_up_to_the_most_and_is_not_wasted_on_the_unhurt)
{
    const struct game *game = begin(WITH("potion 2"), "@^^^>\n");
    assert_contains(say("use potion"), "You are not hurt.");
    say("e e e use potion");
    ck_assert_int_eq(game->player.hp, 18);
    say("use potion");
    ck_assert_int_eq(game->player.hp, 20);
    ck_assert_uint_eq(game->player.inventory.count, 0);
}

TEST(a_dart_needs_a_monster_in_sight_and_in_range)
{
    const struct game *game =
        begin(WITH("dart") "[monster post]\nglyph = p\nhp = 9\nspeed = 0\n", "p#@..p....p>\n");
    assert_contains(say("use dart 0,0"), "You cannot see that place.");
    assert_contains(say("use dart 4,0"), "needs a monster");
    assert_contains(say("use dart 10,0"), "out of range");
    ck_assert_int_eq(game->turn, 0);
    say("use dart 5,0");
    ck_assert_int_eq(monster(1)->hp, 5);
}

TEST(a_decoy_draws_even_a_hunter_for_a_while)
{
    const struct game *game = begin(WITH("decoy"), ">@...g....\n");
    say("wait use decoy 9,0");
    repeat("wait", 7);
    assert_point(monster(0)->at, 9, 0);
    repeat("wait", 12);
    ck_assert_int_lt(game->player.hp, 20);
}

TEST(smoke_hides_the_player_until_it_clears)
{
    const struct game *game =
        begin(WITH("smoke") "[monster post]\nglyph = p\nspeed = 0\n", ">@.....p\n");
    say("wait use smoke");
    ck_assert_int_eq(monster(0)->state, STATE_SEARCHING);
    ck_assert_uint_eq(game->visible.count, 0);
    repeat("wait", 11);
    ck_assert_uint_eq(game->visible.count, 0);
    say("wait");
    ck_assert_int_eq(monster(0)->state, STATE_HUNTING);
}

TEST(a_second_smoke_bomb_renews_only_the_smoke_that_it_reaches)
{
    const struct game *game = begin(WITH("smoke 2"), "...@.....>\n");
    say("use smoke e e use smoke");
    repeat("wait", 9);
    ck_assert_uint_eq(game->clouds.count, 7);
    ck_assert(!cell_conceals(game, (gr_point){1, 0}));
    ck_assert(cell_conceals(game, (gr_point){2, 0}));
    repeat("wait", 3);
    ck_assert_uint_eq(game->clouds.count, 0);
}

TEST(a_blink_crosses_what_can_be_seen_across)
{
    const struct game *game = begin(WITH("blink"), "@I^.>\n");
    assert_contains(say("use blink 1,0"), "needs free ground");
    say("use blink 3,0");
    assert_point(game->player.at, 3, 0);
    ck_assert_int_eq(game->turn, 1);
}

TEST(a_blink_onto_a_hidden_monster_changes_places_with_it)
{
    struct game *game = begin(WITH("blink") "[monster post]\nglyph = p\nspeed = 0\n", "@..p>\n");
    set_terrain(game, (gr_point){3, 0}, TERRAIN_GRASS);
    assert_contains(say("use blink 3,0"), "You change places");
    assert_point(monster(0)->at, 0, 0);
}

TEST(the_player_can_pull_a_spike_out_again)
{
    const struct game *game = begin(WITH("spike"), "@+>\n");
    assert_contains(say("use spike explore"), "blocked by the spiked door");
    say("e e");
    assert_point(game->player.at, 2, 0);
}

TEST(haste_gives_two_actions_a_turn)
{
    const struct game *game = begin(WITH("haste"), "@>\n");
    say("use haste");
    repeat("wait", 18);
    assert_contains(say("wait"), "catches up");
    ck_assert_int_eq(game->turn, 10);
}

TEST(an_enchanted_sleep_outlasts_noise_and_then_ends)
{
    begin(WITH("sleep"), ">,@..gg.g\n");
    say("use sleep 5,0");
    ck_assert_int_eq(monster(1)->state, STATE_ASLEEP);
    ck_assert_int_ne(monster(2)->state, STATE_ASLEEP);

    begin(WITH("sleep"), ">,@..g\n");
    say("use sleep 5,0 w");
    repeat("wait", 10);
    ck_assert_int_eq(monster(0)->state, STATE_ASLEEP);
    assert_contains(say("wait"), "The goblin wakes.");
}

TEST(a_folding_trap_catches_a_hunter)
{
    begin(WITH("snare"), ">@...r\n");
    assert_contains(say("use snare 3,0 wait"), "The rat dies.");
}

TEST(a_gust_hurls_neighbours_as_far_as_there_is_room)
{
    begin(WITH("gust"), "#.g@g......>\n");
    say("use gust");
    assert_point(monster(0)->at, 1, 0);
    assert_point(monster(1)->at, 8, 0);
}

TEST(a_gust_reaches_a_neighbour_though_another_is_as_near_round_a_corner)
{
    begin(WITH("gust") "[monster post]\nglyph = p\nspeed = 0\n", "pI>.\n"
                                                                 ".@..\n"
                                                                 "..p.\n"
                                                                 "....\n");
    say("use gust");
    assert_point(monster(0)->at, 0, 0);
    assert_point(monster(1)->at, 3, 3);
}

TEST(a_mirror_charm_gets_the_player_past_a_monster)
{
    const struct game *game = begin(WITH("swap"), "@..g.>\n");
    say("use swap nearest");
    assert_point(game->player.at, 3, 0);
    assert_point(monster(0)->at, 1, 0);
}

TEST(a_pool_covers_floor_but_no_door_or_exit)
{
    begin(WITH("flood"), "@..>.'..\n");
    assert_contains(say("use flood 4,0 map"), "@.~>~'~.\n");
}

TEST(a_chart_shows_the_floor_and_its_items_but_no_monsters)
{
    begin(WITH("map") "[monster post]\nglyph = p\nspeed = 0\n", "@+.!.p+>\n");
    assert_contains(say("use map map"), "@+.!..+>\n");
}

TEST(a_mapped_level_is_known_from_the_start)
{
    begin("[level]\nmapped = yes\n", "@+.!+>\n");
    assert_contains(say("map"), "@+.!+>\n");
}

static const struct {
    const char *place;
    bool reached;
} throws[] = {{"3,0", true}, {"4,0", false}, {"3,1", true}, {"3,2", false}, {"2,2", true}};

TEST_EACH(an_item_reaches_as_far_as_its_range_to_the_nearest_cell, ROWS(throws))
{
    const struct game *game = begin(
        "[player]\nitems = hop\n[item hop]\neffect = blink\nrange = 3\n", "@....\n.....\n....>\n");
    char *command = gr_format_text("use hop %s", throws[_i].place);

    assert_mention(say(command), "out of range", !throws[_i].reached);
    ck_assert_int_eq(game->turn, throws[_i].reached);
    free(command);
}

TEST(a_flood_drowns_grass_and_washes_scent_away)
{
    const struct game *game = begin("[player]\nitems = flood\n", "@\"....>\n");

    say("e e e e use flood 2,0");
    ck_assert(terrain_is_liquid(floor_terrain(game->floor, (gr_point){1, 0})));
    GR_LIST_EACH (scent, game->scent)
        ck_assert(gr_point_equal(*scent, NOWHERE));
}

static const struct {
    const char *items, *rows, *commands, *told;
} failures[] = {
    {WITH("swap"), "@.~e~>\n", "use swap nearest", "cannot leave the water"},
    {WITH("decoy"), ">@g......\n", "use decoy 8,0", "The goblin is too close to you"},
    {WITH("decoy"), ">@..g....\n", "use decoy 8,0", "The goblin turns to follow the noise."},
    {WITH("decoy"), ".......@.....g>\n", "use decoy 0,0", "The goblin does not hear it."},
    {WITH("gust"), ">@g#\n", "use gust", "has no room to be hurled back"},
    {WITH("flood") "[terrain stair]\nglyph = E\ntraits = exit\n", "@.E\n",
     "use flood e e e descend", "You have won"},
    {WITH("flood"), "@.>\n", "use flood 2,0", "The water runs off the exit."},
};

TEST_EACH(an_item_says_whether_it_worked_and_if_not_why, ROWS(failures))
{
    begin(failures[_i].items, failures[_i].rows);
    assert_contains(say(failures[_i].commands), failures[_i].told);
}

TEST(a_blink_onto_a_hidden_swimmer_does_not_beach_it)
{
    const struct game *game =
        begin(WITH("blink") "[terrain reeds]\nglyph = R\nlike = water\nopaque = yes\n", "@..Re>\n");
    monster(0)->state = STATE_ASLEEP;
    move_actor((struct game *)game, monster(0), (gr_point){3, 0});
    assert_contains(say("use blink 3,0"), "something lurks there");
    assert_point(monster(0)->at, 3, 0);
}

TEST(no_trap_is_set_under_an_item_and_no_door_is_closed_on_one)
{
    struct game *game = begin(WITH("snare"), "'@!>\n");

    assert_contains(say("use snare e"), "needs free ground");
    drop_pile(game, (gr_point){0, 0}, game->player.inventory.at[0]);
    assert_contains(say("close"), "no door beside you that you can shut");
}
