/* Runs are kept, resumed and played back on a terminal. */
#include <limits.h>
#include <signal.h>
#include <unistd.h>

#include "pty/pty.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

static void press(struct pty *pty, const char *keys, const char *then_shown)
{
    pty_send(pty, keys);
    pty_expect(pty, then_shown);
    pty_settle(pty);
}

static struct pty *expect(struct pty *pty, const char *shown)
{
    press(pty, "", shown);
    return pty;
}

static void quit(struct pty *pty, const char *keys)
{
    pty_send(pty, keys);
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);
}

static struct pty *play_two_turns(void)
{
    struct pty *pty = expect(
        pty_gridrogue(write_level("level.ini", "[player]\nitems = blink", "@...>\n")), "Turn 0");
    press(pty, "ll", "Turn 2");
    return pty;
}

static const int endings[] = {0, SIGHUP, SIGINT, SIGTERM, SIGKILL};
static const struct {
    const char *key, *text;
} screens[] = {{"", "Turn 2"},    {"x", "Enter travel"}, {"?", "Read more"},
               {"m", "Messages"}, {"i", "Inventory"},    {"ia", "Aim the"},
               {"+", "upgrade"},  {"?b", "The Doorway"}};

TEST_EACH(no_way_of_leaving_any_screen_loses_a_turn, ROWS(endings) * ROWS(screens))
{
    const size_t screen = (size_t)_i / ROWS(endings);
    const int ending = endings[(size_t)_i % ROWS(endings)];
    struct pty *pty = play_two_turns();

    press(pty, screens[screen].key, screens[screen].text);
    if (ending)
        pty_signal(pty, ending);
    else
        pty_hang_up(pty);
    pty_wait(pty);
    pty_free(pty);
    quit(expect(pty_gridrogue("./level.ini"), "Resumed at turn 2"), "q");
}

TEST(quitting_says_that_the_run_is_saved)
{
    struct pty *pty = play_two_turns();
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait(pty), 0);
    assert_contains(pty_screen(pty), "The run is saved.");
    pty_free(pty);
}

TEST(what_is_cancelled_or_only_looked_at_keeps_the_recording_in_step)
{
    struct pty *pty = play_two_turns();
    press(pty, "ial", "Aim the");
    press(pty, ESC, "o explore");
    pty_hover(pty, pty_find(pty, "@"));
    press(pty, "tzx", "as a key was pressed");
    press(pty, "ll>", "Victory");
    quit(pty, "q");
    ck_assert_int_eq(shell("$GRIDROGUE replay --verify .local/state/gridrogue/recordings/*").status,
                     0);
}

TEST(each_level_and_chosen_seed_has_a_slot)
{
    char here[PATH_MAX];
    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    setenv("XDG_STATE_HOME", here, 1);
    quit(play_two_turns(), "q");
    quit(expect(pty_gridrogue("level.ini", "--seed", "5"), "Turn 0"), "lq");
    shell("mkdir other; cp level.ini other");
    quit(expect(pty_gridrogue("other/level.ini"), "Turn 0"), "q");

    quit(expect(pty_gridrogue("level.ini"), "Turn 2"), "q");
    quit(expect(pty_gridrogue("level.ini", "--seed", "5", "--text"), "Resumed at turn 1"),
         "quit\r");
    ck_assert_str_eq(shell("ls gridrogue/saves | wc -l").out, "3\n");
}

TEST(new_asks_before_giving_up_a_run)
{
    quit(play_two_turns(), "q");
    struct pty *pty =
        expect(pty_gridrogue("level.ini", "--new"), "Give up the saved run, at turn 2");
    press(pty, "n", "Resumed at turn 2");
    quit(pty, "q");

    pty = expect(pty_gridrogue("level.ini", "--new"), "Give up");
    press(pty, "y", "Turn 0");
    quit(pty, "q");
    assert_contains(gridrogue("", "scores").out, "gave up      1      2");
}

TEST(new_asks_in_text_mode_too)
{
    quit(play_two_turns(), "q");
    struct pty *pty = expect(pty_gridrogue("level.ini", "--new", "--text"), "Give up");
    press(pty, "\r", "Resumed at turn 2");
    quit(pty, "quit\r");

    pty = expect(pty_gridrogue("level.ini", "--new", "--text"), "Give up");
    press(pty, "Yes\rstatus\r", "turn=0 ");
    quit(pty, "quit\r");
}

TEST(a_finished_run_frees_its_slot_for_another)
{
    struct pty *pty = play_two_turns();
    press(pty, "ll>", "Victory");
    ck_assert_str_eq(shell("find .local -name '*.save'").out, "");
    press(pty, "r", "Turn 0");
    press(pty, "l", "Turn 1");
    quit(pty, "q");

    quit(expect(pty_gridrogue("level.ini"), "Resumed at turn 1"), "q");
    assert_contains(gridrogue("", "scores").out, "won         1      5");
}

