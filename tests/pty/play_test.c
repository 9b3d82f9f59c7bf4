/* The game on a terminal, from the first key to the last screen. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pty/pty.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

static struct pty *start(const char *sections, const char *rows)
{
    struct pty *pty = pty_gridrogue(write_level("level.ini", sections, rows));
    pty_expect(pty, "Turn 0");
    pty_settle(pty);
    return pty;
}

static void press(struct pty *pty, const char *keys, const char *then_shown)
{
    pty_send(pty, keys);
    pty_expect(pty, then_shown);
    pty_settle(pty);
}

static gr_point from_player(struct pty *pty, int32_t across, int32_t down)
{
    const gr_point player = pty_find(pty, "@");
    return (gr_point){player.x + across, player.y + down};
}

TEST(a_run_is_played_to_victory)
{
    write_level("below.ini", "[level]\nname = Below\noffers = 2\n", "@>\n");
    struct pty *pty = start(
        "[level]\nnext = below.ini\n[monster post]\nglyph = p\nhp = 4\nspeed = 0\n", "@.(#\n"
                                                                                     "#.##\n"
                                                                                     "#p=>\n");
    press(pty, "l" RIGHT, "You take a key.");
    press(pty, "4" DOWN "j", "1/4");
    assert_contains(pty_screen(pty), "p post");
    press(pty, "jjl", "You unlock the door");
    press(pty, ">", "You arrive.");
    press(pty, ">", "Choose an upgrade");
    pty_send(pty, "b\r");
    pty_expect_gone(pty, "Choose an upgrade");
    press(pty, "l>", "Victory");
    assert_contains(pty_screen(pty), "Escaped from Below, on turn 12.");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}

TEST(ctrl_s_does_not_freeze_the_screen_while_keys_play_on)
{
    struct pty *pty = start("", "@...>\n");
    press(pty, "\023l", "Turn 1");
    pty_free(pty);
}

TEST(a_death_can_be_stepped_back_through_and_another_run_started)
{
    struct pty *pty = start("[monster ogre]\nglyph = O\nhp = 99\ndamage = 7\n", ">@..O\n");
    press(pty, ".5.5.", "You died");
    assert_contains(pty_screen(pty), "Killed by an ogre on floor 1");
    press(pty, LEFT, "Health 0/20");
    press(pty, LEFT, "Health 6/20");
    press(pty, LEFT, "Health 13/20");
    press(pty, RIGHT RIGHT RIGHT, "You died");
    press(pty, "m", "Messages, by turn");
    press(pty, "q", "You died");
    press(pty, "r", "Turn 0");
    assert_contains(pty_screen(pty), "Health 20/20");
    pty_free(pty);
}

TEST(a_key_held_into_the_last_blow_leaves_the_ending_in_view)
{
    struct pty *pty = start("[monster ogre]\nglyph = O\nhp = 99\ndamage = 7\n", "O@>\n");
    press(pty, LEFT LEFT "hhhhhh", "You died");
    assert_contains(pty_screen(pty), "You died");
    press(pty, "lhh", "Health 6/20");
    pty_resize(pty, 20, 6);
    pty_settle(pty);
    ck_assert_uint_eq(pty_cell(pty, pty_cursor(pty)).character, '@');
    pty_free(pty);
}

TEST(a_held_key_stops_at_the_first_sight_of_a_hunter)
{
    struct pty *pty = start("[monster orc]\nlike = orc\nsenses = always\n", "@>..........o\n");
    press(pty, "..............................", "Let go of the key");
    assert_contains(pty_screen(pty), "Turn 4");
    press(pty, "5", "Turn 5");
    pty_free(pty);
}

TEST(a_fatal_step_is_taken_only_after_a_yes)
{
    struct pty *pty = start("[player]\nhp = 3\n", "^..\n.@^\n>..\n");
    press(pty, "l", "The trap would kill you there");
    press(pty, "n", "You stay where you are");
    press(pty, "y", "(Y/n)");
    press(pty, "y", "Turn 0");
    press(pty, "ly", "You died");
    pty_free(pty);
}

TEST(text_mode_asks_a_person_before_a_fatal_step_but_obeys_a_pipe)
{
    struct pty *pty =
        pty_gridrogue("--text", write_level("level.ini", "[player]\nhp = 3\n", ">@^\n"));
    press(pty, "e\n", "would kill you there");
    press(pty, "n\nstatus\n", "hp=3 state=playing");
    pty_free(pty);
    assert_contains(gridrogue("e status", "--text", "level.ini").out, "state=dead");
}

TEST(a_paste_is_never_played_and_an_unbound_key_is_answered)
{
    struct pty *pty = start("", "@...>\n");
    press(pty, ESC "[200~ll", "Pasted text is not played");
    press(pty, "llq" ESC "[20", "Turn 0");
    press(pty, "1~ж", "ж does nothing; ? lists the keys");
    press(pty, "l", "Turn 1");
    pty_free(pty);
}

/* The program is idle between the parts, so it has given up waiting for each. */
TEST_EACH(a_mouse_report_in_two_parts_is_not_played, 6)
{
    char report[] = ESC "[<35;6;6M";
    struct pty *pty = start("", ".....\n..@..\n....>\n");
    const char cut = report[_i + 1];

    report[_i + 1] = '\0';
    pty_send(pty, report);
    pty_settle(pty);
    report[_i + 1] = cut;
    pty_send(pty, &report[_i + 1]);
    press(pty, "ж", "does nothing");
    assert_contains(pty_screen(pty), "Turn 0");
    assert_lacks(pty_screen(pty), "M does nothing");
    pty_free(pty);
}

