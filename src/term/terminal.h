/*
 * The real terminal: shows a canvas, and waits for input. A screen is a loop such as
 *
 *     do {
 *         draw(terminal_canvas(terminal), state);
 *         terminal_show(terminal);
 *         input = terminal_wait(terminal, FOREVER);
 *     } while (input.type != INPUT_QUIT && respond(state, input));
 */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/canvas.h"
#include "term/input.h"

struct terminal;

enum { FOREVER = -1 };

/*
 * Takes over the terminal, of which there is only one. If there is none that will do, it says why
 * on standard error, followed by `advice` (such as "use --text"), and returns NULL.
 */
struct terminal *terminal_open(const char *advice);

/* How many colours standard output may use, or 0. It is for those that do not open the terminal. */
int terminal_colours(void);

/* Leaves the terminal as it was found. So does exit(). */
void terminal_close(struct terminal *terminal);

/* Blanks the terminal's canvas, at the terminal's present size, and returns it. */
struct canvas *terminal_canvas(struct terminal *terminal);

/* Sends what has changed on that canvas since it was last shown. */
void terminal_show(struct terminal *terminal);

/*
 * Waits for input for up to `timeout_ms`, or FOREVER, without using the processor. It sees to
 * Ctrl-Z itself. Of several mouse movements in a row, only the last is given.
 */
struct input terminal_wait(struct terminal *terminal, int32_t timeout_ms);

/*
 * Whether a key, a click or a request to quit is waiting. A screen that then skips drawing keeps
 * up with a held key; one that is busy can stop. Mouse movements do not count.
 */
bool terminal_pending(struct terminal *terminal);

/* Makes terminal_wait give INPUT_FILE for as long as `descriptor` can be read. -1 stops that. */
void terminal_watch(struct terminal *terminal, int descriptor);

#endif
