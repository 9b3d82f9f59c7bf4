/* Each of the bestiary's behaviours, and its counter. */
#include "rules/monsters/senses.h"
#include "rules/movement.h"
#include "support/test.h"
#include "support/test_game.h"

#define TOUGH "[player]\nhp = 999\n"

TEST(a_chaser_strikes_first_if_the_player_walks_up_but_not_if_the_player_waits)
{
    const struct game *game = begin("[player]\ndamage = 6\n", ">@.g\n");
    say("e e");
    ck_assert_int_eq(game->player.hp, 18);

    game = begin("[player]\ndamage = 6\n", ">@.g\n");
    say("wait e");
    ck_assert_int_eq(game->kills, 1);
    ck_assert_int_eq(game->player.hp, 20);
}

TEST(a_chaser_runs_over_a_trap)
{
    const struct game *game = begin("", ">@.^.r\n");
    assert_contains(say("wait wait"), "The trap hurts the rat for 4.\nThe rat dies.");
    ck_assert_int_eq(floor_terrain(game->floor, (gr_point){3, 0})->base, TERRAIN_FLOOR);
}

TEST(a_wanderer_keeps_off_a_trap)
{
    begin("", ">@#..^r^..\n");
    repeat("rest", 5);
    ck_assert_int_eq(monster(0)->hp, 4);
}

TEST(a_chaser_goes_to_where_it_last_saw_the_player_and_then_gives_up)
{
    begin("", "g......@#\n"
              "#######.#\n"
              "#######.#\n"
              "#>\"\"\"\"\"\"#\n");
    say("wait");
    ck_assert_int_eq(monster(0)->state, STATE_HUNTING);
    say("s s s w w");
    ck_assert_int_eq(monster(0)->state, STATE_SEARCHING);
    assert_point(monster(0)->at, 6, 0);
    say("w w w");
    repeat("wait", 5);
    ck_assert_int_eq(monster(0)->state, STATE_WANDERING);
}

static const char loop[] = "#.......#\n"
                           "#.#####.#\n"
                           "#@#####.#\n"
                           "#.#####.#\n"
                           "#.#####j#\n"
                           "#.....jj#\n"
                           "#.#######\n"
                           "#>#######\n";

TEST(a_pack_comes_round_both_sides_of_a_loop_at_once)
{
    begin(TOUGH "[monster jackal]\nglyph = j\nlike = jackal\nsenses = always\n", loop);
    repeat("wait", 12);
    assert_point(monster(0)->at, 1, 1);
    assert_point(monster(1)->at, 1, 3);
}

TEST(in_a_dead_end_a_pack_can_only_bite_one_at_a_time)
{
    const struct game *game =
        begin(TOUGH "[monster jackal]\nglyph = j\nlike = jackal\nsenses = always\n", loop);
    say("s s s s s");
    repeat("wait", 20);
    const int32_t before = game->player.hp;
    say("wait");
    ck_assert_int_eq(before - game->player.hp, 1);
}

TEST(what_one_of_a_pack_sees_the_others_know)
{
    begin("", ">@....j#\n"
              "######.#\n"
              "#j.....#\n");
    say("wait");
    ck_assert_int_eq(monster(1)->goal.x, 1);
    ck_assert_int_eq(monster(1)->goal.y, 0);
}

TEST(but_not_one_that_no_sound_can_reach)
{
    begin("", ">@....j#\n"
              "########\n"
              "#j.....#\n");
    say("wait");
    ck_assert_int_eq(monster(0)->state, STATE_HUNTING);
    ck_assert_int_eq(monster(1)->state, STATE_WANDERING);
}

#define BLIND_HOUND                                                                                \
    TOUGH "[monster hound]\nglyph = h\nlike = hound\nsenses = scent\nstate = asleep\n"

/* The player walks round two corners, and then the hound wakes on the trail's start. */
static const char *lead_hound_by(const char *rows)
{
    struct game *game = begin(BLIND_HOUND, rows);
    say("e e e e e e e s s w w w w w w w w");
    monster_alert(game, monster(0), monster(0)->at);
    return say("wait wait wait wait wait wait wait wait wait wait wait wait wait");
}

