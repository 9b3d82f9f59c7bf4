/* The real terminal: holds it and gives it back, waits on it, and sees to hangups and Ctrl-Z. */
#include "term/tty.h"

#include <errno.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "term/keyboard.h"
#include "term/renderer.h"
#include "term/rescue.h"
#include "term/terminfo.h"

/* How long the rest of a sequence may take to follow its Esc, unless ESCDELAY says otherwise. */
enum { SEQUENCE_MS = 25, LONGEST_SEQUENCE_MS = 10000 };

static const int handled_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

struct tty {
    gr_point size;
    struct renderer renderer;
    struct keyboard keyboard;
    int32_t sequence_ms;
    bool background_asked;
    struct sigaction handlers_before[GR_COUNT_OF(handled_signals)];
};

static bool is_open;
static volatile sig_atomic_t must_quit, must_suspend, must_resize;

/* ---- Output ---------------------------------------------------------------------------------- */

/* A terminal that has gone is noticed by the next wait. */
static void send_bytes(const char *bytes, size_t count)
{
    while (count > 0) {
        const ssize_t sent = write(STDOUT_FILENO, bytes, count);

        if (sent >= 0) {
            bytes += sent;
            count -= (size_t)sent;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, -1);
        } else if (errno != EINTR) {
            return;
        }
    }
}

static void send_string(const char *string)
{
    send_bytes(string, strlen(string));
}

/* Only a terminal in xterm's line reports the mouse, or its colours, when asked. */
static bool is_like_xterm(void)
{
    return gr_terminfo_is_standard() && *gr_terminfo_string("kmous");
}

gr_colour gr_tty_background(struct tty *tty)
{
    /* The Linux console has a mouse but few colours, and once printed the question. */
    if (!tty->background_asked && is_like_xterm() && tty->renderer.gamut.colours >= 16)
        send_string("\033]11;?\033\\");
    tty->background_asked = true;
    if (tty->keyboard.background != GR_COLOUR_PLAIN)
        return tty->keyboard.background;
    return tty->renderer.gamut.light ? GR_RGB(255, 255, 255) : GR_RGB(0, 0, 0);
}

void gr_tty_show(struct tty *tty, const gr_canvas *canvas)
{
    size_t count;

    if (must_quit)
        return;
    if (tty->keyboard.background != GR_COLOUR_PLAIN)
        tty->renderer.gamut.light = gr_colour_is_light(tty->keyboard.background);

    const char *bytes = gr_render(&tty->renderer, canvas, &count);
    send_bytes(bytes, count);
}

gr_point gr_tty_size(const struct tty *tty)
{
    return tty->size;
}

int32_t gr_tty_colours(const struct tty *tty)
{
    return tty->renderer.gamut.colours;
}

unsigned gr_tty_emphases(const struct tty *tty)
{
    return tty->renderer.dialect.without_colour;
}

/* ---- Holding the terminal -------------------------------------------------------------------- */

/*
 * Asks for every movement of the mouse (1003), reported in decimal (1006), and for marks round
 * pasted text (2004), or asks for no more. A terminal that speaks ECMA-48 ignores modes that it
 * lacks.
 */
static void request_reports(FILE *out, bool wanted)
{
    if (is_like_xterm())
        fputs(wanted ? "\033[?1003h\033[?1006h" : "\033[?1006l\033[?1003l", out);
    if (gr_terminfo_is_standard())
        fputs(wanted ? "\033[?2004h" : "\033[?2004l", out);
}

/* Notes how to give the terminal back, with the shell's prompt on the last row if need be. */
static void prepare_release(const struct tty *tty)
{
    /* Some terminals hide the cursor again on leaving their alternate screen. */
    static const char *const capabilities[] = {"sgr0", "el", "rmcup", "cnorm"};
    gr_strbuf reset;
    FILE *out = gr_strbuf_open(&reset);

    request_reports(out, false);
    fputs(gr_terminfo_move((gr_point){0, tty->size.y - 1}), out);
    for (size_t i = 0; i < GR_COUNT_OF(capabilities); i++)
        fputs(gr_terminfo_string(capabilities[i]), out);
    gr_rescue_set_reset(gr_strbuf_close(&reset));
    free(reset.text);
}

