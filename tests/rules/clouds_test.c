/* Fire and gas, and other ground to use. */
#include "rules/clouds.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

#define FIRE                                                                                       \
    "[cloud fire]\nburns = yes\nharm = 3\nlasts = 2\n[terrain grass]\nburns_to = floor\n"          \
    "[item flask]\neffect = cloud\nreleases = fire\nrange = 9\n[player]\nitems = flask 2\n"
#define POST "[monster post]\nglyph = p\nhp = 30\nspeed = 0\n"

static const char *cloud_id(const struct game *game, int32_t x)
{
    const struct cloud *cloud = cloud_at(game, (gr_point){x, 0});
    return cloud ? cloud_kind(cloud)->info.id : "";
}

TEST(fire_spreads_a_cell_a_turn_through_what_burns_and_dies_down)
{
    const struct game *game = begin(FIRE, ">@.\"\"\"~\"\n");

    say("use flask 2,0");
    for (int32_t front = 3; front < 6; front++, say("wait")) {
        ck_assert_str_eq(cloud_id(game, front), "fire");
        ck_assert_str_eq(cloud_id(game, front + 1), "");
    }
    repeat("wait", 3);
    ck_assert_uint_eq(game->clouds.count, 0);
    ck_assert_str_eq(floor_terrain(game->floor, (gr_point){5, 0})->info.id, "floor");
    ck_assert_str_eq(floor_terrain(game->floor, (gr_point){7, 0})->info.id, "grass");
}

TEST(fire_harms_whoever_ends_a_turn_in_it_unless_immune)
{
    const struct game *game =
        begin(FIRE POST "[monster imp]\nlike = post\nglyph = i\nimmune = yes\n", "i.@.p>\n");

    say("use flask 4,0 use flask 0,0 w w");
    ck_assert(monster(0)->hp == 27 && monster(1)->hp == 21 && game->player.hp == 20);
}

TEST(a_hunter_waits_for_a_fire_to_die)
{
    begin(FIRE, ">@..r\n");
    say("use flask 3,0 wait wait");
    ck_assert(monster(0)->at.x == 4 && monster(0)->hp == 4);
}

TEST(fire_runs_through_gas_and_sets_off_a_barrel)
{
    const struct game *game = begin(
        FIRE "[cloud gas]\nlasts = 50\nburns_to = fire\n[room den]\nrect = 4,0,1,1\n"
             "[event leak]\nwhen = arrive\nspawn = gas 3 in den\n"
             "[terrain barrel]\nglyph = b\nlike = wall\nburns_to = floor\nreleases = fire 5\n",
        ">@....b...\n");

    say("use flask 2,0 wait wait wait");
    ck_assert_str_eq(cloud_id(game, 8), "fire");
    ck_assert_str_eq(cloud_id(game, 9), "");
}

TEST(a_gas_lulls_monsters_and_fades_to_another)
{
    const struct game *game =
        begin("[cloud poppy]\nsleep = 9\nlasts = 2\nfades_to = haze\n[cloud haze]\n"
              "[monster puff]\nglyph = f\nhp = 1\nspeed = 0\nreleases = poppy 3\n",
              ">@fr\n");

    say("e wait wait");
    ck_assert_int_eq(monster(1)->state, STATE_ASLEEP);
    ck_assert_str_eq(cloud_id(game, 2), "haze");
}

TEST(whoever_stands_on_a_bridge_that_is_cut_falls)
{
    begin("[terrain chasm]\nharm = 99\ntraits = pit\n[terrain bridge]\nglyph = B\n[terrain "
          "rope]\nglyph = R\nlike = wall\n"
          "[event cut]\nwhen = bump rope\nchange = bridge to chasm\n",
          "R@.Br>\n");
    say("wait w");
    ck_assert_int_eq(monster(0)->hp, 0);
}

TEST(only_the_player_and_flyers_fit_through_what_is_narrow)
{
    const struct game *game = begin("[terrain hole]\nglyph = o\ntraits = narrow\n", "r@o..>\n");

    say("e e e wait wait wait");
    ck_assert(game->player.at.x == 4 && monster(0)->at.x == 1);
}

TEST(fire_stops_at_the_edge_of_the_map_though_rock_burns)
{
    const struct game *game = begin(FIRE "[terrain rock]\nburns_to = floor\n", "@..>\n");

    say("use flask 2,0");
    ck_assert_uint_eq(game->clouds.count, 1);
}

TEST(a_floor_has_only_so_many_clouds_but_each_can_still_be_replaced)
{
    struct game *game = begin_file(
        write_file("vast.ini", "[level]\ngenerate = caves\nsize = 1001x1000\nmonsters = 0\n"), 0);

    GR_RECT_EACH (cell, floor_bounds(game->floor))
        cloud_add(game, cell, NULL, 5);
    ck_assert_uint_eq(game->clouds.count, MAX_CLOUDS);
    ck_assert_ptr_null(cloud_at(game, (gr_point){1000, 999}));
    cloud_add(game, (gr_point){0, 0}, NULL, 9);
    ck_assert_int_eq(cloud_at(game, (gr_point){0, 0})->until, 10);
}

/* The rat springs the vent after the player's move, which takes one turn, or three in the bog. */
TEST_EACH(a_cloud_that_a_monster_lets_out_harms_the_player_only_after_another_command, 2)
{
    const struct game *game = begin("[cloud spores]\nharm = 2\n[terrain bog]\nglyph = b\ncost = 3\n"
                                    "[terrain vent]\nlike = trap\nglyph = v\nharm = 99\n"
                                    "releases = spores 9\n",
                                    _i == 0 ? ">@..vr\n" : ">@b.vr\n");

    say("e");
    ck_assert_str_eq(cloud_id(game, game->player.at.x), "spores");
    ck_assert_int_eq(game->player.hp, 20);
    say("wait");
    ck_assert_int_eq(game->player.hp, 18);
}