TEST(a_hound_follows_scent_round_corners_and_is_faster)
{
    assert_contains(lead_hound_by("h@.......#\n"
                                  "########.#\n"
                                  ">........#\n"),
                    "The hound hits you");
}

TEST(water_breaks_the_scent)
{
    lead_hound_by("h@....~~~#\n"
                  "########~#\n"
                  ">......~~#\n");
    ck_assert_int_ne(monster(0)->state, STATE_HUNTING);
    ck_assert_int_eq(monster(0)->at.y, 0);
}

TEST(a_closed_door_stops_a_hound_but_not_a_goblin)
{
    const struct game *game = begin("", "h....'@>\n");
    say("close rest");
    ck_assert_int_eq(game->player.hp, 20);

    begin("", "g....'@>\n");
    assert_contains(say("wait close wait wait wait wait"), "The goblin hits you");
}

TEST(a_guard_walks_the_rooms_in_order)
{
    const struct game *game = begin("[room a]\nrect = 3,0,3,1\n[room b]\nrect = 9,0,3,1\n"
                                    "[room c]\nrect = 15,0,3,1\n",
                                    "@>#G..............\n");
    static const int32_t round[] = {10, 16, 4, 10};
    for (size_t i = 0; i < ROWS(round); i++) {
        while (monster(0)->at.x != round[i] && game->turn < 50)
            say("wait");
        ck_assert_int_eq(monster(0)->goal.x, round[i]);
    }
}

TEST(a_guard_without_rooms_wanders)
{
    const struct game *game = begin("", "@>#G..............\n");
    while (monster(0)->at.x == 3 && game->turn < 20)
        say("wait");
    assert_point(monster(0)->at, 4, 0);
}

static const char meadow[] = "G......@\"\"\"\"\"\"\"\"\"\"\"\"\"\n"
                             "########\"\"\"\"\"\"\"\"\"\"\"\"\"\n"
                             "########\"\"\"\"\"\"\"\"\"\"\"\"\"\n"
                             "########\"\"\"\"\"\"\"\"\"\"\"\"\"\n"
                             "########\"\"\"\"\"\"\"\"\"\"\"\">\n";

TEST(a_guard_combs_the_grass_where_it_lost_the_player)
{
    const struct game *game = begin(TOUGH, meadow);
    say("wait e se se se se");
    repeat("wait", 30);
    ck_assert_int_lt(game->player.hp, 999);
}

TEST(but_does_not_find_one_who_keeps_going)
{
    const struct game *game = begin(TOUGH, meadow);
    say("wait e se se se se e e e e e e e");
    repeat("wait", 60);
    ck_assert_int_eq(game->player.hp, 999);
}

static const char range[] = "........\n"
                            "@....a..\n"
                            ".......>\n";

TEST(an_archer_signals_a_turn_before_it_shoots)
{
    const struct game *game = begin("", range);
    assert_contains(say("wait"), "The archer takes aim!");
    ck_assert_int_eq(game->player.hp, 20);
    assert_contains(say("threats"), "you can be struck here. Safe steps: s n se ne.");
    assert_contains(say("e"), "The archer shoots you for 3.");
}

TEST(a_step_out_of_the_line_dodges_the_arrow)
{
    begin("", range);
    assert_contains(say("wait se"), "shoots, and misses");
}

TEST(an_archer_backs_away)
{
    begin("", "@.a.....>\n");
    say("wait");
    assert_point(monster(0)->at, 3, 0);
}

TEST(an_archer_does_not_back_away_from_a_player_that_it_only_smells_the_trail_of)
{
    struct game *game =
        begin("[monster archer]\nglyph = a\nlike = archer\nsenses = scent\nstate = asleep\n",
              "............a@..\n"
              "###############.\n"
              "###########>....\n");
    say("e e s s w w w");
    monster_alert(game, monster(0), monster(0)->at);
    say("wait wait");
    assert_point(monster(0)->at, 13, 0);
}

