/* The story of a run: what is kept of it, and how it is drawn, saved and told. */
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"
#include "ui/play/poster.h"

#define HUNTED                                                                                     \
    "[level]\nname = Hall\nnemesis = ogre\nlead = 3\n"                                             \
    "[monster ogre]\nglyph = O\nhp = 99\ndamage = 30\nsenses = always\n"

static const char hall[] = "##########\n"
                           "#@......>#\n"
                           "##########\n";

static const char *play(const char *sections, const char *rows, const char *keys)
{
    setenv("GRIDROGUE_HEADLESS", "80x24", 1);
    return gridrogue(keys, "play", write_level("level.ini", sections, rows), "--seed", "1").out;
}

static const char *play_two_floors(const char *keys)
{
    write_level("below.ini", HUNTED, hall);
    return play("[level]\nname = Porch\nnext = below.ini\n", "#@^.>#\n", keys);
}

TEST(the_end_screen_draws_both_routes_the_charts_and_the_closest_call)
{
    const char *screen = play(HUNTED, hall, "l 6 l 6 l 6 l >");

    assert_contains(screen, "Victory");
    assert_contains(screen, "##< ! + O • • • @ ##");
    assert_contains(screen, "█████████ 20 ▂▁▁▂▂▂▂▂▂ 2");
    assert_contains(screen, "O hunter");
    assert_contains(screen, "Closest call: floor 1, turn ");
    assert_contains(screen, "20 of 20 health, the ogre ");
}

TEST(a_hunter_who_comes_in_far_away_is_no_close_call)
{
    const char *screen =
        play("[level]\nsight = 40\nnemesis = ogre\nlead = 30\n[monster ogre]\nglyph = O\n",
             "@...................................>\n", "G l G l G l G l G");

    assert_contains(screen, "Victory");
    assert_lacks(screen, "Closest call");
}

TEST(a_grave_wound_is_a_closer_call_than_a_short_lead)
{
    write_level("below.ini", HUNTED, hall);

    const char *screen = play("[level]\nnext = below.ini\n[terrain pit]\nglyph = P\nharm = 10\n"
                              "[event cure]\nwhen = turn 3\nheal = 20\n",
                              "#@P.>#\n", "l 6 l > l 6 l 6 l 6 l >");
    assert_contains(screen, "Victory");
    assert_contains(screen, "Closest call: floor 1, ");
}

TEST(a_wound_that_proves_fatal_is_no_close_call)
{
    const char *screen = play(HUNTED, hall, "l . 5 . 5 . 5");

    assert_contains(screen, "You died");
    assert_lacks(screen, "Closest call");
}

TEST(each_floor_can_be_chosen_and_all_are_in_the_saved_text)
{
    assert_contains(play_two_floors("l 6 l > l 6 l 6 l 6 l >"), "> 2 Hall");
    assert_contains(play_two_floors("l 6 l > l 6 l 6 l 6 l > k"), "> 1 Porch");
    assert_contains(play_two_floors("l 6 l > l 6 l 6 l 6 l > S"), "Saved as ~/.local/state/");

    const char *text = shell("cat .local/state/gridrogue/stories/*").out;
    assert_contains(text, "--seed 1");
    assert_contains(text, "Floor 1, Porch");
    assert_contains(text, "##< • • @ ##");
    assert_contains(text, "Floor 2, Hall");
}

TEST(a_story_that_cannot_be_saved_says_why)
{
    shell("mkdir -p .local/state/gridrogue; touch .local/state/gridrogue/stories");
    assert_contains(play("", "@>\n", "l > S"), "Cannot save the story: Not a directory.");
}

static const char *tell(const char *commands, const char *slot)
{
    return gridrogue(commands, "--text", "level.ini", "--seed", "1", "--save", slot).out;
}

TEST(a_story_is_the_same_however_often_the_run_was_resumed)
{
    static const char *const sittings[] = {"e", "e e descend", "e e e e", "e e e descend"};

    write_level("below.ini", HUNTED, hall);
    write_level("level.ini", "[level]\nname = Porch\nnext = below.ini\n", "#@^.>#\n");
    const char *told = tell("e e e descend e e e e e e e descend", "once");
    for (size_t i = 0; i < GR_COUNT_OF(sittings); i++)
        tell(sittings[i], "often");

    assert_contains(told, "Floor 1, Porch: 4 turns, from the west to the east. Least health 1");
    assert_contains(told, "The ogre followed as far as the ");
    assert_contains(tell("", "often"), strstr(told, "Floor 1, Porch"));
    ck_assert_str_eq(shell("sed '1,/^chapter/d; $d' often").out,
                     shell("sed '1,/^chapter/d; $d' once").out);
}

