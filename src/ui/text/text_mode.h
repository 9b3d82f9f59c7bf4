/* The whole game in words, for screen readers, scripts and the tests in level files. */
#ifndef UI_TEXT_TEXT_MODE_H
#define UI_TEXT_TEXT_MODE_H

#include "ui/session.h"

/*
 * Obeys the commands on `in` until `quit` or its end, and answers on the session's transcript,
 * which must not be NULL. Returns how many were not understood.
 */
size_t text_mode_run(struct session *session, FILE *in);

/* The same, for a game that has no session, as the tests in level files need. */
size_t text_mode_play_script(struct game *game, FILE *in, FILE *out);

/* Writes the commands in mdoc, as the manual has them. */
void text_mode_write_manual(FILE *out);

#endif
