/*
 * A line on standard error that shows the progress of slow work. It appears only on a terminal, and
 * only after half a second. A timer draws it, so it moves even during one long call.
 */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "gridrogue/kit.h"

/* Shows a short label, such as "Reading", until progress_stop. Ctrl-C ends the program at once. */
void progress_start(const char *label);

/* Shows "Reading", unless the file is "-", which may be slow because somebody is typing it. */
void progress_start_reading(const char *path);

/* Shows "Writing", unless the output is a terminal, or a pipe that may lead to one. */
void progress_start_writing(void);

/*
 * Adds a percentage, and is cheap enough for any loop. From the first call, Ctrl-C instead makes
 * it return false: the caller then stops, having printed only whole answers, and main ends the
 * program by the signal. A second Ctrl-C does not wait for that.
 */
bool progress_update(size_t done, size_t total);

/* Likewise, for work of unknown length: it adds no percentage. */
bool progress_continues(void);

/* Clears the line. Call it before writing to a terminal. It is harmless if nothing was started. */
void progress_stop(void);

bool progress_was_interrupted(void);

/* Clears the line for a message on standard error. It comes back half a second later. */
void progress_make_way(void);

/* Diagnostics for standard error, which make way for each message. */
gr_diagnostics progress_diagnostics(void);

#endif