static const struct {
    const char *terminal, *keys, *shown;
} listed_keys[] = {
    {"rxvt", ESC "[c", "Turn 5"},  /* Shift-Right runs */
    {"linux", ESC "\t", "Turn 1"}, /* Shift-Tab */
};

TEST_EACH(the_keys_that_terminfo_lists_work, ROWS(listed_keys))
{
    setenv("PTY_TERM", listed_keys[_i].terminal, 1);
    shell("mkdir -p .config/gridrogue");
    write_file(".config/gridrogue/config.ini", "[keys]\nwait = Shift-Tab\n");
    struct pty *pty = start("", "@....>\n");
    press(pty, listed_keys[_i].keys, listed_keys[_i].shown);
    pty_free(pty);
}

static const int fatal_signals[] = {SIGALRM, SIGUSR1, SIGPIPE, SIGXCPU, SIGABRT};

TEST_EACH(a_fatal_signal_restores_the_terminal_and_loses_no_turn, ROWS(fatal_signals))
{
    struct pty *pty = start("", "@..>\n");
    press(pty, "l", "Turn 1");
    pty_signal(pty, fatal_signals[_i]);
    ck_assert_int_eq(pty_wait(pty), 128 + fatal_signals[_i]);
    pty_assert_restored(pty);
    pty_free(pty);

    pty = pty_gridrogue("level.ini");
    pty_expect(pty, "Resumed at turn 1");
    pty_free(pty);
}

TEST(a_key_that_steers_a_menu_is_no_entrys_letter)
{
    struct pty *pty =
        start("[player]\nitems = potion, dart, decoy, blink, spike, sleep, snare, gust, "
              "haste, smoke, map\n",
              "@.>\n");
    press(pty, "ijjk", "> b");
    assert_point(pty_cursor(pty), pty_find(pty, "> b").x, pty_find(pty, "> b").y);
    press(pty, "i", "Turn 0");
    press(pty, "il", "The world slows down");
    pty_free(pty);
}

TEST(a_held_key_does_not_stop_its_own_errand)
{
    struct pty *pty = start("", "@.>\n");
    press(pty, "zzz", "nothing comes");
    assert_lacks(pty_screen(pty), "a key was pressed");
    pty_free(pty);
}

TEST(the_keypad_and_rebound_keys_play)
{
    shell("mkdir -p .config/gridrogue");
    write_file(".config/gridrogue/config.ini", "[keys]\nwait = s\nthreats = none\n");
    struct pty *pty = start("", "@.\n.>\n");
    assert_contains(pty_screen(pty), "s wait  q quit");
    press(pty, "s" ESC "Os>", "Victory");
    assert_contains(pty_screen(pty), "on turn 3");
    pty_free(pty);
}

TEST(tab_visits_monsters_items_locks_and_exits_and_enter_strikes_a_neighbour)
{
    struct pty *pty = start("", ">.!g@.=\n");
    press(pty, "\t", "A goblin is");
    press(pty, "\t", "A healing potion.");
    press(pty, "\t", "Locked door.");
    press(pty, "\t", "Exit.");
    press(pty, "\t\r", "You hit the goblin");
    pty_free(pty);
}

