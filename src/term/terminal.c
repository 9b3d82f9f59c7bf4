/* The real terminal: the one caller of curses, and the one to see to hangups and Ctrl-Z. */
#include "gridrogue/kit.h"

#include <curses.h>
#include <errno.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

#include "term/keyboard.h"
#include "term/palette.h"
#include "term/rescue.h"

/* How long the rest of a sequence may take to follow its Esc, unless ESCDELAY says otherwise. */
enum { SEQUENCE_MS = 25, LONGEST_SEQUENCE_MS = 10000 };

static const int handled_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

struct pen {
    short pair;
    uint8_t emphasis;
};

struct gr_terminal {
    SCREEN *screen;
    gr_canvas canvas;
    struct pen pens[GR_TINT_COUNT][GR_COLOUR_COUNT];
    struct sigaction handlers_before[GR_COUNT_OF(handled_signals)];
    int watched;
    struct keyboard keyboard;
    int32_t sequence_ms;
};

static volatile sig_atomic_t must_quit, must_suspend, must_resize;

/* ---- Holding the terminal -------------------------------------------------------------------- */

/*
 * Curses cannot ask for every movement of the mouse (1003), reported in decimal (1006), nor for
 * marks round pasted text (2004). A terminal that speaks ECMA-48 ignores modes that it lacks.
 */
static void request_reports(FILE *out, bool wanted)
{
    if (key_mouse)
        fputs(wanted ? "\033[?1003h\033[?1006h" : "\033[?1006l\033[?1003l", out);
    if (cursor_address && strncmp(cursor_address, "\033[", 2) == 0)
        fputs(wanted ? "\033[?2004h" : "\033[?2004l", out);
    fflush(out);
}

static void prepare_rescue(void)
{
    const char *const capabilities[] = {exit_attribute_mode, orig_pair, exit_ca_mode,
                                        cursor_normal};
    gr_strbuf reset;
    FILE *out = gr_strbuf_open(&reset);

    request_reports(out, false);
    /* A $ starts a request for a pause, which nothing needs at the very end. */
    for (size_t i = 0; i < GR_COUNT_OF(capabilities); i++)
        if (capabilities[i])
            fwrite(capabilities[i], 1, strcspn(capabilities[i], "$"), out);
    rescue_prepare(gr_strbuf_close(&reset));
    free(reset.text);
}

static void hold(void)
{
    rescue_set_owned(true);
    refresh();
    request_reports(stdout, true);
}

static void release(void)
{
    if (rescue_is_owned()) {
        request_reports(stdout, false);
        flushinp(); /* or the shell would be handed the last mouse reports */
        endwin();
        /* Some terminals hide the cursor again on leaving their alternate screen. */
        if (cursor_normal)
            putp(cursor_normal);
        fflush(stdout);
        clearerr(stdout); /* a terminal that has gone is not a failure to print results */
    }
    rescue_set_owned(false);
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

/* This comes before curses starts, which then installs no handlers of its own. */
static void handle_signals(gr_terminal *terminal)
{
    const struct sigaction noting = {.sa_handler = note_signal, .sa_flags = SA_RESTART};

    for (size_t i = 0; i < GR_COUNT_OF(handled_signals); i++)
        sigaction(handled_signals[i], &noting, &terminal->handlers_before[i]);
}

static void suspend(gr_terminal *terminal)
{
    const struct sigaction stopping = {.sa_handler = SIG_DFL};
    struct sigaction noting;

    must_suspend = terminal->keyboard.pasting = false;
    release();
    sigaction(SIGTSTP, &stopping, &noting);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &noting, NULL);

    /* A job that is killed while it is stopped wakes in the background, and must keep off. */
    if (!must_quit) {
        def_shell_mode();
        prepare_rescue();
        hold();
    }
}

static void fit_window(void)
{
    struct winsize size;

    must_resize = false;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clear();
}

static bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return !refusal || !*refusal;
}

