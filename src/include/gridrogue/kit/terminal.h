/*
 * The real terminal: shows a canvas, and waits for input. A screen is a loop such as
 *
 *     do {
 *         draw(gr_terminal_canvas(terminal), state);
 *         gr_terminal_show(terminal);
 *         input = gr_terminal_wait(terminal, FOREVER);
 *     } while (input.type != GR_INPUT_QUIT && respond(state, input));
 */
#ifndef GRIDROGUE_KIT_TERMINAL_H
#define GRIDROGUE_KIT_TERMINAL_H

#include "gridrogue/kit/canvas.h"
#include "gridrogue/kit/input.h"

typedef struct gr_terminal gr_terminal;

enum { GR_FOREVER = -1 };

/*
 * Takes over the terminal, of which there is only one. If there is none that will do, it says why
 * on standard error, followed by `advice` (such as "use --text"), and returns NULL.
 */
gr_terminal *gr_terminal_open(const char *advice);

/* How many colours standard output may use, or 0. It is for those that do not open the terminal. */
int gr_terminal_colours(void);

/* Leaves the terminal as it was found. So does exit(). */
void gr_terminal_close(gr_terminal *terminal);

/* Blanks the terminal's canvas, at the terminal's present size, and returns it. */
gr_canvas *gr_terminal_canvas(gr_terminal *terminal);

/* Sends what has changed on that canvas since it was last shown. */
void gr_terminal_show(gr_terminal *terminal);

/*
 * Waits for input for up to `timeout_ms`, or FOREVER, without using the processor. It sees to
 * Ctrl-Z itself. Of several mouse movements in a row, only the last is given.
 */
gr_input gr_terminal_wait(gr_terminal *terminal, int32_t timeout_ms);

/*
 * Whether a key, a click or a request to quit is waiting. A screen that then skips drawing keeps
 * up with a held key; one that is busy can stop. Mouse movements do not count.
 */
bool gr_terminal_pending(gr_terminal *terminal);

/* Makes gr_terminal_wait give GR_INPUT_FILE for as long as `descriptor` can be read. -1 stops that.
 */
void gr_terminal_watch(gr_terminal *terminal, int descriptor);

#endif
