/* What must hold of every screen, on every terminal. */
#include <signal.h>
#include <stdlib.h>

#include "gridrogue/kit.h"
#include "pty/screens.h"
#include "support/scratch.h"
#include "support/test.h"

/* A test of each screen with each row of a table. */
#define TEST_EACH_SCREEN_WITH(name, table) TEST_EACH(name, ROWS(screens) * ROWS(table))
#define SCREEN (&screens[(size_t)_i % ROWS(screens)])
#define ROW_OF(table) ((table)[(size_t)_i / ROWS(screens)])

static struct pty *reach(const struct screen *screen)
{
    write_file("level.ini", screen->level ? screen->level : usual_level);
    if (screen->prepare)
        screen->prepare();

    struct pty *pty = pty_start(screen->arguments);
    pty_settle(pty);
    pty_send(pty, screen->keys);
    pty_expect(pty, screen->text);
    pty_settle(pty);
    return pty;
}

struct snapshot {
    char *text;
    gr_point cursor;
};

static struct snapshot take_snapshot(struct pty *pty)
{
    return (struct snapshot){gr_copy_text(pty_screen(pty)), pty_cursor(pty)};
}

static void assert_unchanged_and_free(struct pty *pty, struct snapshot before)
{
    pty_settle(pty);
    ck_assert_msg(strcmp(pty_screen(pty), before.text) == 0, "%.1900s\nhas become\n%.1900s",
                  before.text, pty_screen(pty));
    if (pty_shows_cursor(pty))
        assert_point(pty_cursor(pty), before.cursor.x, before.cursor.y);
    free(before.text);
    pty_free(pty);
}

static void assert_ends_cleanly_and_free(struct pty *pty)
{
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}

TEST_EACH(a_screen_survives_any_size_and_comes_back, ROWS(screens))
{
    static const gr_point sizes[] = {{40, 12}, {20, 6}, {7, 3},   {2, 2},
                                     {1, 1},   {1, 30}, {100, 1}, {200, 60}};
    struct pty *pty = reach(SCREEN);
    const struct snapshot before = take_snapshot(pty);

    for (size_t i = 0; i < ROWS(sizes); i++) {
        pty_resize(pty, sizes[i].x, sizes[i].y);
        pty_settle(pty);
    }
    pty_expect(pty, SCREEN->text);
    pty_resize(pty, 80, 24);
    assert_unchanged_and_free(pty, before);
}

TEST_EACH(ctrl_z_gives_the_terminal_back_until_fg, ROWS(screens))
{
    struct pty *pty = reach(SCREEN);
    const struct snapshot before = take_snapshot(pty);

    for (int i = 0; i < 2; i++) {
        pty_suspend(pty);
        pty_assert_restored(pty);
        pty_resume(pty);
        pty_settle(pty);
        ck_assert(pty_reports_mouse(pty));
    }
    assert_unchanged_and_free(pty, before);
}

TEST_EACH(ctrl_c_quits_and_leaves_the_terminal_as_it_was, ROWS(screens))
{
    struct pty *pty = reach(SCREEN);

    pty_send(pty, "\003");
    assert_ends_cleanly_and_free(pty);
}

static const int ending_signals[] = {SIGTERM, SIGHUP};

TEST_EACH_SCREEN_WITH(a_signal_quits_and_leaves_the_terminal_as_it_was, ending_signals)
{
    struct pty *pty = reach(SCREEN);

    pty_signal(pty, ROW_OF(ending_signals));
    assert_ends_cleanly_and_free(pty);
}

TEST_EACH(a_stopped_job_can_be_killed, ROWS(screens))
{
    struct pty *pty = reach(SCREEN);

    pty_suspend(pty);
    pty_signal(pty, SIGTERM);
    pty_resume(pty);
    assert_ends_cleanly_and_free(pty);
}

TEST_EACH(a_closed_terminal_ends_the_program_even_without_sighup, ROWS(screens))
{
    struct pty *pty = reach(SCREEN);

    pty_hang_up(pty);
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);
}

static const struct {
    const char *term, *variable, *value;
    int highest_colour; /* -1 for none */
} terminals[] = {
    {"xterm-256color", "NO_COLOR", "", 255},
    {"xterm-256color", "NO_COLOR", "1", -1},
    /* Under xterm, curses would repeat ASCII with REP, which libvterm 0.1 wraps too early. */
    {"tmux-256color", "LC_ALL", "C", 255},
    {"xterm-256color", "COLUMNS", "20", 255},
    {"tmux-256color", "NO_COLOR", "", 255},
    {"screen", "NO_COLOR", "", 7},
    {"linux", "NO_COLOR", "", 7},
    {"vt100", "LC_ALL", "C", -1},
    {"vt100", "NO_COLOR", "", -1},
};

