/* The headless terminal, from C and from a shell. */
#include "gridrogue/kit.h"

#include <unistd.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

static gr_terminal *open_typing(const char *script)
{
    gr_terminal *terminal = gr_terminal_open_headless(10, 2);

    ck_assert_int_eq(gr_terminal_type(terminal, script), GR_OK);
    return terminal;
}

static const struct {
    const char *word;
    gr_input input;
} words[] = {
    {"地", {GR_INPUT_KEY, .key = U'地'}},
    {"Ctrl-Left", {GR_INPUT_KEY, .key = GR_KEY_LEFT | GR_KEY_CTRL}},
    {"click:4,1", {GR_INPUT_CLICK, .at = {4, 1}, GR_BUTTON_LEFT}},
    {"right-click:0,1", {GR_INPUT_CLICK, .at = {0, 1}, GR_BUTTON_RIGHT}},
    {"hover:9,0", {GR_INPUT_HOVER, .at = {9, 0}}},
    {"wheel-up:1,1", {GR_INPUT_WHEEL, .at = {1, 1}, .wheel = -1}},
};

TEST_EACH(a_word_becomes_its_input_and_then_the_terminal_quits, ROWS(words))
{
    gr_terminal *terminal = open_typing(words[_i].word);
    const gr_input input = gr_terminal_wait(terminal, GR_FOREVER);

    ck_assert_mem_eq(&input, &words[_i].input, sizeof input);
    ck_assert_int_eq(gr_terminal_wait(terminal, GR_FOREVER).type, GR_INPUT_QUIT);
    ck_assert_int_eq(gr_terminal_wait(terminal, 0).type, GR_INPUT_QUIT);
    gr_terminal_close(terminal);
}

static const char *const bad_scripts[] = {"l ll",      "l click:4",     "l resize:0x9",
                                          "l pace:-1", "l resize:9x9x", "l background:red",
                                          "l Ctrl-c"};

TEST_EACH(a_script_with_an_unknown_word_adds_nothing, ROWS(bad_scripts))
{
    gr_terminal *terminal = open_typing("");

    ck_assert_int_eq(gr_terminal_type(terminal, bad_scripts[_i]), GR_INVALID);
    ck_assert_int_eq(gr_terminal_wait(terminal, GR_FOREVER).type, GR_INPUT_QUIT);
    gr_terminal_close(terminal);
}

TEST(the_screen_is_what_was_shown_and_not_what_was_drawn_since)
{
    gr_terminal *terminal = open_typing("resize:3x1 background:#ffffff");

    gr_canvas_print(gr_terminal_canvas(terminal), (gr_point){1, 1}, 9, GR_PLAIN, "shown");
    gr_terminal_show(terminal);
    ck_assert_int_eq(gr_terminal_wait(terminal, GR_FOREVER).type, GR_INPUT_REDRAW);
    ck_assert_int_eq(gr_terminal_canvas(terminal)->width, 3);

    char *text = gr_canvas_text(gr_terminal_screen(terminal));
    ck_assert_str_eq(text, "\n shown\n");
    ck_assert(!gr_colour_is_light(gr_terminal_background(terminal)));
    ck_assert_int_eq(gr_terminal_wait(terminal, GR_FOREVER).type, GR_INPUT_REDRAW);
    ck_assert(gr_colour_is_light(gr_terminal_background(terminal)));
    free(text);
    gr_terminal_close(terminal);
    ck_assert_ptr_null(gr_terminal_open_headless(0, 24));
}

TEST(short_waits_time_out_until_the_next_key_is_due)
{
    gr_terminal *terminal = open_typing("pace:600000 a pace:50 b");
    const int64_t start = gr_clock_ms();
    int timeouts = 0;

    while (gr_terminal_wait(terminal, 1000).key != 'a')
        timeouts++;
    ck_assert_int_eq(timeouts, 599);
    ck_assert_int_ge(gr_clock_ms() - start, 600000);
    while (gr_terminal_wait(terminal, 0).key != 'b')
        timeouts++;
    ck_assert_int_eq(timeouts, 599 + 50);
    gr_terminal_close(terminal);
}

TEST(a_watched_descriptor_ends_a_wait)
{
    gr_terminal *terminal = open_typing("a b");
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);
    gr_terminal_watch(terminal, ends[0]);
    ck_assert_uint_eq(gr_terminal_wait(terminal, GR_FOREVER).key, 'a');
    ck_assert_int_eq(write(ends[1], "!", 1), 1);
    ck_assert_int_eq(gr_terminal_wait(terminal, GR_FOREVER).type, GR_INPUT_FILE);
    gr_terminal_close(terminal);
}

static struct outcome play_headless(const char *size, const char *script)
{
    setenv("GRIDROGUE_HEADLESS", size, 1);
    write_file("hall.ini", "[map]\nrows =\n|@.........>|\n");
    return gridrogue(script, "play", "hall.ini");
}

TEST(the_game_itself_can_be_played_by_a_script)
{
    const struct outcome played = play_headless("80x24", "\ufeffl l show\r\nL >\n");

    ck_assert_int_eq(played.status, 0);
    assert_contains(played.out, "..@.");
    assert_contains(played.out, "Turn 2");
    assert_contains(played.out, "Victory");
}

static const struct {
    const char *size, *script, *complaint;
} refusals[] = {
    {"80x24", "l \033[2Jleft", "\"?[2Jleft\" in the script is not a key"},
    {"yes", "l", "GRIDROGUE_HEADLESS must be a size"},
    {"80x9999", "l", "GRIDROGUE_HEADLESS must be a size"},
};

TEST_EACH(a_bad_size_or_script_is_refused_before_anything_is_played, ROWS(refusals))
{
    const struct outcome played = play_headless(refusals[_i].size, refusals[_i].script);

    ck_assert_int_eq(played.status, 2);
    ck_assert_str_eq(played.out, "");
    assert_contains(played.err, refusals[_i].complaint);
}

TEST(an_endless_script_is_refused)
{
    write_file("hall.ini", "[map]\nrows =\n|@.>|\n");
    assert_contains(shell("yes l | GRIDROGUE_HEADLESS=80x24 $GRIDROGUE hall.ini").err,
                    "at most 1 MiB");
}
