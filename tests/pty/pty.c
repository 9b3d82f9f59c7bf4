/* Drives the real program through a pseudo-terminal, and reads its screen through libvterm. */
#include "pty/pty.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vterm.h>

#include "gridrogue/kit.h"
#include "pty/job.h"
#include "support/test.h"
#include "ui/playback.h"

#define RIGHT_HALF ((uint32_t)-1) /* what libvterm holds after a wide character */

struct pty {
    struct job job;
    VTerm *vterm;
    VTermScreen *screen;
    char *text;
    size_t bytes;
    bool alternate_screen, cursor_hidden;
    int mouse_mode;
    bool stopped, ended;
    int status;
};

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct pty *pty = context;

    if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_hidden = !value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        pty->mouse_mode = value->number;
    return 1;
}

struct pty *pty_start(const char *const *arguments)
{
    enum { WIDTH = 80, HEIGHT = 24 };
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    const struct job job = job_start(arguments, WIDTH, HEIGHT);
    struct pty *pty = gr_allocate(1, sizeof *pty);

    pty->job = job;
    pty->vterm = vterm_new(HEIGHT, WIDTH);
    vterm_set_utf8(pty->vterm, 1);
    pty->screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_set_callbacks(pty->screen, &callbacks, pty);
    vterm_screen_enable_altscreen(pty->screen, 1);
    vterm_screen_reset(pty->screen, 1);
    return pty;
}

void pty_free(struct pty *pty)
{
    if (!pty->ended) {
        pty_signal(pty, SIGKILL);
        pty_wait(pty);
    }
    job_free(&pty->job);
    vterm_free(pty->vterm);
    free(pty->text);
    free(pty);
}

/* ---- Waiting --------------------------------------------------------------------------------- */

/* Takes in what the program draws, and news of it. Returns false if there was none in the time. */
static bool take_in(struct pty *pty, int timeout_ms)
{
    struct pollfd files[] = {{pty->job.master, POLLIN, 0}, {pty->job.news, POLLIN, 0}};
    char bytes[1 << 16];

    if (poll(files, ROWS(files), timeout_ms) <= 0)
        return false;
    if (files[0].revents) {
        const ssize_t count = read(pty->job.master, bytes, sizeof bytes);

        require(count > 0, "cannot read the terminal");
        pty->bytes += vterm_input_write(pty->vterm, bytes, (size_t)count);
    } else {
        require(read(pty->job.news, &pty->status, sizeof pty->status) > 0, "the shell has gone");
        pty->stopped = WIFSTOPPED(pty->status);
        pty->ended = !pty->stopped;
    }
    return true;
}

static void catch_up(struct pty *pty)
{
    while (take_in(pty, 0))
        continue;
}

typedef bool condition(struct pty *pty, const char *text);

/* Fails a little before Check would, so as to show the screen. */
static void wait_until(struct pty *pty, condition *holds, const char *what, const char *text)
{
    const int64_t deadline = gr_clock_ms() + (getenv("CK_TIMEOUT_MULTIPLIER") ? 12000 : 3000);

    while (!holds(pty, text)) {
        const bool over = pty->ended;

        require((take_in(pty, 1) || !over) && gr_clock_ms() < deadline,
                "%s waiting for %s%s:\n%.3500s", over ? "the program ended while" : "gave up", what,
                text, pty_screen(pty));
    }
}

static bool shows(struct pty *pty, const char *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

static bool lacks(struct pty *pty, const char *text)
{
    return !shows(pty, text);
}

static bool has_settled(struct pty *pty, const char *unused __attribute__((unused)))
{
    /* Output is looked for before and after, as the program also sleeps when it cannot write. */
    return !take_in(pty, 0) && (pty->ended || job_is_waiting(&pty->job)) && !take_in(pty, 0);
}

static bool has_stopped(struct pty *pty, const char *unused __attribute__((unused)))
{
    return pty->stopped;
}

static bool has_ended(struct pty *pty, const char *unused __attribute__((unused)))
{
    return pty->ended;
}

void pty_expect(struct pty *pty, const char *text)
{
    wait_until(pty, shows, "the text ", text);
}

void pty_expect_gone(struct pty *pty, const char *text)
{
    wait_until(pty, lacks, "the end of ", text);
}

void pty_settle(struct pty *pty)
{
    wait_until(pty, has_settled, "the program to settle", "");
}

int pty_wait(struct pty *pty)
{
    wait_until(pty, has_ended, "the program to end", "");
    catch_up(pty);
    return WIFEXITED(pty->status) ? WEXITSTATUS(pty->status) : 128 + WTERMSIG(pty->status);
}

/* ---- Acting ---------------------------------------------------------------------------------- */

static void type(struct pty *pty, const char *keys, size_t count)
{
    require(write(pty->job.master, keys, count) == (ssize_t)count, "cannot type");
}

/*
 * Esc is a key only if nothing follows it at once, and the program sets a timer to find that out.
 * On a screen that moves there is always a timer, so the wait for the last one has a limit.
 */
static void type_escape(struct pty *pty)
{
    enum { AMPLE_MS = 500 };

    pty_settle(pty);
    type(pty, ESC, 1);
    pty_settle(pty);
    for (int i = 0; i < AMPLE_MS && !pty->ended && !pty_is_idle(pty); i++)
        take_in(pty, 1);
}

void pty_send(struct pty *pty, const char *keys)
{
    const size_t count = strlen(keys);
    const bool ends_with_escape = count > 0 && keys[count - 1] == *ESC;

    type(pty, keys, count - ends_with_escape);
    if (ends_with_escape)
        type_escape(pty);
}

void pty_hover(struct pty *pty, gr_point at)
{
    dprintf(pty->job.master, ESC "[<35;%d;%dM", at.x + 1, at.y + 1);
}

void pty_click(struct pty *pty, gr_point at)
{
    dprintf(pty->job.master, ESC "[<0;%d;%dM" ESC "[<0;%d;%dm", at.x + 1, at.y + 1, at.x + 1,
            at.y + 1);
}

void pty_resize(struct pty *pty, int width, int height)
{
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};

    catch_up(pty);
    vterm_set_size(pty->vterm, height, width);
    require(ioctl(pty->job.master, TIOCSWINSZ, &size) == 0, "cannot resize the terminal");
}

