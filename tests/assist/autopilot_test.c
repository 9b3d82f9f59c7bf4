/* Explore, travel, run and rest: where they go, and why they stop. */
#include <string.h>

#include "assist/autopilot.h"
#include "gridrogue/kit.h"
#include "rules/monsters/senses.h"
#include "rules/player_map.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

#define DOZER "[monster dozer]\nglyph = z\nstate = asleep\n"

static const struct {
    const char *rows, *commands, *reason;
    int32_t x;
} stops[] = {
    {"@>..+...\n", "explore explore", "Done: you have explored all", 4},
    {">@........!\n", "explore", "You stop for the healing potion.", 2},
    {">@.+....g\n", "explore", "You see a goblin, 4 east.\nYou stop for the goblin.", 3},
    {">@..g\n", "explore", "You cannot explore while a goblin is near, 3 east.", 1},
    {">@.^.+..\n", "explore", "blocked by the trap at 3,0", 1},
    {">@(=..\n", "explore", "blocked by the locked door at 3,0", 2},
    {">@.z.+..\n", "explore", "blocked by the dozer at 3,0", 1},
    {">@.$.+..\n", "explore", "blocked by the Hunter's Horn at 3,0", 1},
    {">@.I.g.\n", "explore", "Done", 1},
    {">@..^..\n", "travel 6,0", "blocked by the trap at 4,0", 1},
    {">@..^..\n", "travel 4,0", "The trap hurts you", 4},
    {">@.I..\n", "travel 5,0", "You know of no way there.", 1},
    {">@.+..\n", "travel 5,0", "You have not seen that place.", 1},
    {">@.=\n", "travel 3,0", "blocked by the locked door", 2},
    {">....@...g\n", "travel exit", "You stop: a goblin is near", 4},
    {">@.....~~\n", "run e", "where the way changes", 6},
    {">@...^.\n", "run e", "where the way changes", 4},
    {">@.....\n####.##\n", "run e", "where the way changes", 4},
    {">@..###\n###....\n", "run e", "where the way changes", 6},
    {">@\n", "rest", "nothing comes", 1},
    {">@......g\n", "rest", "You stop: a goblin is near, 6 east.", 1},
};

TEST_EACH(every_stop_gives_its_reason, ROWS(stops))
{
    const struct game *game =
        begin(DOZER "[monster goblin]\nglyph = g\nlike = goblin\ngait = paws\n", stops[_i].rows);
    assert_contains(say(stops[_i].commands), stops[_i].reason);
    ck_assert_int_eq(game->player.at.x, stops[_i].x);
}

TEST(explore_goes_round_traps_and_sleepers_and_fetches_items)
{
    const struct game *game = begin(DOZER, ">@.^.z.+.!\n"
                                           "#......###\n");
    repeat("explore", 4);
    ck_assert_int_eq(game->player.hp, 20);
    ck_assert_int_eq(monster(0)->state, STATE_ASLEEP);
    ck_assert_uint_eq(game->player.inventory.count, 1);
}

TEST(explore_does_not_walk_up_to_an_eel)
{
    const struct game *game = begin("", ">@.........+.\n"
                                        "######e######\n");
    assert_contains(say("explore explore"), "in reach of an eel");
    ck_assert_int_eq(game->player.hp, 20);
}

TEST(explore_goes_round_all_that_an_eel_can_reach)
{
    const struct game *game = begin("", ".........\n"
                                        ".........\n"
                                        "@.......!\n"
                                        "...~e~..>\n");
    repeat("explore", 3);
    ck_assert_int_eq(game->player.hp, 20);
    ck_assert_uint_eq(game->player.inventory.count, 1);
}

static const struct {
    const char *rows, *told;
} quiet_ways[] = {
    {"...........\n@...,,,...>\n...........\n.....z.....\n", "You arrive."},
    {"@..,....\n....,...\n.....,.>\n.....,z.\n", "You arrive."},
    {"@...,..>\nIIIIIIII\n....z...\n", "would wake the dozer, 2 south and 4 east."},
};