int gr_terminal_colours(void)
{
    int found;

    if (!wants_colour() || !isatty(STDOUT_FILENO) || setupterm(NULL, STDOUT_FILENO, &found) != OK)
        return 0;
    const int colours = max_colors;
    del_curterm(cur_term);
    return colours < 8 ? 0 : colours;
}

static void choose_pens(gr_terminal *terminal)
{
    const bool coloured =
        wants_colour() && has_colors() && start_color() == OK && use_default_colors() == OK;

    for (gr_tint tint = 0; tint < GR_TINT_COUNT; tint++) {
        for (gr_colour colour = 0; colour < GR_COLOUR_COUNT; colour++) {
            const struct ink ink = palette_ink(colour, tint, coloured ? COLORS : 0);
            struct pen *pen = &terminal->pens[tint][colour];

            pen->emphasis = ink.emphasis;
            if (ink.foreground != DEFAULT_INK)
                pen->pair = (short)alloc_pair(ink.foreground, ink.background);
        }
    }
}

/* Starts curses, or returns why it cannot. */
static const char *start_curses(gr_terminal *terminal)
{
    /* A map that was read from standard input has used that up. */
    if (feof(stdin) && !freopen("/dev/tty", "r", stdin))
        return "there is no terminal to read keys from";
    if (!isatty(STDIN_FILENO))
        return "standard input is not a terminal";
    if (!isatty(STDOUT_FILENO))
        return "standard output is not a terminal";

    /* It is looked up apart, as newterm leaks if it fails and takes the screen if it does not. */
    int found;
    if (setupterm(NULL, STDOUT_FILENO, &found) != OK)
        return "TERM does not name a known terminal; try TERM=xterm-256color";
    const bool addressable = cursor_address != NULL;
    prepare_rescue();

    del_curterm(cur_term);
    if (!addressable)
        return "this terminal cannot move its cursor";

    setlocale(LC_CTYPE, "");
    use_env(FALSE); /* LINES and COLUMNS go stale; the window knows its size */
    use_tioctl(TRUE);
    terminal->screen = newterm(NULL, stdout, stdin);
    return terminal->screen ? NULL : "curses cannot start";
}

static const char *terminfo_string(const char *capability)
{
    const char *string = tigetstr(capability);

    return (intptr_t)string == -1 ? NULL : string; /* -1 is for a name that it does not know */
}

static int32_t sequence_ms(void)
{
    const char *chosen = getenv("ESCDELAY");
    uint64_t ms;

    return chosen && gr_parse_unsigned(chosen, &ms)
               ? (int32_t)GR_MIN(ms, (uint64_t)LONGEST_SEQUENCE_MS)
               : SEQUENCE_MS;
}

gr_terminal *gr_terminal_open(const char *advice)
{
    gr_terminal *terminal = gr_allocate(1, sizeof *terminal);

    handle_signals(terminal);
    const char *fault = start_curses(terminal);
    if (fault) {
        gr_terminal_close(terminal);
        fprintf(stderr, "gridrogue: %s; %s\n", fault, advice);
        return NULL;
    }
    terminal->watched = -1;
    terminal->sequence_ms = sequence_ms();
    keyboard_list_keys(&terminal->keyboard, terminfo_string);
    cbreak();
    noecho();
    typeahead(-1);
    choose_pens(terminal);
    atexit(release);
    hold();
    return terminal;
}

void gr_terminal_close(gr_terminal *terminal)
{
    if (!terminal)
        return;
    release();
    if (terminal->screen)
        delscreen(terminal->screen);

    /* A hangup often comes twice, and the second must not cut short the saving that follows. */
    for (size_t i = 0; i < GR_COUNT_OF(handled_signals) && !must_quit; i++)
        sigaction(handled_signals[i], &terminal->handlers_before[i], NULL);
    gr_canvas_free(&terminal->canvas);
    free(terminal);
}

/* ---- Output ---------------------------------------------------------------------------------- */

