/* Games as folders, branches, and floors that keep their state. */
#include <sys/stat.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

#define EXIT(id, glyph, to) "[terrain " id "]\nglyph = " glyph "\nlike = exit\nto = " to "\n"

static struct game *begin_manor(const char *hall, const char *cellar)
{
    char *above =
        gr_format_text(EXIT("down", "D", "cellar.ini") "[room stairs]\nrect = 2,0,1,1\n%s", hall);
    char *below = gr_format_text(EXIT("up", "U", "hall.ini") "arrive = stairs\n%s", cellar);

    mkdir("manor", 0700);
    write_file("manor/game.ini",
               "[game]\ntitle = The Manor\nstart = hall.ini\nintro = Dusk falls.\n"
               "won = You are rich.\n[terrain lever]\nglyph = L\nlike = wall\n");
    write_level("manor/hall.ini", above, "@(D+>\n");
    write_level("manor/cellar.ini", below, "U@L\n");
    free(above);
    free(below);
    return begin_file("manor", 0);
}

TEST(a_game_has_its_own_intro_and_ending)
{
    begin_manor("", "");
    assert_contains(say("messages"), "Dusk falls.");
    assert_contains(say("e e e e descend"), "You are rich.");
}

TEST(a_floor_that_is_left_keeps_its_state)
{
    const struct game *game = begin_manor("", "");

    assert_contains(say("e e e w descend status"), "depth=2 x=1 y=0");
    assert_contains(say("status"), "level=cellar");
    assert_contains(say("w descend status"), "depth=1 x=2 y=0");
    ck_assert_ptr_null(game_pile_at(game, (gr_point){1, 0}));
    ck_assert_str_eq(floor_terrain(game->floor, (gr_point){3, 0})->info.id, "open_door");
}

TEST(an_event_on_one_level_counts_on_another)
{
    begin_manor("[event hum]\nwhen = arrive\nif = pulled\nsay = It hums.\n"
                "[event bang]\nwhen = 5 after pulled\nsay = Bang.\n",
                "[event pulled]\nwhen = bump lever\n");

    assert_contains(say("e e descend e w descend"), "It hums.");
    ck_assert_ptr_null(strstr(say("wait wait"), "Bang."));
    assert_contains(say("wait"), "Bang.");
}

TEST(a_floors_clock_stands_still_while_the_player_is_away)
{
    begin_manor("[event late]\nwhen = turn 5\nsay = Late.\n", "");
    ck_assert_ptr_null(strstr(say("e e descend wait wait wait w descend wait"), "Late."));
    assert_contains(say("wait"), "Late.");
}

TEST(a_monster_makes_room_for_a_player_who_comes_back)
{
    struct game *game = begin_manor("[event guard]\nwhen = arrive\n", "");

    say("e e descend");
    struct game *hall = game->kept.at[0];
    game_add_monster(
        hall, monster_new(level_monster(game_level(hall), "rat"), (gr_point){2, 0}, STATE_ASLEEP));
    say("w descend");
    assert_point(game->player.at, 2, 0);
    assert_point(monster(0)->at, 1, 0);
}

TEST(a_level_of_a_game_can_be_played_with_the_games_definitions)
{
    begin_manor("", "");
    begin_file("manor/cellar.ini", 0);
    assert_contains(say("status"), "level=cellar");
    assert_contains(gridrogue("", "show", "manor").out, "@(D+>");
}

TEST(a_run_resumes_with_the_floors_that_it_has_left)
{
    begin_manor("[event hum]\nwhen = arrive\nif = pulled\nsay = It hums.\n",
                "[event pulled]\nwhen = bump lever\n");
    gridrogue("e e descend e", "play", "manor", "--text", "--save", "run");

    const char *told =
        gridrogue("w descend w status", "play", "manor/", "--text", "--save", "run").out;
    assert_contains(told, "It hums.");
    assert_contains(told, "depth=1 x=1 y=0 hp=20 state=playing max_hp=20 keys=1");
}

TEST(the_seed_gives_each_exit_another_of_the_ways)
{
    static const char fork[] =
        "[level]\nways = a.ini, b.ini, c.ini\n[terrain left]\nglyph = L\nlike = exit\nway = 1\n"
        "[terrain right]\nglyph = R\nlike = exit\nway = 2\n";
    unsigned reached = 0;

    write_level("a.ini", "", "@>\n");
    write_level("b.ini", "", "@>\n");
    write_level("c.ini", "", "@>\n");
    write_level("fork.ini", fork, "L@R\n");
    for (uint64_t seed = 0; seed < 20; seed++) {
        const struct game *game = begin_file("fork.ini", seed);
        say("w descend");
        const int32_t left = game->level_number;
        game = begin_file("fork.ini", seed);
        say("e descend");
        ck_assert(game->level_number != left && game->depth == 2);
        reached |= 1U << left;
    }
    ck_assert_uint_eq(reached, 1 << 2 | 1 << 3 | 1 << 4);
}