TEST(a_stray_key_neither_ends_aiming_nor_spends_a_turn)
{
    struct pty *pty = start("[player]\nitems = dart\n", ">@.....g\n");
    press(pty, "ia.o\r", "You throw a dart.");
    assert_contains(pty_screen(pty), "Turn 1");
    pty_free(pty);
}

TEST(in_text_mode_a_typed_line_stands_alone)
{
    struct pty *pty = pty_gridrogue("--text", write_level("level.ini", "", "@..>\n"));
    pty_send(pty, "hurl dart e\nlook \nuse\ne status\n");
    pty_expect(pty, "turn=1 depth=1 x=1");
    assert_contains(pty_screen(pty), "After \"look\" comes a place");
    assert_contains(pty_screen(pty), "After \"use\" comes what to use");
    assert_lacks(pty_screen(pty), "\"dart\"");
    pty_free(pty);
}

TEST(the_campaign_starts_without_a_menu)
{
    struct pty *pty = pty_gridrogue("--seed", "42");
    pty_expect(pty, "Seed 42");
    press(pty, "l", "Turn 1");
    pty_free(pty);
}

TEST(the_mouse_names_a_room_shows_the_route_and_travels)
{
    struct pty *pty = start("[room nook]\nname = The Nook\nrect = 4,0,2,1\ndescription = Snug.\n"
                            "[room vault]\nname = Secret\nrect = 7,0,2,1\n",
                            "@.....+.>\n");
    const gr_point nook = from_player(pty, 4, 0);
    pty_hover(pty, from_player(pty, 7, 0));
    pty_expect(pty, "You have not seen that place.");
    assert_lacks(pty_screen(pty), "Secret");
    pty_hover(pty, nook);
    pty_expect(pty, "The Nook. Snug.");
    assert_contains(pty_screen(pty), "@∙∙∙.");
    pty_click(pty, nook);
    pty_expect(pty, "You arrive.");
    pty_settle(pty);
    assert_point(pty_cursor(pty), nook.x, nook.y);
    pty_free(pty);
}

TEST(the_real_cursor_rests_on_what_is_looked_at)
{
    struct pty *pty = start("", "@..!>\n");
    press(pty, "x\t", "A healing potion. It heals");
    assert_point(pty_cursor(pty), from_player(pty, 3, 0).x, from_player(pty, 3, 0).y);
    press(pty, "\r", "You take a healing potion.");
    pty_free(pty);
}

TEST(any_key_stops_explore_and_does_nothing_else)
{
    struct pty *pty = start("", ">@..................................................\n");
    press(pty, "oq", "as a key was pressed");
    assert_contains(pty_screen(pty), "Turn 1\n");
    pty_free(pty);
}

TEST(a_cancelled_aim_costs_nothing_and_a_confirmed_one_throws)
{
    struct pty *pty = start("[player]\nitems = dart 2\n", ">@....r\n");
    press(pty, "ia", "Aim the dart.");
    press(pty, ESC, "o explore");
    assert_contains(pty_screen(pty), "dart x2");
    assert_contains(pty_screen(pty), "Turn 0");
    press(pty, "ia\r", "You kill the rat.");
    pty_free(pty);
}

TEST(threats_are_shown_without_colour_too)
{
    setenv("NO_COLOR", "1", 1);
    struct pty *pty =
        start("[monster goblin]\nglyph = g\nlike = goblin\nsenses = always\n", ">@....g\n");
    press(pty, "t", "Threats are shown");
    ck_assert(pty_cell(pty, from_player(pty, 4, 0)).reverse);
    ck_assert(pty_cell(pty, from_player(pty, 2, 0)).underline);
    ck_assert(!pty_cell(pty, from_player(pty, 2, 0)).reverse);
    pty_free(pty);
}