TEST(a_second_copy_leaves_the_first_alone)
{
    struct pty *first = play_two_turns();
    struct pty *second = pty_gridrogue("level.ini");

    ck_assert_int_eq(pty_wait(second), 2);
    assert_contains(pty_screen(second), "Quit that one");
    pty_free(second);
    quit(first, "lq");
    quit(expect(pty_gridrogue("level.ini"), "Turn 3"), "q");
}

TEST(a_failure_to_save_is_shown_and_play_goes_on)
{
    write_file(".local", "");
    struct pty *pty = play_two_turns();
    press(pty, "m", "Cannot save to");
    pty_send(pty, "qq");
    ck_assert_int_eq(pty_wait(pty), 0);
    assert_lacks(pty_screen(pty), "is saved");
    assert_contains(pty_screen(pty), "gridrogue: Cannot save to");
    pty_free(pty);
}

TEST_EACH(messages_outlive_quitting_and_a_kill, 2)
{
    struct pty *pty = expect(pty_gridrogue(write_level("level.ini", "", "@(.>\n")), "Turn 0");
    press(pty, "ll", "Turn 2");
    pty_signal(pty, _i ? SIGKILL : SIGTERM);
    pty_wait(pty);
    pty_free(pty);

    pty = expect(pty_gridrogue("level.ini"), "Resumed");
    press(pty, "m", "Messages, by turn");
    assert_contains(pty_screen(pty), "You see an exit");
    assert_contains(pty_screen(pty), "You take a key");
    pty_free(pty);
}

TEST(a_puzzle_is_resumed_and_has_no_score)
{
    struct pty *pty = play_two_turns();
    press(pty, "?b", "The Doorway");
    press(pty, ".", "Turn 1");
    quit(pty, "\003");

    pty = expect(pty_gridrogue("level.ini"), "Turn 2");
    press(pty, "?b", "Resumed at turn 1, in The Doorway");
    press(pty, "r", "Turn 0");
    quit(pty, "qq");
    ck_assert_str_eq(
        shell("ls .local/state/gridrogue/saves | wc -l; ls .local/state/gridrogue").out,
        "1\nrecordings\nsaves\n");
}

static const struct {
    const char *change, *level, *shown;
} renamings[] = {
    {"mv level.ini new.ini", "new.ini", "Resumed at turn 2"},
    {"mkdir new; mv level.ini new", "new/level.ini", "Resumed at turn 2"},
    {"mv level.ini new.ini; echo '; Edited' >>new.ini", "new.ini", "If this level was renamed"},
    {"cp level.ini new.ini; echo '; Another' >>level.ini", "new.ini", "If this level was renamed"},
    {"cp level.ini new.ini", "new.ini", "Turn 0"},
};

TEST_EACH(a_run_follows_its_level_through_a_rename_or_is_pointed_to, ROWS(renamings))
{
    quit(play_two_turns(), "q");
    shell(renamings[_i].change);
    quit(expect(pty_gridrogue(renamings[_i].level), renamings[_i].shown), "q");
    ck_assert_str_eq(shell("grep -l ' turn=2 ' .local/state/gridrogue/saves/* | wc -l").out, "1\n");
}

TEST(a_recording_does_not_say_where_its_level_is)
{
    quit(play_two_turns(), "q");
    ck_assert_str_eq(shell("cd .local/state/gridrogue; grep -rlF \"$HOME\" . | cut -d/ -f2").out,
                     "saves\n");
}

TEST(trying_out_a_level_stores_nothing)
{
    write_level("level.ini", "", "@...>\n");
    quit(expect(pty_gridrogue("level.ini", "--reload"), "Turn 0"), "llq");
    ck_assert_int_ne(access(".local", F_OK), 0);
}

TEST(a_replay_pauses_changes_speed_and_steps_both_ways)
{
    struct pty *pty = pty_gridrogue("replay", SOURCE_DIR "/tests/data/recording-1.rec");
    pty_expect(pty, "playing");
    pty_send(pty, "+++");
    pty_expect(pty, "Turn 13 of 13, finished");
    assert_contains(pty_screen(pty), "The Cellar");

    press(pty, ",", "paused x8");
    press(pty, "r", "Turn 0 of 13, paused");
    assert_contains(pty_screen(pty), "The Old Lodge");
    press(pty, "..", "Turn 1 of");
    assert_contains(pty_screen(pty), "You take");
    press(pty, LEFT LEFT, "Turn 0 of");
    assert_lacks(pty_screen(pty), "You take");
    assert_point(pty_cursor(pty), pty_find(pty, "@").x, pty_find(pty, "@").y);
    pty_send(pty, " ");
    pty_expect(pty, "finished");
    quit(pty, "q");
}