static void fit_window(struct tty *tty)
{
    enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24 };
    struct winsize window;

    must_resize = false;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0)
        tty->size = (gr_point){window.ws_col, window.ws_row};
    else
        tty->size = (gr_point){gr_terminfo_number("cols"), gr_terminfo_number("lines")};
    if (tty->size.x <= 0 || tty->size.y <= 0)
        tty->size = (gr_point){USUAL_WIDTH, USUAL_HEIGHT};
    gr_renderer_forget(&tty->renderer);
    prepare_release(tty);
}

static void hold(struct tty *tty)
{
    struct termios modes;
    gr_strbuf start;

    /* In the background, this stops the job, until `fg` has put the shell's modes back. */
    fflush(stdout);
    tcdrain(STDOUT_FILENO);
    fit_window(tty);
    tcgetattr(STDIN_FILENO, &modes);
    gr_rescue_arm(&modes);

    /* With flow control, Ctrl-S would freeze the screen while keys went on being played. */
    modes.c_iflag &= ~(tcflag_t)(ICRNL | IXON);
    modes.c_oflag &= ~(tcflag_t)(ONLCR | OCRNL | ONLRET);
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | IEXTEN);
    modes.c_lflag |= ISIG;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSADRAIN, &modes);

    FILE *out = gr_strbuf_open(&start);
    fputs(gr_terminfo_string("smcup"), out);
    request_reports(out, true);
    send_string(gr_strbuf_close(&start));
    free(start.text);
}

static void note_signal(int number)
{
    if (number == SIGWINCH)
        must_resize = true;
    else if (number == SIGTSTP)
        must_suspend = true;
    else
        must_quit = true;
}

static void suspend(struct tty *tty)
{
    const struct sigaction stopping = {.sa_handler = SIG_DFL};
    struct sigaction noting;

    must_suspend = tty->keyboard.pasting = false;
    gr_rescue_release();
    sigaction(SIGTSTP, &stopping, &noting);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &noting, NULL);

    /* A job that is killed while it is stopped wakes in the background, and must keep off. */
    if (!must_quit)
        hold(tty);
}

/* Opens the terminfo entry, or returns why the terminal will not do. */
static const char *find_fault(void)
{
    if (is_open)
        return "the terminal is already open";
    /* A map that was read from standard input has used that up. */
    if (feof(stdin) && !freopen("/dev/tty", "r", stdin))
        return "there is no terminal to read keys from";
    if (!isatty(STDIN_FILENO))
        return "standard input is not a terminal";
    if (!isatty(STDOUT_FILENO))
        return "standard output is not a terminal";
    if (!gr_terminfo_open())
        return "TERM does not name a known terminal; try TERM=xterm-256color";
    if (*gr_terminfo_string("cup"))
        return NULL;
    gr_terminfo_close();
    return "this terminal cannot move its cursor";
}

static int32_t sequence_ms(void)
{
    const char *chosen = getenv("ESCDELAY");
    uint64_t ms;

    return chosen && gr_parse_unsigned(chosen, &ms)
               ? (int32_t)GR_MIN(ms, (uint64_t)LONGEST_SEQUENCE_MS)
               : SEQUENCE_MS;
}

struct tty *gr_tty_open(const char **fault)
{
    const struct sigaction noting = {.sa_handler = note_signal, .sa_flags = SA_RESTART};

    if ((*fault = find_fault()) != NULL)
        return NULL;

    struct tty *tty = gr_allocate(1, sizeof *tty);
    is_open = true;
    setlocale(LC_CTYPE, "");
    tty->renderer = (struct renderer){gr_dialect_read(), .gamut = gr_terminfo_gamut()};
    tty->sequence_ms = sequence_ms();
    gr_keyboard_list_keys(&tty->keyboard, gr_terminfo_string);
    for (size_t i = 0; i < GR_COUNT_OF(handled_signals); i++)
        sigaction(handled_signals[i], &noting, &tty->handlers_before[i]);
    hold(tty);
    return tty;
}