TEST_EACH(travel_takes_a_quiet_way_or_says_that_there_is_none, ROWS(quiet_ways))
{
    begin("[level]\nmapped = yes\n" DOZER, quiet_ways[_i].rows);

    assert_contains(say("travel exit"), quiet_ways[_i].told);
    ck_assert_int_eq(monster(0)->state, STATE_ASLEEP);
}

TEST(noise_is_taken_to_carry_through_what_is_unseen)
{
    begin(DOZER, ".....,>\n"
                 "@####\"#\n"
                 ".z....#\n");
    assert_contains(say("n travel exit"), "would wake the dozer");
}

TEST(travel_keeps_out_of_the_range_of_an_archer_that_cannot_come)
{
    begin("[level]\nsight = 20\n[monster archer]\nlike = archer\nrange = 2\n", "@.......>\n"
                                                                               ".IIIIIII.\n"
                                                                               ".IIIaIII.\n"
                                                                               ".IIIIIII.\n"
                                                                               ".IIIIIII.\n"
                                                                               ".........\n");
    assert_contains(say("travel exit"), "You arrive.");
}

TEST(travel_does_not_take_a_fatal_step_even_to_its_goal)
{
    begin("[player]\nhp = 4\n", ">@.^\n");
    assert_contains(say("travel 3,0"), "the trap would kill you");
}

/* What a monster does before the player knows of it, or after waking, is no fault of explore's. */
TEST_EACH(explore_never_wakes_a_known_sleeper_and_is_never_struck_by_what_it_saw, 24)
{
    struct game *game =
        begin_file(write_file("floor.ini",
                              "[level]\ngenerate = caves\nsize = 41x15\nmonsters = 0\n"
                              "scatter = water 15, gravel 10, grass 8\nsupplies = dozer 4, eel 2\n"
                              "[player]\nhp = 900\n" DOZER "asleep = 100\nspeed = 1\n"),
                   (uint64_t)_i);

    for (int presses = 0; presses < 12; presses++) {
        struct autopilot autopilot = {.task = TASK_EXPLORE};
        for (struct command command; autopilot_next(&autopilot, navigator_of(game), &command);) {
            bool known[6] = {false};
            for (size_t i = 0; i < game->monsters.count; i++)
                known[i] = monster(i)->state == STATE_ASLEEP
                               ? known_sleeper_at(game, monster(i)->at) != NULL
                               : monster_in_view(game, monster(i));
            const int32_t hp = game->player.hp;
            game_apply(game, command);
            for (size_t i = 0; i < game->monsters.count; i++) {
                const bool swims = monster(i)->kind->gait == GAIT_SWIM;
                require(!known[i] || swims || monster(i)->state == STATE_ASLEEP ||
                            monster(i)->energy >= 0,
                        "woken on turn %d", game->turn);
                require(!known[i] || !swims || hp == game->player.hp ||
                            !can_strike_target(game, monster(i)),
                        "bitten on turn %d", game->turn);
            }
        }
        autopilot_free(&autopilot);
    }
}

TEST(travel_takes_the_straightest_way_across_a_room)
{
    struct game *game = begin("", "@.......\n"
                                  "........\n"
                                  "........\n"
                                  "......>.\n");
    struct autopilot autopilot = {TASK_TRAVEL, .target = {6, 3}};
    for (struct command command; autopilot_next(&autopilot, navigator_of(game), &command);) {
        game_apply(game, command);
        ck_assert_int_le(abs(game->player.at.x - 2 * game->player.at.y), 1);
    }
    ck_assert_int_eq(autopilot.stop.reason, STOP_ARRIVED);
    ck_assert_int_eq(game->turn, 6);
    autopilot_free(&autopilot);
}

