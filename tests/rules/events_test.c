/* Events: each trigger, condition and effect, and the order in which they fire. */
#include "rules/inventory.h"
#include "rules/player_map.h"
#include "support/test.h"
#include "support/test_game.h"

#define LEVER "[terrain lever]\nglyph = L\nlike = wall\n"
#define GATE "[terrain gate]\nglyph = G\nlike = wall\nopaque = no\n"
#define PLATE "[terrain plate]\nglyph = _\n[object crate]\nglyph = O\n"
#define SAYS(when) "[event it]\nsay = Fired.\nwhen = " when "\n"

static const char *terrain_at(const struct game *game, int32_t x, int32_t y)
{
    return floor_terrain(game->floor, (gr_point){x, y})->info.id;
}

static bool fires(const char *commands)
{
    return strstr(say(commands), "Fired.") != NULL;
}

/* The event fires on the last command, and on none before. */
static const struct {
    const char *sections, *rows, *before, *last;
} triggers[] = {
    {SAYS("enter den") "[room den]\nrect = 2,0,2,1\n", "@...>\n", "e", "e"},
    {SAYS("step water"), "@.~>\n", "e", "e"},
    {SAYS("step trap"), "@^>\n", "wait", "e"},
    {SAYS("bump lever") LEVER, "L.@>\n", "w", "w"},
    {SAYS("bump locked_door"), "=@>\n", "wait", "w"},
    {SAYS("bump post") "[monster post]\nglyph = p\nspeed = 0\nhp = 9\n", "p@>\n", "wait", "w"},
    {SAYS("take key"), "@.(>\n", "e", "e"},
    {SAYS("use key"), "@(=>\n", "e", "e"},
    {SAYS("use bell") "[item bell]\neffect = none\n[player]\nitems = bell\n", "@>\n", "wait",
     "use bell"},
    {SAYS("kill post") "[monster post]\nglyph = p\nspeed = 0\n", "p@>\n", "w", "w"},
    {SAYS("seen") "[monster eye]\nglyph = E\nspeed = 0\n", "@.+.E>\n", "e e", "wait"},
    {SAYS("turn 3"), "@>\n", "wait wait", "wait"},
    {SAYS("turn 2"), "@.~>\n", "e", "e"},
    {SAYS("2 after start") "[event start]\nwhen = step water\n", "@~>\n", "e wait", "wait"},
    {SAYS("cover plate") PLATE, "@O__>\n", "e", "e"},
    {SAYS("cover plate with crate") PLATE, "@.O_>\n", "e wait", "e"},
    {SAYS("uncover plate") PLATE, "@_>\n", "e wait", "e"},
    {SAYS("wait") "if = in den\n[room den]\nrect = 1,0,1,1\n", "@.>\n", "wait e", "wait"},
    {SAYS("hurt"), "@.^>\n", "e", "e"},
    {SAYS("hit") "[monster post]\nglyph = p\nspeed = 0\n", "p@>\n", "wait", "w"},
    {SAYS("turn 9, step water"), "@.~>\n", "e", "e"},
};

TEST_EACH(a_trigger_fires_its_event_when_it_should, ROWS(triggers))
{
    begin(triggers[_i].sections, triggers[_i].rows);
    ck_assert(!fires(triggers[_i].before));
    ck_assert(fires(triggers[_i].last));
}

TEST(arrive_fires_before_the_first_command)
{
    const struct game *game = begin("[event gift]\nwhen = arrive\ngive = key 2\n", "@>\n");

    ck_assert_int_eq(inventory_find(&game->player, "key")->count, 2);
    ck_assert_int_eq(game->turn, 0);
}

TEST(a_bump_takes_a_turn_only_if_an_event_fires)
{
    const struct game *game = begin(LEVER SAYS("bump lever") "if = has key\n", "L@(>\n");

    assert_contains(say("w"), "You cannot pass the lever");
    ck_assert_int_eq(game->turn, 0);
    ck_assert(fires("e w w"));
    ck_assert(!fires("w"));
    ck_assert_int_eq(game->turn, 3);
}

TEST(a_trigger_whose_condition_fails_is_dropped)
{
    begin(SAYS("step water") "if = has key, not never\n[event never]\nwhen = turn 99\n", "@~(>\n");
    ck_assert(!fires("e e wait"));
    ck_assert(fires("w"));
}

TEST(each_event_sees_what_those_before_it_did)
{
    begin("[event early]\nwhen = turn 1\nif = middle\nsay = Early.\n"
          "[event middle]\nwhen = turn 1\n" SAYS("turn 1") "if = middle\n",
          "@>\n");

    const char *told = say("wait wait");
    assert_contains(told, "Fired.");
    ck_assert_ptr_null(strstr(told, "Early."));
}