void pty_signal(struct pty *pty, int signal)
{
    kill(pty->job.program, signal);
}

void pty_hang_up(struct pty *pty)
{
    job_close_terminal(&pty->job);
}

void pty_suspend(struct pty *pty)
{
    pty_send(pty, "\032");
    wait_until(pty, has_stopped, "the program to stop", "");
    catch_up(pty);
}

void pty_resume(struct pty *pty)
{
    pty->stopped = false;
    pty_signal(pty, SIGCONT);
}

/* ---- Looking --------------------------------------------------------------------------------- */

static VTermScreenCell cell_at(const struct pty *pty, gr_point at)
{
    VTermScreenCell cell = {0};

    require(vterm_screen_get_cell(pty->screen, (VTermPos){.row = at.y, .col = at.x}, &cell),
            "%d,%d is off the screen", at.x, at.y);
    return cell;
}

const char *pty_screen(struct pty *pty)
{
    int height, width;

    vterm_get_size(pty->vterm, &height, &width);
    free(pty->text);
    pty->text = gr_allocate((size_t)height * (size_t)(width + 1),
                            VTERM_MAX_CHARS_PER_CELL * sizeof(gr_utf8_bytes));

    char *end = pty->text;
    for (gr_point at = {0, 0}; at.y < height; at.y++) {
        for (at.x = 0; at.x < width; at.x++) {
            const VTermScreenCell cell = cell_at(pty, at);

            if (cell.chars[0] == 0)
                end = stpcpy(end, " ");
            for (size_t i = 0; i < ROWS(cell.chars) && cell.chars[i] && *cell.chars != RIGHT_HALF;
                 i++)
                end = stpcpy(end, gr_utf8_encode(cell.chars[i]).bytes);
        }
        while (end > pty->text && end[-1] == ' ')
            end--;
        end = stpcpy(end, "\n");
    }
    return pty->text;
}

gr_point pty_find(struct pty *pty, const char *text)
{
    const char *screen = pty_screen(pty), *found = strstr(screen, text);
    gr_point at = {0, 0};

    require(found, "no \"%s\" in:\n%.3500s", text, screen);
    while (screen < found) {
        const uint32_t character = gr_utf8_next(&screen);

        at = character == '\n' ? (gr_point){0, at.y + 1}
                               : (gr_point){at.x + gr_character_width(character), at.y};
    }
    return at;
}

int pty_ink(const VTermColor *colour)
{
    if (colour->type & VTERM_COLOR_DEFAULT_MASK)
        return -1;
    if (VTERM_COLOR_IS_INDEXED(colour))
        return colour->indexed.idx;
    return (int)GR_RGB(colour->rgb.red, colour->rgb.green, colour->rgb.blue);
}

struct pty_cell pty_cell(const struct pty *pty, gr_point at)
{
    const VTermScreenCell cell = cell_at(pty, at);

    return (struct pty_cell){
        .character = cell.chars[0] ? cell.chars[0] : ' ',
        .foreground = pty_ink(&cell.fg),
        .background = pty_ink(&cell.bg),
        .bold = cell.attrs.bold,
        .reverse = cell.attrs.reverse,
        .underline = cell.attrs.underline,
    };
}

gr_point pty_cursor(const struct pty *pty)
{
    VTermPos at;

    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &at);
    return (gr_point){at.col, at.row};
}

size_t pty_bytes(const struct pty *pty)
{
    return pty->bytes;
}

bool pty_shows_cursor(const struct pty *pty)
{
    return !pty->cursor_hidden;
}

bool pty_is_idle(const struct pty *pty)
{
    return job_is_idle(&pty->job);
}

bool pty_reports_mouse(const struct pty *pty)
{
    return pty->mouse_mode == VTERM_PROP_MOUSE_MOVE;
}

void pty_assert_restored(struct pty *pty)
{
    const struct termios *before = &pty->job.settings;
    struct termios now;

    catch_up(pty);
    ck_assert_int_eq(tcgetattr(pty->job.slave, &now), 0);
    ck_assert_msg(now.c_iflag == before->c_iflag && now.c_oflag == before->c_oflag &&
                      now.c_lflag == before->c_lflag && now.c_cflag == before->c_cflag &&
                      memcmp(now.c_cc, before->c_cc, sizeof now.c_cc) == 0,
                  "the line settings have changed");
    ck_assert_msg(!pty->alternate_screen, "the alternate screen is still in use");
    ck_assert_msg(!pty->cursor_hidden, "the cursor is still hidden");
    ck_assert_msg(pty->mouse_mode == VTERM_PROP_MOUSE_NONE, "the mouse is still reported");
}