void gr_tty_close(struct tty *tty)
{
    gr_rescue_release();

    /* A hangup often comes twice, and the second must not cut short the saving that follows. */
    for (size_t i = 0; i < GR_COUNT_OF(handled_signals) && !must_quit; i++)
        sigaction(handled_signals[i], &tty->handlers_before[i], NULL);
    gr_renderer_free(&tty->renderer);
    gr_terminfo_close();
    is_open = false;
    free(tty);
}

/* ---- Input ----------------------------------------------------------------------------------- */

static bool signalled(void)
{
    return must_quit || must_suspend || must_resize;
}

/*
 * Leaves in `files`, all of which are below `limit`, those that can be read. Signals are blocked
 * from the look at their flags until pselect sleeps, so that none is missed.
 */
static void sleep_on(fd_set *files, int limit, int32_t timeout_ms)
{
    const struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    sigset_t blocked, before;

    sigemptyset(&blocked);
    for (size_t i = 0; i < GR_COUNT_OF(handled_signals); i++)
        sigaddset(&blocked, handled_signals[i]);
    sigprocmask(SIG_BLOCK, &blocked, &before);
    /* After any other failure, a read of the terminal finds out whether it has gone. */
    if (signalled() ||
        (pselect(limit, files, NULL, NULL, timeout_ms < 0 ? NULL : &timeout, &before) < 0 &&
         errno == EINTR))
        FD_ZERO(files);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

/* Reads what arrives within the time. Returns whether `other`, which may be -1, can be read. */
static bool receive(struct tty *tty, int32_t timeout_ms, int other)
{
    struct keyboard *keyboard = &tty->keyboard;
    const bool watching = other >= 0 && other < FD_SETSIZE;
    fd_set files;

    FD_ZERO(&files);
    FD_SET(STDIN_FILENO, &files);
    if (watching)
        FD_SET(other, &files);
    sleep_on(&files, (watching ? other : STDIN_FILENO) + 1, timeout_ms);
    gr_keyboard_expire(keyboard, gr_clock_ms());

    const size_t room = KEYBOARD_BYTES - GR_MIN(keyboard->count, (size_t)KEYBOARD_BYTES);
    if (FD_ISSET(STDIN_FILENO, &files) && room > 0) {
        const ssize_t count = read(STDIN_FILENO, keyboard->bytes + keyboard->count, room);

        if (count > 0)
            keyboard->count += (size_t)count;
        else if (count == 0 || errno != EAGAIN)
            must_quit = true; /* the terminal has gone, whether or not SIGHUP says so */
    }
    return watching && FD_ISSET(other, &files);
}

/* Takes the first input, giving the rest of an unfinished sequence a moment to arrive. */
static bool take_input(struct tty *tty, gr_input *input)
{
    struct keyboard *keyboard = &tty->keyboard;
    bool final = false, taken;

    while (!(taken = gr_keyboard_take(keyboard, final, input)) && !final && keyboard->count > 0 &&
           !keyboard->pasting && !signalled()) {
        const size_t count_before = keyboard->count;

        receive(tty, tty->sequence_ms, -1);
        final = keyboard->count == count_before && !signalled();
    }
    if (taken || keyboard->count > 0)
        gr_keyboard_note_stall(keyboard, taken, gr_clock_ms());
    return taken;
}

gr_input gr_tty_wait(struct tty *tty, int32_t timeout_ms, int watched)
{
    gr_input input;

    if (!signalled() && take_input(tty, &input))
        return input;

    const bool file_ready = receive(tty, timeout_ms, watched);

    if (must_suspend && !must_quit) {
        suspend(tty);
        must_resize = true; /* a stopped job is not told of a resize */
    }
    if (must_quit)
        return (gr_input){.type = GR_INPUT_QUIT};
    if (must_resize) {
        fit_window(tty);
        return (gr_input){.type = GR_INPUT_REDRAW};
    }
    if (file_ready)
        return (gr_input){.type = GR_INPUT_FILE};
    take_input(tty, &input);
    return input;
}

bool gr_tty_pending(struct tty *tty)
{
    receive(tty, 0, -1);
    return must_quit || must_suspend || gr_keyboard_has_key(&tty->keyboard);
}