TEST(what_a_later_event_raises_waits_for_the_next_turn)
{
    begin(SAYS("0 after gift") "[event gift]\nwhen = turn 1\n", "@>\n");
    ck_assert(!fires("wait"));
    ck_assert(fires("wait"));
}

TEST(events_that_feed_each_other_fire_once_a_turn)
{
    const struct game *game =
        begin("[event a]\nwhen = turn 1, 0 after b\nrepeat = yes\ngive = key\n"
              "[event b]\nwhen = 0 after a\nrepeat = yes\n",
              "@>\n");
    repeat("wait", 5);
    ck_assert_int_eq(inventory_find(&game->player, "key")->count, 5);
}

TEST(the_changes_of_one_event_happen_at_once)
{
    const struct game *game =
        begin(LEVER GATE
              "[terrain gap]\nglyph = g\n"
              "[event swap]\nwhen = bump lever\nrepeat = yes\nchange = gate to gap, gap to gate\n",
              "L@.Gg>\n");

    say("w");
    ck_assert_str_eq(terrain_at(game, 3, 0), "gap");
    ck_assert_str_eq(terrain_at(game, 4, 0), "gate");
    ck_assert_str_eq(known_terrain(game, (gr_point){4, 0})->info.id, "gate");
    say("w");
    ck_assert_str_eq(terrain_at(game, 3, 0), "gate");
}

TEST(a_change_walls_nothing_in_and_keeps_to_its_room)
{
    const struct game *game =
        begin(PLATE "[monster post]\nglyph = p\nspeed = 0\n[room den]\nrect = 0,0,5,1\n"
                    "[event fill]\nwhen = turn 1\nchange = floor to wall in den\n",
              "@Op(..>\n");

    say("wait");
    for (int32_t x = 0; x < 6; x++)
        ck_assert_str_eq(terrain_at(game, x, 0), x == 4 ? "wall" : "floor");
}

TEST(here_is_the_cell_that_was_bumped)
{
    const struct game *game =
        begin(LEVER "[event snap]\nwhen = bump lever\nchange = lever to floor here\n", "L@L>\n");

    say("e");
    ck_assert_str_eq(terrain_at(game, 0, 0), "lever");
    ck_assert_str_eq(terrain_at(game, 2, 0), "floor");
}

TEST(what_is_spawned_stays_in_its_room_and_strikes_no_sooner_than_the_next_turn)
{
    const struct game *game = begin(
        PLATE "[room den]\nrect = 0,0,3,1\n[room store]\nrect = 4,0,2,1\n"
              "[event raid]\nwhen = turn 1\nspawn = rat 5 in den, crate in store, key in store\n",
        ".@.#..>\n");

    say("wait");
    ck_assert_uint_eq(game->monsters.count, 2);
    ck_assert_int_eq(game->player.hp, 20);
    ck_assert(game_object_at(game, (gr_point){5, 0}) && game_pile_at(game, (gr_point){4, 0}));
    assert_contains(say("wait"), "The rat hits you");
}

TEST(an_event_can_win_a_level_that_has_no_exit)
{
    begin("[event out]\nwhen = take key\ntake = key\nend = won\n", "@(\n");
    assert_contains(say("e status"), "turn=1 depth=1 x=1 y=0 hp=20 state=won max_hp=20 keys=0");
}

TEST(a_turn_limit_loses_the_game_on_that_turn)
{
    begin("[event late]\nwhen = turn 3\nend = lost\n", "@>\n");
    assert_contains(say("wait wait wait status"), "turn=3 depth=1 x=0 y=0 hp=20 state=dead");
}

TEST(a_plate_that_starts_covered_or_is_missing_fires_nothing)
{
    begin(PLATE "[terrain lost]\n[stack on]\nglyph = P\nof = plate, start\n" SAYS(
              "cover plate, cover lost, uncover lost"),
          "P.>\n");
    ck_assert(!fires("wait e"));
    ck_assert(fires("w"));
}

TEST(a_monster_on_a_plate_is_noticed_at_the_next_firing)
{
    begin(PLATE "[monster dog]\nglyph = d\nsenses = always\n" SAYS("cover plate"), ">@._d\n");
    ck_assert(!fires("wait"));
    ck_assert(fires("wait"));
}

TEST(an_exit_can_have_conditions)
{
    begin("[terrain way]\nglyph = W\nlike = exit\nif = has key\nrefusal = Not without the key.\n",
          "(@W\n");
    assert_contains(say("e descend"), "Not without the key.");
    assert_contains(say("w w e e descend status"), "state=won");
}

TEST(an_event_can_make_a_noise)
{
    begin("[monster bear]\nglyph = B\nstate = asleep\n[event clang]\nwhen = turn 2\nnoise = 6\n",
          ">@....B\n");
    say("wait");
    ck_assert_int_eq(monster(0)->state, STATE_ASLEEP);
    assert_contains(say("wait"), "The bear wakes.");
}
