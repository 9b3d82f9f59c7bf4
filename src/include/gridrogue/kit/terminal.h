/*
 * A terminal, real or headless: shows a canvas, and waits for input. A screen is a loop such as
 *
 *     do {
 *         draw(gr_terminal_canvas(terminal), state);
 *         gr_terminal_show(terminal);
 *         input = gr_terminal_wait(terminal, GR_FOREVER);
 *     } while (input.type != GR_INPUT_QUIT && respond(state, input));
 */
#ifndef GRIDROGUE_KIT_TERMINAL_H
#define GRIDROGUE_KIT_TERMINAL_H

#include "gridrogue/kit/canvas.h"
#include "gridrogue/kit/input.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct gr_terminal gr_terminal;

enum { GR_FOREVER = -1, GR_TRUECOLOUR = 1 << 24 };

/*
 * Takes over the real terminal, of which there is only one. If there is none that will do, it says
 * why on standard error, followed by any `advice` (such as "use --text"), and returns NULL.
 *
 * If GRIDROGUE_HEADLESS is a size such as 80x24, the terminal is headless instead. Standard input
 * is then its script, and closing it prints the last screen.
 */
gr_terminal *gr_terminal_open(const char *advice);

/* Leaves the terminal as it was found. So do exit() and any fatal signal. It accepts NULL. */
void gr_terminal_close(gr_terminal *terminal);

/* Blanks the terminal's canvas, at the terminal's present size, and returns it. */
gr_canvas *gr_terminal_canvas(gr_terminal *terminal);

/* Sends what has changed on that canvas since it was last shown. */
void gr_terminal_show(gr_terminal *terminal);

/*
 * Waits for input for up to `timeout_ms`, or GR_FOREVER, without using the processor. It sees to
 * Ctrl-Z itself. Of several mouse movements in a row, only the last is given.
 */
gr_input gr_terminal_wait(gr_terminal *terminal, int32_t timeout_ms);

/*
 * Whether a key, a click or a request to quit is waiting. A screen that then skips drawing keeps
 * up with a held key; one that is busy can stop. Mouse movements do not count.
 */
bool gr_terminal_pending(gr_terminal *terminal);

/* Makes a wait give GR_INPUT_FILE for as long as `descriptor` can be read. -1 stops that. */
void gr_terminal_watch(gr_terminal *terminal, int descriptor);

/* How many colours it shows: GR_TRUECOLOUR, 256, 16, 8 or 0. Every style is fitted to these. */
int32_t gr_terminal_colours(const gr_terminal *terminal);

/* The set of gr_emphasis that it can show on uncoloured text. The others are dropped. */
unsigned gr_terminal_emphases(const gr_terminal *terminal);

/*
 * The terminal's own background, as an RGB. It never waits: the first call asks the terminal, and
 * until that answers, with GR_INPUT_REDRAW, it is black, or white if COLORFGBG says so.
 */
gr_colour gr_terminal_background(gr_terminal *terminal);

/* ---- For tests ------------------------------------------------------------------------------- */

/* A terminal that takes its input from a script. NULL unless a canvas can have that size. */
gr_terminal *gr_terminal_open_headless(int32_t width, int32_t height);

/*
 * Adds to a headless terminal's script: names of keys, and words such as click:4,2, between blanks.
 * libgridrogue-kit-terminal(3) lists the words. While the script is used up, each wait gives
 * GR_INPUT_QUIT. GR_INVALID, and nothing is added, if a word is unknown or the terminal is real.
 */
gr_status gr_terminal_type(gr_terminal *terminal, const char *script);

/* What a headless terminal was last shown, until it is shown more. NULL for the real one. */
const gr_canvas *gr_terminal_screen(const gr_terminal *terminal);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
