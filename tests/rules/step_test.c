/* What a step meets: objects to push, signs to read, and secrets to find. */
#include "rules/command.h"
#include "rules/player_map.h"
#include "support/test.h"
#include "support/test_game.h"

#define CRATE "[object crate]\nglyph = O\n"
#define SECRET "[terrain secret]\nglyph = S\nlike = wall\nhides = door\n"

TEST(a_push_takes_one_turn_and_the_objects_place)
{
    const struct game *game = begin(CRATE, "@O~.>\n");

    say("e e");
    assert_point(game->player.at, 2, 0);
    assert_point(game->objects.at[0].at, 3, 0);
    ck_assert_int_eq(game->turn, 2);
}

static const char *const dead_ends[] = {">@O#\n", ">@OO.\n", ">@O+.\n", ">@Or.\n", ">@O\n"};

TEST_EACH(an_object_needs_an_open_and_empty_cell, ROWS(dead_ends))
{
    const struct game *game = begin(CRATE, dead_ends[_i]);

    assert_contains(say("e"), "no room to push");
    ck_assert_int_eq(game->turn, 0);
}

TEST(a_diagonal_step_may_pass_an_object_but_not_push_it)
{
    const struct game *game = begin(CRATE, "@O.\n..O\n..>\n");

    say("se");
    assert_point(game->player.at, 1, 1);
    assert_contains(say("s ne"), "only along a row");
}

TEST(on_hexagons_all_six_directions_push)
{
    const struct game *game = begin("[level]\nmoves = hex\n" CRATE, "..>\n.O.\n@..\n");

    assert_contains(say("se"), "no side");
    say("ne");
    assert_point(game->objects.at[0].at, 2, 0);
}

TEST(an_object_stops_a_hunter_but_not_the_view)
{
    const struct game *game = begin(CRATE, ">@O..r\n");

    repeat("wait", 9);
    assert_point(monster(0)->at, 3, 0);
    ck_assert_int_eq(game->player.hp, 20);
    ck_assert_uint_eq(game->visible.count, 1);
}

TEST(travel_never_pushes)
{
    begin(CRATE, "@.O..>\n");
    assert_contains(say("travel exit"), "blocked by the crate");
}

TEST(a_sign_speaks_when_it_is_bumped_or_stepped_on)
{
    begin("[terrain sign]\nglyph = S\nlike = wall\nsays = Keep out.\n[terrain mat]\nglyph = "
          "m\nsays = Welcome.\n",
          "S@m>\n");
    assert_contains(say("w"), "Keep out.");
    assert_contains(say("e"), "Welcome.");
}

TEST(a_secret_looks_and_is_told_of_as_a_wall_is)
{
    static const char asked[] = "map around threats look 2,0 explore travel 3,0 run e";

    begin("[level]\nmapped = yes\n" SECRET, "@.S.>\n");
    const char *secret = say(asked), *beside = say(asked);
    begin("[level]\nmapped = yes\n" SECRET, "@.#.>\n");
    ck_assert_str_eq(say(asked), secret);
    ck_assert_str_eq(say(asked), beside);
}

static const char *const searches[] = {"e", "wait"};

TEST_EACH(a_secret_is_found_by_a_bump_or_a_wait, ROWS(searches))
{
    const struct game *game = begin(SECRET, "@S>\n");

    assert_contains(say(searches[_i]), "You find a door");
    ck_assert_str_eq(known_terrain(game, (gr_point){1, 0})->info.id, "door");
    assert_contains(say("e e descend status"), "state=won");
}

TEST(beyond_the_edge_of_the_map_there_is_nothing_to_bump)
{
    struct game *game =
        begin("[event dig]\nwhen = bump rock\nchange = rock to floor here\n", "@>\n");

    ck_assert_int_eq(game_apply(game, (struct command){COMMAND_STEP, .direction = GR_NORTH}),
                     REFUSED_SOLID);
}

TEST(on_hexagons_only_the_six_neighbours_are_closed)
{
    const struct game *game = begin("[level]\nmoves = hex\n", "''..\n.@.>\n..'.\n");

    say("close");
    ck_assert(terrain_is_shut(floor_terrain(game->floor, (gr_point){1, 0})));
    ck_assert(terrain_is_open(floor_terrain(game->floor, (gr_point){0, 0})));
    ck_assert(terrain_is_open(floor_terrain(game->floor, (gr_point){2, 2})));
}
