/* The commands that read a map take a game's folder, and keep what is new in it. */
#include <string.h>
#include <sys/stat.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

static const char *write_game(void)
{
    mkdir("game", S_IRWXU);
    write_file("game/game.ini",
               "[game]\nstart = a.ini\n[level]\nmoves = hex\n"
               "[terrain plate]\nglyph = _\n[object crate]\nglyph = O\n"
               "[stack loaded]\nglyph = 8\nof = plate, crate\n[message roused]\ntext = Oh.\n");
    write_level("game/a.ini", "[room hall]\nrect = 0,0,2,2\n", "@..>\n.8O.\n");
    return "game";
}

TEST(show_draws_hexagons_staggered_and_tells_what_a_stack_hides)
{
    const char *out = gridrogue("", "show", write_game()).out;

    assert_contains(out, "moves hex");
    assert_contains(out, "\n  0 1 2 3\n0 @ . . >\n1  . O O .\n");
    assert_contains(out, "Stacks:\n  1,1  crate on plate\n\n");
}

TEST(the_other_map_commands_take_the_first_level)
{
    assert_contains(gridrogue("", "walk", "--map", write_game()).out, "@ * * >\n . O O .\n");
    assert_contains(gridrogue("", "rooms", "--at", "1,1", "game").out, "hall\n");
    ck_assert_int_eq(gridrogue("", "path", "game").status, 0);
}

TEST(convert_writes_the_first_level_with_what_the_game_gave_it)
{
    const struct outcome converted = gridrogue("", "convert", write_game());

    assert_contains(converted.err, "only this level is written");
    assert_contains(converted.out, "[message roused]\ntext = Oh.\n");
    write_file("a.ini", converted.out);
    ck_assert_str_eq(gridrogue("", "show", "a.ini").out, gridrogue("", "show", "game").out);
}

TEST(simulate_counts_a_floor_once_though_a_run_comes_back_to_it)
{
    write_file("game.ini", "[game]\nstart = a.ini\n[monster ghost]\n"
                           "[level]\nnemesis = ghost\nlead = 900\nmapped = yes\n");
    write_file("a.ini", "[terrain down]\nlike = exit\nglyph = v\nto = b.ini\n"
                        "[room beyond]\nrect = 4, 0, 1, 1\n[map]\nrows = |v.@#.>|\n");
    write_file("b.ini", "[terrain up]\nlike = exit\nglyph = <\nto = a.ini\narrive = beyond\n"
                        "[map]\nrows = |<@|\n");

    const char *out = gridrogue("", "simulate", ".", "--games", "2").out;
    assert_contains(out, "0 of 4 floors had a chase\ntwo wins shared 100% of their floors");
}