TEST_EACH(explore_sees_all_of_a_generated_floor_without_pacing, 12)
{
    static const char *const layouts[] = {"rooms", "caves", "maze"};
    char *text = gr_format_text(
        "[level]\ngenerate = %s\nmonsters = 0\nscatter = grass 15, water 10\n", layouts[_i % 3]);
    const struct game *game = begin_file(write_file("floor.ini", text), (uint64_t)_i);
    free(text);
    int presses = 0;
    while (!strstr(say("explore"), "Done"))
        ck_assert_int_lt(++presses, 30);

    int64_t open = 0;
    for (gr_point cell = {0, 0}; cell.y < game->floor->height; cell.y++)
        for (cell.x = 0; cell.x < game->floor->width; cell.x++) {
            const bool is_open = floor_terrain(game->floor, cell)->cost > 0;
            open += is_open;
            require(!is_open || player_has_seen(game, cell), "%d,%d is unseen", cell.x, cell.y);
        }
    ck_assert_int_lt(game->turn, 3 * open);
}

/* The two differ only behind the door. */
TEST(what_is_unseen_changes_nothing_that_the_player_is_told)
{
    static const char questions[] = "map around threats look 5,1 look 6,0 travel 7,1 travel exit "
                                    "se travel 2,2 look 3,1 run e map status";
    begin(DOZER "[room hoard]\nrect = 5,0,3,3\ndescription = Gold!\n", "@..##.z.\n"
                                                                       "...#=.!>\n"
                                                                       "...##^..\n");
    const char *first = say(questions);
    begin(DOZER, "@..#.###\n"
                 "...#..##\n"
                 "...#>#..\n");
    ck_assert_str_eq(say(questions), first);
}

TEST(a_death_out_of_sight_is_not_counted)
{
    const struct game *game =
        begin("[monster rat]\nglyph = r\nlike = rat\nsenses = always\n", ">@+^r\n");
    say("wait");
    ck_assert_int_eq(monster(0)->hp, 0);
    ck_assert_int_eq(game->kills, 0);
}

TEST(a_sleeper_that_is_seen_elsewhere_no_longer_blocks_the_way)
{
    struct game *game = begin("[level]\nsight = 3\n" DOZER, ">.....@..z.....\n");
    say("w w w w");
    ck_assert_ptr_nonnull(known_sleeper_at(game, (gr_point){9, 0}));
    monster_alert(game, monster(0), game->player.at);
    say("wait wait wait");
    ck_assert_ptr_nonnull(known_sleeper_at(game, (gr_point){9, 0}));
    say("wait wait");
    ck_assert_ptr_null(known_sleeper_at(game, (gr_point){9, 0}));
    monster(0)->hp = 1;
    say("wait wait e");
    assert_contains(say("explore"), "Done");
}

TEST(travel_to_the_exit_takes_the_nearest_that_can_be_reached)
{
    const struct game *game = begin("", ">....@^>\n");
    say("travel exit");
    assert_point(game->player.at, 0, 0);

    game = begin("", ">....@.>\n");
    say("travel exit");
    assert_point(game->player.at, 7, 0);
}

TEST(an_autopilot_stops_when_the_player_is_hurt_or_dead)
{
    struct game *game = begin("[player]\nhp = 5\n", "@^^>\n");
    struct autopilot autopilot = {.task = TASK_REST};
    struct command command;
    ck_assert(autopilot_next(&autopilot, navigator_of(game), &command));
    say("e");
    ck_assert(!autopilot_next(&autopilot, navigator_of(game), &command));
    ck_assert_int_eq(autopilot.stop.reason, STOP_HURT);
    say("e");
    ck_assert(!autopilot_next(&autopilot, navigator_of(game), &command));
    ck_assert_int_eq(autopilot.stop.reason, STOP_GAME_OVER);
}

TEST(an_autopilot_changes_nothing_by_choosing)
{
    const struct game *game = begin("[monster rover]\nglyph = m\n", "@>..+...m\n");
    const gr_rng rng = game->rng;
    char *before = gr_copy_text(say("map status"));
    struct autopilot autopilot = {.task = TASK_EXPLORE};
    struct command command;
    ck_assert(autopilot_next(&autopilot, navigator_of(game), &command));
    ck_assert(game->rng.state == rng.state);
    ck_assert_str_eq(say("map status"), before);
    autopilot_free(&autopilot);
    free(before);
}
