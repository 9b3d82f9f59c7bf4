/* Opens a real or a headless terminal, and passes each call on to it. */
#include "gridrogue/kit.h"

#include <string.h>

#include "term/headless.h"
#include "term/tty.h"

enum { LONGEST_SCRIPT_MIB = 1 };

struct gr_terminal {
    struct tty *tty; /* NULL if it is headless */
    struct headless headless;
    bool prints_last_screen;
    gr_canvas canvas;
    int watched;
};

static gr_terminal *terminal_new(gr_terminal parts)
{
    parts.watched = -1;
    return gr_copy_array(&parts, 1, sizeof parts);
}

gr_terminal *gr_terminal_open_headless(int32_t width, int32_t height)
{
    const gr_point size = {width, height};

    if (!gr_is_canvas_size(size))
        return NULL;
    return terminal_new((gr_terminal){.headless = gr_headless_start(size)});
}

/* False after saying what is wrong with it. */
static bool read_script(struct script *script)
{
    const size_t most = (size_t)LONGEST_SCRIPT_MIB << 20;
    char *text = gr_allocate(most + 2, 1), *unknown = NULL;
    const size_t count = fread(text, 1, most + 1, stdin);
    const bool usable = !ferror(stdin) && count <= most && strlen(text) == count;

    if (!usable)
        gr_print_complaint(stderr, "standard input must be a script of text, of at most %d MiB",
                           LONGEST_SCRIPT_MIB);
    else if ((unknown = gr_script_add(script, text + (strncmp(text, "\ufeff", 3) ? 0 : 3))) != NULL)
        gr_print_complaint(
            stderr, "\"%.40s\" in the script is not a key, or a word such as click:4,2", unknown);

    const bool read = usable && !unknown;
    free(unknown);
    free(text);
    return read;
}

static gr_terminal *open_scripted(const char *size_text)
{
    gr_point size;

    if (!gr_script_parse_size(size_text, &size)) {
        gr_print_complaint(stderr, "GRIDROGUE_HEADLESS must be a size from 1x1 to %dx%d",
                           GR_MAX_CANVAS_SIDE, GR_MAX_CANVAS_SIDE);
        return NULL;
    }

    gr_terminal *terminal = gr_terminal_open_headless(size.x, size.y);
    terminal->prints_last_screen = read_script(&terminal->headless.script);
    if (terminal->prints_last_screen)
        return terminal;
    gr_terminal_close(terminal);
    return NULL;
}

gr_terminal *gr_terminal_open(const char *advice)
{
    const char *size = getenv("GRIDROGUE_HEADLESS"), *fault;

    if (size && *size)
        return open_scripted(size);

    struct tty *tty = gr_tty_open(&fault);
    if (tty)
        return terminal_new((gr_terminal){.tty = tty});
    gr_print_complaint(stderr, "%s%s%s", fault, advice ? "; " : "", advice ? advice : "");
    return NULL;
}

void gr_terminal_close(gr_terminal *terminal)
{
    if (!terminal)
        return;
    if (terminal->tty)
        gr_tty_close(terminal->tty);
    if (terminal->prints_last_screen)
        gr_headless_print(&terminal->headless);
    gr_headless_free(&terminal->headless);
    gr_canvas_free(&terminal->canvas);
    free(terminal);
}

gr_canvas *gr_terminal_canvas(gr_terminal *terminal)
{
    const gr_point size = terminal->tty ? gr_tty_size(terminal->tty) : terminal->headless.size;

    gr_canvas_reset(&terminal->canvas, size.x, size.y);
    return &terminal->canvas;
}

void gr_terminal_show(gr_terminal *terminal)
{
    if (!terminal->canvas.cells)
        gr_terminal_canvas(terminal);
    if (terminal->tty)
        gr_tty_show(terminal->tty, &terminal->canvas);
    else
        gr_headless_show(&terminal->headless, &terminal->canvas);
}

gr_input gr_terminal_wait(gr_terminal *terminal, int32_t timeout_ms)
{
    if (terminal->tty)
        return gr_tty_wait(terminal->tty, timeout_ms, terminal->watched);
    return gr_headless_wait(&terminal->headless, timeout_ms, terminal->watched);
}

/* A script never types ahead, so that every screen is shown. */
bool gr_terminal_pending(gr_terminal *terminal)
{
    return terminal->tty && gr_tty_pending(terminal->tty);
}

void gr_terminal_watch(gr_terminal *terminal, int descriptor)
{
    terminal->watched = descriptor;
}

int32_t gr_terminal_colours(const gr_terminal *terminal)
{
    return terminal->tty ? gr_tty_colours(terminal->tty) : GR_TRUECOLOUR;
}

unsigned gr_terminal_emphases(const gr_terminal *terminal)
{
    return terminal->tty ? gr_tty_emphases(terminal->tty)
                         : GR_BOLD | GR_DIM | GR_REVERSE | GR_UNDERLINE;
}

gr_colour gr_terminal_background(gr_terminal *terminal)
{
    return terminal->tty ? gr_tty_background(terminal->tty) : terminal->headless.background;
}

gr_status gr_terminal_type(gr_terminal *terminal, const char *script)
{
    if (terminal->tty || !script)
        return GR_INVALID;

    char *unknown = gr_script_add(&terminal->headless.script, script);
    const gr_status status = unknown ? GR_INVALID : GR_OK;
    free(unknown);
    return status;
}

const gr_canvas *gr_terminal_screen(const gr_terminal *terminal)
{
    return terminal->tty ? NULL : &terminal->headless.screen;
}