/* A wall is a blank or a half block on a background, and elsewhere may be a # or reversed. */
static bool is_same_wall(struct pty_cell cell, struct pty_cell usual)
{
    return usual.background != -1 && (usual.character == ' ' || usual.character == U'▀') &&
           (cell.character == '#' || (cell.character == ' ' && cell.reverse));
}

static void assert_cell_matches(struct pty_cell cell, struct pty_cell usual, int highest_colour,
                                bool ascii)
{
    require(cell.foreground <= highest_colour && cell.background <= highest_colour,
            "a colour that the terminal lacks: %d on %d", cell.foreground, cell.background);
    if (is_same_wall(cell, usual))
        return;
    if (ascii && usual.character > '~')
        require(cell.character <= '~', "U+%04X is not ASCII", cell.character);
    else
        require(cell.character == usual.character, "U+%04X should be U+%04X", cell.character,
                usual.character);
}

/* No character is left out for want of colour, and ASCII stand-ins keep the layout. */
TEST_EACH_SCREEN_WITH(every_terminal_shows_the_same_characters, terminals)
{
    const bool ascii = strcmp(ROW_OF(terminals).variable, "LC_ALL") == 0;
    struct pty *usual = reach(SCREEN);

    scratch_enter();
    setenv("PTY_TERM", ROW_OF(terminals).term, 1);
    setenv(ROW_OF(terminals).variable, ROW_OF(terminals).value, 1);
    struct pty *pty = reach(SCREEN);

    for (gr_point at = {0, 0}; at.y < 24; at.y++)
        for (at.x = 0; at.x < 80; at.x++)
            assert_cell_matches(pty_cell(pty, at), pty_cell(usual, at),
                                ROW_OF(terminals).highest_colour, ascii);
    pty_free(usual);
    pty_send(pty, "\003");
    assert_ends_cleanly_and_free(pty);
}

TEST_EACH(an_unknown_sequence_does_nothing, ROWS(screens))
{
    struct pty *pty = reach(SCREEN);
    const struct snapshot before = take_snapshot(pty);

    pty_send(pty, ESC "[99;7q" ESC "[?1;2c" ESC "]11;rgb:0/0/0\a" ESC "[I");
    assert_unchanged_and_free(pty, before);
}

static void drop_last_row(char *screen)
{
    char *end = screen + strlen(screen);

    while (end > screen && end[-1] == '\n')
        *--end = '\0';
    while (end > screen && end[-1] != '\n')
        *--end = '\0';
}

/* The last row is where the game says that a key did nothing. */
TEST_EACH(a_window_managers_key_changes_only_the_last_row, ROWS(screens))
{
    struct pty *pty = reach(SCREEN);
    char *before = gr_copy_text(pty_screen(pty));

    pty_send(pty, ESC "OP" ESC "[[B" ESC "[24~" ESC "[1;5C" ESC "q");
    pty_settle(pty);

    char *after = gr_copy_text(pty_screen(pty));
    drop_last_row(before);
    drop_last_row(after);
    ck_assert_msg(strcmp(before, after) == 0, "%.1900s\nhas become\n%.1900s", before, after);
    free(before);
    free(after);
    pty_free(pty);
}

TEST_EACH(escape_needs_no_second_key, ROWS(screens))
{
    struct pty *pty = reach(SCREEN);

    pty_send(pty, ESC);
    pty_settle(pty);
    ck_assert_int_eq(strstr(pty_screen(pty), SCREEN->text) == NULL, SCREEN->escape_leaves);
    pty_free(pty);
}

TEST_EACH(a_still_screen_sleeps_until_something_happens, ROWS(screens))
{
    struct pty *pty = reach(SCREEN);

    ck_assert(pty_is_idle(pty));
    pty_free(pty);
}

static const struct {
    const char *term, *reason;
} unusable[] = {
    {"dumb", "cannot move its cursor"},
    {"no-such-terminal", "TERM does not name"},
    {"", "TERM does not name"},
};

TEST_EACH_SCREEN_WITH(an_unusable_terminal_is_refused_with_advice, unusable)
{
    write_file("level.ini", SCREEN->level ? SCREEN->level : usual_level);
    if (SCREEN->prepare)
        SCREEN->prepare();
    setenv("PTY_TERM", ROW_OF(unusable).term, 1);
    struct pty *pty = pty_start(SCREEN->arguments);

    pty_resize(pty, 200, 24);
    ck_assert_int_eq(pty_wait(pty), 2);
    assert_contains(pty_screen(pty), ROW_OF(unusable).reason);
    if (strcmp(SCREEN->arguments[0], "watch") != 0 && strcmp(SCREEN->arguments[0], "replay") != 0)
        assert_contains(pty_screen(pty), "--text");
    pty_assert_restored(pty);
    pty_free(pty);
}