TEST(an_archer_of_too_short_a_range_is_known_to_strike_instead)
{
    begin("[monster archer]\nglyph = a\nlike = archer\nrange = 1\n", ">@.\n"
                                                                     "#.a\n");
    monster(0)->cooldown = 2;
    assert_contains(say("threats"), "you can be struck here");
    assert_contains(say("wait"), "The archer hits you");
}

TEST(an_archer_that_cannot_be_seen_does_not_shoot)
{
    const struct game *game =
        begin("[level]\nsight = 4\n[monster archer]\nglyph = a\nlike = archer\n"
              "senses = always\ngait = swim\n",
              ">.@...a\n");
    assert_contains(say("wait"), "takes aim");
    say("w rest");
    ck_assert_int_eq(game->player.hp, 20);
}

TEST(a_crier_follows_a_scent_and_does_not_flee_from_it)
{
    struct game *game =
        begin("[monster crier]\nglyph = c\nlike = crier\nsenses = scent\nstate = asleep\n",
              "............c@..\n"
              "###############.\n"
              "###########>....\n");
    say("e e s s w w w");
    monster_alert(game, monster(0), monster(0)->at);
    repeat("wait", 6);
    ck_assert_int_eq(monster(0)->at.x, 15);
}

TEST(a_thief_steals_and_flees_and_a_dart_gets_the_loot_back)
{
    const struct game *game = begin("[player]\nitems = dart 9, key\n"
                                    "[monster thief]\nglyph = t\nlike = thief\nhp = 4\n",
                                    ">@t..........\n");
    assert_contains(say("wait"), "The thief steals 3 darts!");
    assert_contains(say("wait wait"), "3 east, is fleeing");
    say("use dart nearest explore");
    ck_assert_int_eq(game->player.inventory.at[0].count, 8);
}

TEST(loot_does_not_fall_under_the_player)
{
    struct game *game = begin("[player]\nitems = dart\ndamage = 9\n", "#!t@>\n"
                                                                      "#..##\n");
    move_actor(game, monster(0), (gr_point){1, 0});
    say("w w");
    ck_assert_int_eq(game->kills, 1);
    ck_assert_ptr_null(game_pile_at(game, game->player.at));
    ck_assert_ptr_nonnull(game_pile_at(game, (gr_point){1, 1}));
}

TEST(a_thief_flees_to_the_open_rather_than_into_a_dead_end)
{
    begin("[player]\nitems = dart\n", "...............@t.#\n"
                                      ".................>#\n");
    repeat("wait", 12);
    ck_assert_int_lt(monster(0)->at.x, 12);
}

TEST(a_thief_out_of_sight_sleeps_on_its_loot)
{
    begin("[player]\nitems = dart\n", ">@t................................\n");
    repeat("wait", 25);
    ck_assert_int_eq(monster(0)->state, STATE_ASLEEP);
    ck_assert_int_eq(monster(0)->loot.count, 1);
}

static const char yard[] = "#......#\n"
                           "#@...B.#\n"
                           "#.....>#\n";

TEST(a_brute_signals_and_charges_for_double_damage)
{
    begin("", yard);
    assert_contains(say("wait wait"), "lowers its head");
    assert_contains(say("wait"), "The brute rams you for 8.");
    assert_point(monster(0)->at, 2, 1);
}

TEST(a_brute_that_is_sidestepped_crashes_and_reels)
{
    const struct game *game = begin("", yard);
    assert_contains(say("wait wait n"), "crashes for 4");
    say("s s s");
    ck_assert_int_eq(game->player.hp, 20);
    ck_assert_int_eq(monster(0)->hp, monster(0)->kind->hp - 4 - 3 * 3);
}

TEST(a_spike_stops_a_goblin_but_a_brute_smashes_the_door)
{
    const struct game *game = begin("[player]\nitems = spike\n", ">@'..g\n");
    say("wait use spike rest");
    ck_assert_int_eq(game->player.hp, 20);

    begin("[player]\nitems = spike\n", ">@'..B\n");
    assert_contains(say("wait use spike rest"), "The brute smashes the door.");
}

#define DOZER "[monster dozer]\nglyph = z\nhp = 50\nstate = asleep\n"

