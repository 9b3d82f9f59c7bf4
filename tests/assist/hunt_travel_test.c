/* Explore and travel in a hunt: rumours, clouds, doors and the nemesis. */
#include "assist/errand.h"
#include "rules/clouds.h"
#include "rules/rumours.h"
#include "support/test.h"
#include "support/test_game.h"

#define RUMOURS "[level]\nrumours = yes\nsight = 3\n"
#define EARS "[player]\nhearing = 9\n"
#define GAS "[cloud gas]\nshown = :\nharm = 1\nlasts = 50\n"

static const char winding[] = "@....#..............\n"
                              "####.#.############.\n"
                              "####.+.###########>.\n";

TEST(travel_finds_a_rumoured_exit_without_stopping_for_it)
{
    const struct game *game = begin(RUMOURS, winding);

    assert_contains(say("travel exit"), "You arrive.");
    ck_assert(terrain_is_exit(known_terrain(game, game->player.at)));
}

TEST(an_unseen_cell_near_a_rumour_stands_for_it)
{
    struct game *game = begin(RUMOURS, winding);

    assert_contains(say("travel 8,0"), "You have not seen that place.");
    assert_contains(say("look 18,2"), "An exit is rumoured to lie near here.");
    say("leave 18,2");
    ck_assert_int_eq(game->fate, FATE_WON);
}

TEST(travel_to_a_rumour_names_what_bars_the_way)
{
    const struct game *game = begin(RUMOURS, "@....^..........>\n");

    assert_contains(say("travel 1"), "blocked by the trap at 5,0");
    ck_assert_int_eq(game->player.hp, game->player.max_hp);
}

static void lay_gas(struct game *game, gr_rect area)
{
    GR_RECT_EACH (cell, area)
        cloud_add(game, cell, &game_level(game)->clouds.at[0], 50);
}

TEST(travel_first_steps_out_of_a_cloud_and_then_keeps_out)
{
    struct game *game = begin(GAS, ".......\n"
                                   ".......\n"
                                   "..@...>\n");

    lay_gas(game, (gr_rect){1, 1, 4, 2});
    assert_contains(say("travel exit"), "You arrive.");
    ck_assert_int_eq(game->player.hp, game->player.max_hp - 1);
}

TEST(a_cloud_out_of_view_is_unknown_until_it_is_seen)
{
    struct game *game = begin("[level]\nsight = 2\nmapped = yes\n" GAS, "@........>\n");

    lay_gas(game, (gr_rect){7, 0, 1, 1});
    assert_contains(say("travel exit"), "blocked by the gas at 7,0");
    ck_assert(game->player.at.x >= 5 && game->player.hp == 20);
}

TEST(a_cloud_that_bars_the_way_is_named)
{
    lay_gas(begin(GAS, "@....>\n"), (gr_rect){3, 0, 1, 1});
    assert_contains(say("travel exit"), "blocked by the gas at 3,0");
}

TEST(explore_stops_once_at_a_door_with_footsteps_beyond)
{
    const struct game *game =
        begin(EARS "[monster pacer]\nglyph = p\nstate = wandering\ngait = paws\n", ">@...+.p.\n");

    assert_contains(say("explore"), "something moves beyond the door");
    ck_assert_int_eq(game->player.at.x, 4);
    say("explore");
    ck_assert_int_eq(game->player.at.x, 5);
}

TEST(a_rest_ends_at_each_news_of_the_nemesis)
{
    const struct game *game = begin(EARS "[level]\nnemesis = goblin\nlead = 18\n", "@.+.+....>\n");

    say("e e e e e close");
    assert_contains(say("rest"), "You stop: the goblin is coming.");
    ck_assert_int_eq(game->turn, 18);
}

/* The steps since the map last taught anything are bounded, as a way never crosses itself. */
static void check_progress(struct game *game, struct errand errand)
{
    GR_LIST(gr_point) trodden = {0};
    size_t known = game->map.cells_seen;
    struct command command;

    while (errand_next(&errand, navigator_of(game), &command)) {
        ck_assert_int_eq(game_apply(game, command), ACCEPTED);
        if (game->map.cells_seen != known || game->clouds.count + game->visible.count > 0)
            trodden.count = 0;
        known = game->map.cells_seen;
        GR_LIST_EACH (cell, trodden)
            ck_assert(!gr_point_equal(*cell, game->player.at));
        GR_LIST_ADD(trodden, game->player.at);
    }
    ck_assert_int_ne(errand.autopilot.stop.reason, STOP_NO_WAY);
    ck_assert_int_ne(errand.autopilot.stop.reason, STOP_UNSEEN);
    autopilot_free(&errand.autopilot);
    free(trodden.at);
}

TEST_EACH(each_step_towards_a_rumour_gets_nearer_or_learns_something, 12)
{
    enum { MOST_STOPS = 30 };
    struct game *game = begin_file(SOURCE_DIR "/levels/campaign", (uint64_t)_i);
    struct destination exit;

    for (int stops = 0; stops < MOST_STOPS && game->fate == FATE_PLAYING; stops++) {
        ck_assert(find_way_out(navigator_of(game), &exit));
        check_progress(game, errand_to(&exit, false));
    }
    ck_assert_int_gt(game->turn, 0);
}

TEST(travel_allows_for_an_echo_before_it_passes_a_sleeper)
{
    begin("[level]\nechoes = yes\n[terrain gravel]\nglyph = ,\nnoise = 3\n"
          "[monster dozer]\nglyph = z\nstate = asleep\n",
          "z...@,>\n");

    assert_contains(say("travel exit"), "would wake the dozer");
}

#define LURKER                                                                                     \
    EARS "[level]\nsight = 1\nmapped = yes\n[monster lurker]\nglyph = l\nstate = wandering\ngait " \
         "= swim\n"

TEST_EACH(no_errand_steps_beside_a_foe_that_is_only_heard, 2)
{
    const struct game *game =
        begin(LURKER "[stack pool]\nglyph = L\nof = water, lurker\n", "@........>\n"
                                                                      "#####L####\n");

    assert_contains(say(_i ? "flee 9,0" : "travel 9,0"), "something unseen is close");
    ck_assert_int_eq(game->player.hp, game->player.max_hp);
}

TEST(a_flight_towards_the_nemesis_stops_when_it_has_cost_a_third_of_the_lead)
{
    const struct game *game =
        begin("[level]\nnemesis = goblin\nlead = 9\nmapped = yes\n", "@......................>\n");

    say("flee exit");

    const int32_t lead = game->player.lead;
    assert_contains(say("wait flee 0,0"), "this way has cost you a third of your lead");
    ck_assert_int_ge(game->player.lead, lead * 2 / 3 - 2);
}

TEST(a_flight_stops_for_the_offer_of_an_upgrade)
{
    begin("[item relic]\nglyph = R\neffect = upgrade\n[upgrade brawn]\ntalent = damage\n",
          "@.R..>\n");

    assert_contains(say("flee exit"), "choose 1: ");
}

#define SHAFT "[terrain shaft]\nlike = exit\nglyph = V\nharm = 3\n"

TEST_EACH(a_flight_to_an_exit_that_hurts_ends_on_it_unless_it_would_kill, 2)
{
    const struct game *game = begin(_i ? SHAFT "[player]\nhp = 3\n" : SHAFT, "@..V\n");

    say("flee 3,0");
    assert_point(game->player.at, _i ? 2 : 3, 0);
}

TEST(places_are_measured_from_ground_that_travel_would_avoid)
{
    begin(SHAFT, "@V..!\n");

    assert_contains(say("e places"), "3 east. It is 3 turns away.");
}