TEST(undo_keeps_the_story)
{
    begin("[level]\nundo = yes\n", "@^.>\n");
    say("e undo");
    assert_contains(say("story"), "Least health 1");
}

TEST(a_chronicle_is_bounded_and_keeps_its_lowest_point)
{
    const struct game *game = begin("", "@^.>\n");

    say("e e");
    const int32_t hp = game->player.hp;
    repeat("wait", 1000);
    const struct chapter *chapter = game->chronicle.chapters.at;
    ck_assert_int_le(chapter->reading_count, MAX_READINGS);
    ck_assert_int_eq(chapter_least(chapter, 0, 4).hp, hp);

    struct chronicle chronicle = {0};
    write_file("wide.ini", "[level]\ngenerate = rooms\nsize = 300x21\n");
    game = begin_file("wide.ini", 1);
    for (int i = 0; i <= MAX_CHAPTERS; i++)
        ck_assert_int_eq(chronicle_add_chapter(&chronicle, game_level(game))->size.x, 100);
    ck_assert_uint_eq(chronicle.chapters.count, MAX_CHAPTERS);
    chronicle_free(&chronicle);
}

TEST(the_poster_names_the_ending_at_every_size)
{
    const struct game *game = begin(HUNTED, hall);
    gr_canvas canvas = {0};

    say("e e e e e e e descend");
    for (int32_t width = 0; width < 200; width += 7) {
        for (int32_t height = 0; height < 70; height += 3) {
            gr_canvas_reset(&canvas, width, height);
            poster_draw(&canvas, &(struct poster){game, .caption = "One. Two."});
            char *text = gr_canvas_text(&canvas);
            if (width > 10 && height > 0)
                assert_contains(text, "Victory");
            free(text);
        }
    }
    gr_canvas_free(&canvas);
}

TEST(the_strip_of_floors_drops_a_word_rather_than_cut_one)
{
    static const char first_floor[] = SOURCE_DIR "/levels/campaign/1-gatehouse.ini";

    setenv("GRIDROGUE_HEADLESS", "130x36", 1);
    const char *screen = gridrogue("show", "play", first_floor, "--seed", "1").out;
    assert_contains(strstr(screen, "[1]"), " Gatehouse ");
}

static const char *const sizes[] = {"70x20", "80x24", "100x30", "120x32", "160x50", "200x60"};

TEST_EACH(the_end_screen_has_all_its_parts_at_any_width, ROWS(sizes))
{
    static const char *const parts[] = {"Victory",    "Closest call", "Least health",
                                        "Least lead", "1 Porch",      "> 2 Hall",
                                        "O hunter",   "@ end",        "r another run"};
    char *keys = gr_format_text("resize:%s l 6 l > l 6 l 6 l 6 l >", sizes[_i]);
    const char *screen = play_two_floors(keys);

    for (size_t i = 0; i < ROWS(parts); i++)
        assert_contains(screen, parts[i]);
    assert_contains(screen, "• @");
    assert_lacks(screen, "…");
    free(keys);
}

TEST(a_replay_of_version_1_jumps_by_floor)
{
    const char *recording = SOURCE_DIR "/tests/data/recording-1.rec";

    setenv("GRIDROGUE_HEADLESS", "80x24", 1);
    assert_contains(gridrogue("End < < >", "replay", recording).out, "Turn 6 of 13");
    assert_contains(gridrogue("End < <", "replay", recording).out, "Turn 0 of 13, paused");
    assert_contains(gridrogue("End < < > >", "replay", recording).out, "Turn 13 of 13");
}

TEST(a_large_terminal_is_filled_by_a_replay_whichever_way_it_steps)
{
    gridrogue("e e", "play", "--text", write_level("level.ini", "", hall), "--save", "slot");
    setenv("GRIDROGUE_HEADLESS", "160x50", 1);

    const char *screen = shell("echo e , | $GRIDROGUE replay $(find . -name '*.rec')").out;
    assert_contains(screen, "# . @ . . . . . > #");
    assert_contains(screen, "Space go on");
}

TEST(a_long_last_word_is_not_cut)
{
    char *words = gr_format_text("[message won]\ntext = Hark. %0*d Finis.\n", 700, 0);
    const char *screen = play(words, "@>\n", "G Esc show");

    assert_contains(screen, "Victory");
    assert_contains(screen, "Hark.");
    assert_contains(screen, "Finis.");
    free(words);
}