TEST(a_crier_wakes_others_unless_doors_muffle_it)
{
    begin(DOZER, ">@....c.'.....'..z\n");
    assert_contains(say("wait"), "screams");
    ck_assert_int_eq(monster(1)->state, STATE_SEARCHING);
    assert_point(monster(1)->goal, 1, 0);

    begin(DOZER, ">@....c.+.....+..z\n");
    assert_contains(say("wait"), "screams");
    ck_assert_int_eq(monster(1)->state, STATE_ASLEEP);
}

TEST(a_gargoyle_moves_only_while_it_is_unseen)
{
    begin("", ">..@.....Y\n");
    repeat("wait", 5);
    assert_point(monster(0)->at, 9, 0);
    say("w w w");
    assert_point(monster(0)->at, 8, 0);
}

TEST(an_eel_keeps_to_the_water_and_bites_at_the_bank)
{
    const struct game *game = begin("", ">@.~~~e\n");
    repeat("wait", 6);
    assert_point(monster(0)->at, 3, 0);
    ck_assert_int_eq(game->player.hp, 20);
    assert_contains(say("e"), "The eel hits you");
}

TEST(a_bat_flies_over_water_and_traps)
{
    begin("", ">@.~^~^b\n");
    say("wait wait");
    assert_point(monster(0)->at, 3, 0);
    ck_assert_int_eq(monster(0)->hp, monster(0)->kind->hp);
}

TEST(a_sleeper_takes_three_times_the_damage_and_a_turn_to_wake)
{
    const struct game *game = begin(DOZER, ">@z\n");
    assert_contains(say("wait wait e"), "in its sleep, for 9.");
    ck_assert_int_eq(game->player.hp, 20);
    assert_contains(say("e"), "You hit the dozer for 3.\nThe dozer hits you");
}

TEST(a_fight_wakes_sleepers_by_the_way_that_sound_takes)
{
    begin(DOZER, "z#@r>..z..z\n");
    say("e");
    ck_assert_int_eq(monster(0)->state, STATE_ASLEEP);
    ck_assert_int_ne(monster(2)->state, STATE_ASLEEP);
    ck_assert_int_eq(monster(3)->state, STATE_ASLEEP);
}

TEST(grass_hides_the_player_from_all_but_a_neighbour)
{
    begin("[monster watcher]\nglyph = m\nspeed = 0\n", ">\"@#\n"
                                                       "#\"##\n"
                                                       "#\".m\n");
    say("w s s");
    ck_assert_int_eq(monster(0)->state, STATE_WANDERING);
    say("e");
    ck_assert_int_eq(monster(0)->state, STATE_HUNTING);
}

TEST(a_signal_during_a_slow_step_still_leaves_the_player_a_move)
{
    const struct game *game = begin("", ">......\n.@~...a\n.......\n");
    assert_contains(say("e"), "takes aim");
    ck_assert(game->turn == 2 && game->player.hp == 20);
    assert_contains(say("n"), "misses");
    ck_assert_int_eq(game->player.hp, 20);
}

TEST(a_thief_leaves_keys_and_prizes_alone)
{
    const struct game *game = begin("[player]\nitems = key, prize\n", ">@t\n");

    assert_contains(say("wait wait wait"), "The thief hits you");
    ck_assert_uint_eq(game->player.inventory.count, 2);
    ck_assert_int_eq(monster(0)->loot.count, 0);
}

TEST(a_crier_cries_again_after_eight_actions)
{
    int cries = 0;

    begin("[monster crier]\nlike = crier\nsenses = always\n", ">@.I...c\n");
    for (int turn = 0; turn < 20; turn++)
        cries += strstr(say("wait"), "screams") != NULL;
    ck_assert_int_eq(cries, 3);
}

TEST(the_first_of_a_pack_to_notice_the_player_wakes_those_near_it)
{
    begin("[monster dozer]\nglyph = z\nstate = asleep\n", ">@.....j....z\n");
    say("wait");
    ck_assert_int_ne(monster(1)->state, STATE_ASLEEP);
}