gr_canvas *gr_terminal_canvas(gr_terminal *terminal)
{
    gr_canvas_reset(&terminal->canvas, COLS, LINES);
    return &terminal->canvas;
}

static cchar_t styled(const gr_terminal *terminal, const wchar_t *text, gr_style style)
{
    struct pen pen = terminal->pens[style.tint][style.colour];
    cchar_t result;

    pen.emphasis |= style.emphasis;
    if (pen.emphasis & GR_BOLD)
        pen.emphasis &= (uint8_t)~GR_DIM;

    const attr_t attributes = (pen.emphasis & GR_BOLD ? A_BOLD : 0) |
                              (pen.emphasis & GR_DIM ? A_DIM : 0) |
                              (pen.emphasis & GR_REVERSE ? A_REVERSE : 0) |
                              (pen.emphasis & GR_UNDERLINE ? A_UNDERLINE : 0);
    setcchar(&result, text, attributes, pen.pair, NULL);
    return result;
}

/* Whether a cell looks the same in any foreground. */
static bool is_empty(const gr_canvas_cell *cell)
{
    return cell->character == ' ' && cell->style.tint == GR_TINT_NONE &&
           !(cell->style.emphasis & (GR_REVERSE | GR_UNDERLINE));
}

/* Fills `line` with a row as curses takes it, and returns its length. */
static int convert_row(const gr_terminal *terminal, int32_t y, cchar_t *line)
{
    const gr_canvas_cell *cells = gr_canvas_at(&terminal->canvas, (gr_point){0, y});
    int length = 0;

    for (int32_t x = 0; x < terminal->canvas.width;) {
        const gr_canvas_cell *cell = &cells[x];
        const int width = gr_character_width(cell->character);
        wchar_t text[1 + GR_CELL_MARKS + 1] = {(wchar_t)cell->character};

        /* Plain blanks can be erased cheaply, but one between words should not change pens. */
        if (is_empty(cell) && (x + 1 == terminal->canvas.width || is_empty(cell + 1))) {
            line[length++] = styled(terminal, text, GR_PLAIN);
        } else if (wcwidth(text[0]) == width) {
            for (size_t i = 0; i < GR_CELL_MARKS && wcwidth((wchar_t)cell->marks[i]) == 0; i++)
                text[i + 1] = (wchar_t)cell->marks[i];
            line[length++] = styled(terminal, text, cell->style);
        } else {
            text[0] = (unsigned char)palette_stand_in(cell->character);
            for (int i = 0; i < width; i++)
                line[length++] = styled(terminal, text, cell->style);
        }
        x += width;
    }
    return length;
}

/* Whether a cell is grey ground or wall, rather than the full stop of a grey sentence. */
static bool is_grey_map(const gr_canvas_cell *row, int32_t x)
{
    const gr_style style = row[x].style;

    return (row[x].character == '.' || row[x].character == '#') && style.colour == GR_COLOUR_GREY &&
           style.tint == GR_TINT_NONE && !(x > 0 && iswalnum(row[x - 1].character));
}

/*
 * As the player steps, ground fades behind, and ground and walls appear ahead. Curses sends row by
 * row, and so would change pens twice in each. Sending the grey first changes them twice in all.
 */
static void send_grey_map(const gr_terminal *terminal)
{
    for (int32_t y = 0; y < terminal->canvas.height; y++) {
        const gr_canvas_cell *row = gr_canvas_at(&terminal->canvas, (gr_point){0, y});

        for (int32_t x = 0; x < terminal->canvas.width; x++) {
            if (is_grey_map(row, x)) {
                const wchar_t text[] = {(wchar_t)row[x].character, 0};
                mvadd_wchnstr(y, x, (cchar_t[]){styled(terminal, text, row[x].style)}, 1);
            }
        }
    }
    leaveok(stdscr, TRUE);
    refresh();
}

