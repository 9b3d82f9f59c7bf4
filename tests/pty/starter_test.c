/* The starter, on a real terminal. */
#include <signal.h>
#include <stdlib.h>

#include "pty/pty.h"
#include "support/kit_program.h"
#include "support/program.h"
#include "support/test.h"

TEST(the_starter_resumes_where_it_was_killed)
{
    shell("cp \"$SOURCE\"/src/starter/starter.* .");
    build_kit_program("starter");
    setenv("PTY_PROGRAM", "./starter", 1);
    struct pty *pty = pty_gridrogue(NULL);

    pty_expect(pty, "Turn 0");
    pty_send(pty, RIGHT RIGHT UP);
    pty_expect(pty, "Torches 2  Turn 3");
    pty_signal(pty, SIGKILL);
    pty_wait(pty);
    pty_free(pty);

    pty = pty_gridrogue(NULL);
    pty_expect(pty, "Torches 2  Turn 3");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
