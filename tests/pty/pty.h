/*
 * Drives the real program through a pseudo-terminal, and reads its screen through libvterm.
 *
 * Nothing here sleeps. Each wait fails the test, showing the screen, if it lasts for seconds. Tests
 * in this folder are built only where libvterm is installed.
 */
#ifndef TESTS_PTY_PTY_H
#define TESTS_PTY_PTY_H

#include <sys/types.h>
#include <vterm.h>

#include "gridrogue.h"

#define ESC "\033"
#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

struct pty;

/*
 * Starts the program as a shell's foreground job, on 80 by 24 cells. It inherits the environment,
 * with TERM=xterm-256color unless the test has set PTY_TERM, and COLORTERM as PTY_COLORTERM.
 * PTY_PROGRAM names another program to start. `arguments` ends with NULL.
 */
struct pty *pty_start(const char *const *arguments);
#define pty_gridrogue(...) pty_start((const char *const[]){__VA_ARGS__, NULL})

/* Kills the program, if it is still running. */
void pty_free(struct pty *pty);

void pty_send(struct pty *pty, const char *keys);
void pty_hover(struct pty *pty, gr_point at);
void pty_click(struct pty *pty, gr_point at);
void pty_resize(struct pty *pty, int width, int height);
void pty_signal(struct pty *pty, int signal);

/* Closes the terminal, as closing its window does. */
void pty_hang_up(struct pty *pty);

/* Types Ctrl-Z and waits until the program has stopped; and does what `fg` does. */
void pty_suspend(struct pty *pty);
void pty_resume(struct pty *pty);

/* Each waits until the screen shows the text, or no longer does. */
void pty_expect(struct pty *pty, const char *text);
void pty_expect_gone(struct pty *pty, const char *text);

/* Waits until the program has dealt with all that was sent, and is waiting for more. */
void pty_settle(struct pty *pty);

/* Waits for the program to end. Returns its exit status, or 128 and the signal. */
int pty_wait(struct pty *pty);

/* The screen as of the last wait, a line for each row. It lasts until the next call. */
const char *pty_screen(struct pty *pty);

/* Where text first stands on the screen. The test fails if it is not there. */
gr_point pty_find(struct pty *pty, const char *text);

struct pty_cell {
    uint32_t character;
    int foreground, background; /* an index into the palette, a GR_RGB, or -1 for the default */
    bool bold, reverse, underline;
};

/* One of libvterm's colours, as a pty_cell gives it. */
int pty_ink(const VTermColor *colour);

struct pty_cell pty_cell(const struct pty *pty, gr_point at);
gr_point pty_cursor(const struct pty *pty);
bool pty_shows_cursor(const struct pty *pty);

/* How many bytes the program has sent. */
size_t pty_bytes(const struct pty *pty);

/* Whether the program is asleep, with no timer set to wake it. */
bool pty_is_idle(const struct pty *pty);

/* Whether the terminal is reporting mouse movements. */
bool pty_reports_mouse(const struct pty *pty);

/* Fails unless the line settings, screen, cursor and mouse modes are as they were at the start. */
void pty_assert_restored(struct pty *pty);

#endif