void gr_terminal_show(gr_terminal *terminal)
{
    const gr_canvas *canvas = &terminal->canvas;

    if (must_quit)
        return;
    send_grey_map(terminal);
    cchar_t *line = gr_allocate((size_t)canvas->width + 1, sizeof *line);
    for (int32_t y = 0; y < canvas->height; y++)
        mvadd_wchnstr(y, 0, line, convert_row(terminal, y, line));
    free(line);

    leaveok(stdscr, !canvas->cursor_shown);
    if (canvas->cursor_shown)
        move(canvas->cursor.y, canvas->cursor.x);
    else
        curs_set(0);
    refresh();
    if (canvas->cursor_shown)
        curs_set(1);
}

/* ---- Input ----------------------------------------------------------------------------------- */

static bool signalled(void)
{
    return must_quit || must_suspend || must_resize;
}

/* Signals are blocked from the look at their flags until ppoll sleeps, so that none is missed. */
static void sleep_on(struct pollfd *files, nfds_t count, int32_t timeout_ms)
{
    const struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    sigset_t blocked, before;

    sigemptyset(&blocked);
    for (size_t i = 0; i < GR_COUNT_OF(handled_signals); i++)
        sigaddset(&blocked, handled_signals[i]);
    sigprocmask(SIG_BLOCK, &blocked, &before);
    if (!signalled())
        ppoll(files, count, timeout_ms < 0 ? NULL : &timeout, &before);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

/* Reads what arrives within the time. Returns whether `other`, which may be -1, can be read. */
static bool receive(gr_terminal *terminal, int32_t timeout_ms, int other)
{
    struct keyboard *keyboard = &terminal->keyboard;

    struct pollfd files[] = {{STDIN_FILENO, POLLIN, 0}, {other, POLLIN, 0}};

    sleep_on(files, GR_COUNT_OF(files), timeout_ms);
    keyboard_expire(keyboard, gr_clock_ms());

    const size_t room = KEYBOARD_BYTES - GR_MIN(keyboard->count, (size_t)KEYBOARD_BYTES);
    if (files[0].revents && room > 0) {
        const ssize_t count = read(STDIN_FILENO, keyboard->bytes + keyboard->count, room);

        if (count > 0)
            keyboard->count += (size_t)count;
        else if (count == 0 || errno != EAGAIN)
            must_quit = true; /* the terminal has gone, whether or not SIGHUP says so */
    }
    return files[1].revents != 0;
}

/* Takes the first input, giving the rest of an unfinished sequence a moment to arrive. */
static bool take_input(gr_terminal *terminal, gr_input *input)
{
    struct keyboard *keyboard = &terminal->keyboard;
    bool final = false, taken;

    while (!(taken = keyboard_take(keyboard, final, input)) && !final && keyboard->count > 0 &&
           !keyboard->pasting && !signalled()) {
        const size_t count_before = keyboard->count;

        receive(terminal, terminal->sequence_ms, -1);
        final = keyboard->count == count_before && !signalled();
    }
    if (taken || keyboard->count > 0)
        keyboard_note_stall(keyboard, taken, gr_clock_ms());
    return taken;
}

gr_input gr_terminal_wait(gr_terminal *terminal, int32_t timeout_ms)
{
    gr_input input;

    if (!signalled() && take_input(terminal, &input))
        return input;

    const bool file_ready = receive(terminal, timeout_ms, terminal->watched);

    if (must_suspend && !must_quit) {
        suspend(terminal);
        must_resize = true; /* a stopped job is not told of a resize */
    }
    if (must_quit)
        return (gr_input){.type = GR_INPUT_QUIT};
    if (must_resize) {
        fit_window();
        return (gr_input){.type = GR_INPUT_REDRAW};
    }
    if (file_ready)
        return (gr_input){.type = GR_INPUT_FILE};
    take_input(terminal, &input);
    return input;
}

bool gr_terminal_pending(gr_terminal *terminal)
{
    receive(terminal, 0, -1);
    return must_quit || must_suspend || keyboard_has_key(&terminal->keyboard);
}

void gr_terminal_watch(gr_terminal *terminal, int descriptor)
{
    terminal->watched = descriptor;
}
