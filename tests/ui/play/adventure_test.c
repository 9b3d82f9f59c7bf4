/* Hexagons, objects, company, undo and an author's texts, on the play screen. */
#include <stdlib.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

static const char *play_file(const char *path, const char *keys)
{
    setenv("GRIDROGUE_HEADLESS", "80x24", 1);
    return gridrogue(keys, "play", path, "--seed", "1").out;
}

static const char *play(const char *sections, const char *rows, const char *keys)
{
    return play_file(write_level("level.ini", sections, rows), keys);
}

static gr_point find_player(const char *screen)
{
    gr_point at = {0, 0};

    for (; *screen != '@'; screen++)
        at = *screen == '\n' ? (gr_point){0, at.y + 1} : (gr_point){at.x + 1, at.y};
    return at;
}

static const char hexagons[] = "[level]\nmoves = hex\n";
static const char field[] = ".....\n.....\n..@..\n.....\n....>\n";

static const struct {
    const char *keys;
    gr_point moved;
} hex_keys[] = {
    {"y", {-1, -1}}, {"u", {1, -1}},  {"b", {-1, 1}}, {"n", {1, 1}},      {"h", {-2, 0}},
    {"l", {2, 0}},   {"7", {-1, -1}}, {"3", {1, 1}},  {"Up Up", {0, -2}}, {"j j", {0, 2}},
};

TEST_EACH(among_hexagons_a_key_goes_the_way_that_it_looks, ROWS(hex_keys))
{
    const gr_point start = find_player(play(hexagons, field, ""));
    scratch_enter();
    const gr_point end = find_player(play(hexagons, field, hex_keys[_i].keys));

    assert_point(end, start.x + hex_keys[_i].moved.x, start.y + hex_keys[_i].moved.y);
}

TEST(up_follows_a_slanting_passage_of_hexagons)
{
    assert_contains(play(hexagons, "#>#\n#.#\n#.#\n#@#\n", "Up Up Up >"), "Victory");
}

TEST(a_click_travels_to_the_hexagon_under_it)
{
    const gr_point start = find_player(play(hexagons, field, ""));
    char click[32];

    scratch_enter();
    snprintf(click, sizeof click, "click:%d,%d", start.x - 2, start.y + 2);
    assert_point(find_player(play(hexagons, field, click)), start.x - 2, start.y + 2);
}

TEST(a_push_is_taken_back_and_the_level_started_again)
{
    const char *screens = play("[level]\nundo = yes\n[object crate]\nglyph = 0\n", ">@0...\n",
                               "l l show Backspace show R");

    assert_contains(screens, ">..@0.");
    assert_contains(screens, ">.@0..");
    assert_contains(screens, ">@0...");
    assert_contains(screens, "Backspace undo  R restart");
}

TEST(a_friend_is_in_the_panel)
{
    assert_contains(play("[monster maid]\nglyph = M\nside = friend\n", ">@.M\n", ""), "M maid");
}

static void write_game(int sentences)
{
    FILE *file;

    shell("mkdir heist");
    write_level("heist/yard.ini", "[level]\nnext = cellar.ini\n", "@>\n");
    write_level("heist/cellar.ini", "[level]\nname = Wine Cellar\n", "@>\n");
    file = fopen("heist/game.ini", "w");
    fputs("[game]\ntitle = Night Work\nstart = yard.ini\nintro = It begins.\n", file);
    while (sentences-- > 0)
        fputs("  The night is long, the walls are high, and the guards are wide awake now.\n",
              file);
    fputs("  It ends.\n", file);
    fclose(file);
}

TEST(a_long_text_is_shown_whole_over_the_map)
{
    write_game(5);
    const char *screen = play_file("heist", "");

    assert_contains(screen, "It begins.");
    assert_contains(screen, "It ends.");
    assert_contains(screen, "@>");
}

TEST(a_longer_one_gets_a_screen_of_its_own)
{
    write_game(40);
    const char *screens = play_file("heist", "show End show Enter l");

    assert_contains(screens, "It begins.");
    assert_contains(screens, "It ends.");
    assert_contains(screens, "Turn 1");
}

TEST(the_panel_names_the_game_and_where_an_exit_leads)
{
    write_game(0);
    const char *screen = play_file("heist", "l");

    assert_contains(screen, "Night Work");
    assert_contains(screen, "To Wine Cellar");
}

TEST(a_resumed_run_does_not_page_its_old_messages)
{
    write_game(40);
    setenv("GRIDROGUE_HEADLESS", "80x24", 1);
    gridrogue("Enter l", "heist", "--save", "slot");
    assert_contains(gridrogue("show", "heist", "--save", "slot").out, "Turn 1");
    assert_lacks(gridrogue("show", "heist", "--save", "slot").out, "next page");
}

TEST(a_loss_by_an_event_is_no_death)
{
    const char *screen = play("[event dawn]\nwhen = turn 1\nend = lost\n", "@.>\n", ".");

    assert_contains(screen, " You have lost ");
    assert_lacks(screen, "You died");
}
