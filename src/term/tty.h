/* The real terminal. Each call does for it what its gr_terminal_ namesake in kit.h does. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "gridrogue/kit.h"

struct tty;

/* If it returns NULL, it points `fault` at the reason. */
struct tty *gr_tty_open(const char **fault);
void gr_tty_close(struct tty *tty);

gr_point gr_tty_size(const struct tty *tty);
int32_t gr_tty_colours(const struct tty *tty);
unsigned gr_tty_emphases(const struct tty *tty);
gr_colour gr_tty_background(struct tty *tty);
void gr_tty_show(struct tty *tty, const gr_canvas *canvas);

/* `watched` is a descriptor, or -1. */
gr_input gr_tty_wait(struct tty *tty, int32_t timeout_ms, int watched);
bool gr_tty_pending(struct tty *tty);

#endif