TEST_EACH(effects_end_and_leave_the_program_idle_or_can_be_turned_off, 2)
{
    setenv("GRIDROGUE_EFFECTS", _i ? "no" : "", 1);
    struct pty *pty = start("[monster post]\nglyph = p\nhp = 30\nspeed = 0\n", ">@p\n");
    const gr_point post = from_player(pty, 1, 0);

    press(pty, ".", "Turn 1"); /* for the post to notice the player */
    const int at_rest = pty_cell(pty, post).background;
    pty_send(pty, "l");
    pty_expect(pty, "Turn 2");
    if (_i)
        ck_assert_int_eq(pty_cell(pty, post).background, at_rest);
    do
        pty_settle(pty);
    while (!pty_is_idle(pty));
    pty_settle(pty); /* to read the last frame */
    ck_assert_int_eq(pty_cell(pty, post).background, at_rest);
    pty_free(pty);
}

TEST(a_large_map_scrolls_and_no_size_hides_the_player)
{
    char rows[302] = "@";
    memset(rows + 1, '.', 298);
    memcpy(rows + 299, ">\n", 3);
    struct pty *pty = start("", rows);
    press(pty, "L", "where the way changes");
    static const gr_point sizes[] = {{80, 24}, {43, 9}, {10, 4}, {3, 2}, {1, 1}, {160, 50}};
    for (size_t i = 0; i < ROWS(sizes); i++) {
        pty_resize(pty, sizes[i].x, sizes[i].y);
        pty_settle(pty);
        ck_assert_uint_eq(pty_cell(pty, pty_cursor(pty)).character, '@');
    }
    pty_free(pty);
}

TEST(a_puzzle_is_started_from_help_and_quitting_it_returns_to_the_run)
{
    struct pty *pty = start("[level]\nname = Home\n", "@.>\n");
    press(pty, "l?b", "The Doorway");
    pty_expect(pty, "Turn 0");
    press(pty, "q", "Home");
    assert_contains(pty_screen(pty), "Turn 1");
    pty_free(pty);
}

TEST(a_saved_edit_is_shown_at_once_and_a_broken_one_keeps_the_level)
{
    struct pty *pty = pty_gridrogue("--reload", write_level("level.ini", "", "@...>\n"));
    pty_expect(pty, "At 0,0");
    press(pty, "l", "At 1,0");

    ck_assert_int_eq(rename(write_level("edit.tmp", "", "@.~~>\n"), "level.ini"), 0);
    pty_expect(pty, ".@~~>");
    write_level("level.ini", "[level]\nsigth = 3\n", "@...>\n");
    pty_expect(pty, "level.ini:2:1: error: ");
    press(pty, "l", "..@~>");
    write_level("level.ini", "", "@.#.>\n");
    pty_expect(pty, "At 0,0");
    pty_expect_gone(pty, "broken");
    pty_expect(pty, "no way to win on foot: the exit at 4,0 cannot be reached");
    pty_free(pty);
}

TEST(an_author_reveals_the_map_and_marks_a_rectangle)
{
    struct pty *pty = pty_gridrogue("--reload", write_level("level.ini", "", "@.#.>\n..#!.\n"));
    pty_expect(pty, "At 0,0");
    press(pty, "v", ".. !.");
    press(pty, "xllll j", "rect = 4, 0, 1, 2");
    write_file("notes.txt", "Another file's change leaves the mark alone.");
    pty_settle(pty);
    press(pty, "h ", "o explore");
    assert_contains(pty_screen(pty), "rect = 3, 0, 2, 2");
    pty_free(pty);
}

TEST(a_direction_typed_with_a_refused_move_is_no_step)
{
    struct pty *pty = pty_gridrogue(write_level("level.ini", "[player]\nbreath = 1\n", "@..>\n"));

    pty_expect(pty, "Turn 0");
    press(pty, "pl", "You stay where you are");
    press(pty, "6", "Turn 1");
    pty_free(pty);
}

TEST(in_ascii_footsteps_and_the_pursuer_have_signs_of_their_own)
{
    setenv("LC_ALL", "C", 1);
    setenv("PTY_TERM", "vt100", 1);
    struct pty *pty = start("[level]\nnemesis = ogre\nlead = 3\n[player]\nhearing = 12\n[monster "
                            "ogre]\nglyph = O\nspeed = 1\n"
                            "[monster snail]\nglyph = N\nspeed = 1\n",
                            ">@.\"\"..\"N\n");

    press(pty, "l6l6l", "Turn 5");
    pty_expect(pty, "2 heard nearby (6)");
    pty_expect(pty, ">9.\"\".@\"6");
    pty_free(pty);
}
