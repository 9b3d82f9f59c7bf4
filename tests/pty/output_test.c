/* What the commands that print do differently on a terminal: colour, progress and Ctrl-C. */
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "pty/pty.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(the_route_is_coloured_and_the_colour_ends_with_it)
{
    struct pty *pty = pty_gridrogue("path", write_file("a.txt", "@..>."));

    ck_assert_int_eq(pty_wait(pty), 0);
    ck_assert_int_ne(pty_cell(pty, pty_find(pty, "**")).foreground, -1);
    ck_assert_int_eq(pty_cell(pty, pty_find(pty, ".")).foreground, -1);
    pty_free(pty);
}

TEST_EACH(the_field_is_a_heat_map_unless_no_color_is_set, 2)
{
    setenv("NO_COLOR", _i ? "1" : "", 1);
    struct pty *pty = pty_gridrogue("path", write_file("a.txt", "@......>"), "--field");

    ck_assert_int_eq(pty_wait(pty), 0);
    const int near = pty_cell(pty, pty_find(pty, "1")).background;
    const int far = pty_cell(pty, pty_find(pty, "6")).background;
    ck_assert(_i ? near == -1 && far == -1 : near != -1 && far != -1 && near != far);
    pty_free(pty);
}

/* Nothing ever writes to the named pipe, so reading it lasts until it is interrupted. */
TEST(long_work_shows_progress_which_ctrl_c_clears)
{
    ck_assert_int_eq(mkfifo("slow.txt", 0600), 0);
    struct pty *pty = pty_gridrogue("show", "slow.txt");

    pty_expect(pty, "Reading");
    pty_signal(pty, SIGINT);
    ck_assert_int_eq(pty_wait(pty), 128 + SIGINT);
    assert_lacks(pty_screen(pty), "Reading");
    pty_free(pty);
}
